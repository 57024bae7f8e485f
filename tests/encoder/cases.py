"""Requests to the encoder, each with all the ways to write in assembly what it asks for.

A function here is named for one of vm/compile/thumb2/thumb.h. It draws arguments, and returns them with the spellings.
"""

ALU = {"and": 0, "bic": 1, "orr": 2, "orn": 3, "eor": 4, "add": 8, "adc": 10, "sbc": 11, "sub": 13, "rsb": 14}
COMMUTATIVE = {"and", "orr", "eor", "add", "adc"}
TESTS = {"and": "tst", "eor": "teq", "add": "cmn", "sub": "cmp"}
COMPLEMENTS = {"and": "bic", "bic": "and", "orr": "orn", "orn": "orr", "adc": "sbc", "sbc": "adc"}
SET_FLAGS, KEEP_FLAGS = 16, 32
SUFFIXES = {0: ["", "s"], SET_FLAGS: ["s"], KEEP_FLAGS: [""]}
SHIFTS = ["lsl", "lsr", "asr", "ror"]
CONDITIONS = ["eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le", ""]
TRANSFERS = ["str", "strh", "strb", "ldrsb", "ldr", "ldrh", "ldrb", "ldrsh"]
REGISTERS = [*range(13), 14]
PC = 15
WORD = 0xFFFFFFFF


def registers(dice, count):
    """Often all low, and often the same."""
    pool = dice.choice([range(8), dice.sample(range(8), 2), REGISTERS, dice.sample(REGISTERS, 2)])
    return [dice.choice(pool) for _ in range(count)]


def immediate(dice):
    byte = dice.getrandbits(8)
    value = dice.choice([dice.randrange(9), byte, byte << dice.randrange(25), byte * 0x10001, byte * 0x1000100,
                         byte * 0x1010101, (1 << dice.randrange(33)) - dice.randrange(2), dice.getrandbits(12),
                         dice.getrandbits(16), dice.getrandbits(32)])
    return dice.choice([value, value, -value, ~value]) & WORD


def even_within(dice, low, high):
    return dice.choice([low, high, dice.randrange(low, high, 2), dice.randrange(low, high, 2)])


def operation(dice):
    """A name, its flags, and three registers. A comparison has PC for its destination."""
    name, flags = dice.choice(list(ALU)), dice.choice(list(SUFFIXES))
    to, left, right = registers(dice, 3)
    return name, flags, PC if name in TESTS and flags == SET_FLAGS and dice.random() < 0.5 else to, left, right


def heads(name, flags, to, left):
    if to == PC:
        return [f"{TESTS[name]}{width} r{left}," for width in ("", ".w")]
    return [f"{name}{suffix}{width} r{to}, r{left}," for suffix in SUFFIXES[flags] for width in ("", ".w")]


def thumb_alu(dice):
    name, flags, to, left, right = operation(dice)
    kind, distance = dice.randrange(4), dice.choice([0, 0, dice.randint(1, 31)])
    shift = f", {SHIFTS[kind]} #{distance}" if distance else ""
    orders = [(left, right), (right, left)] if name in COMMUTATIVE and not distance else [(left, right)]
    return ((ALU[name] | flags, to, left, right, distance and kind * 32 + distance),
            [f"{head} r{second}{shift}" for first, second in orders for head in heads(name, flags, to, first)])


def thumb_alu_immediate(dice):
    name, flags, to, left, _ = operation(dice)
    value = immediate(dice)
    forms = [(name, value)]
    if name in ("add", "sub") and value & 0x7FFFFFFF:
        forms.append(("sub" if name == "add" else "add", -value & WORD))
    if name in COMPLEMENTS and to != PC:
        forms.append((COMPLEMENTS[name], ~value & WORD))
    spellings = [f"{head} #{number}" for each, number in forms for head in heads(each, flags, to, left)]
    if flags != SET_FLAGS:
        spellings += [f"{each}w r{to}, r{left}, #{number}" for each, number in forms if each in ("add", "sub")]
        if name == "and" and value & (value + 1) == 0:
            spellings.append(f"ubfx r{to}, r{left}, #0, #{value.bit_length()}")
    return (ALU[name] | flags, to, left, value), spellings


def thumb_constant(dice):
    (to,), value, flags = registers(dice, 1), immediate(dice), dice.choice([0, KEEP_FLAGS])
    return (to, value, flags), [*(f"mov{suffix} r{to}, #{value}" for suffix in SUFFIXES[flags]),
                                f"movw r{to}, #{value & 0xFFFF}; movt r{to}, #{value >> 16}"]


def thumb_move(dice):
    to, source = registers(dice, 2)
    return (to, source), [f"mov r{to}, r{source}" if to != source else ""]


def thumb_extend(dice):
    kind, (to, source) = dice.randrange(4), registers(dice, 2)
    return (kind, to, source), [f"{['sxth', 'sxtb', 'uxth', 'uxtb'][kind]} r{to}, r{source}"]


def thumb_divide(dice):
    operands = registers(dice, 3)
    return operands, ["sdiv r{}, r{}, r{}".format(*operands)]


def thumb_multiply_long(dice):
    operands = [*dice.sample(REGISTERS, 2), *registers(dice, 2)]
    return operands, ["umull r{}, r{}, r{}, r{}".format(*operands)]


def thumb_multiply(dice):
    name, (to, left, right, addend) = dice.choice(["mul", "mla", "mls"]), registers(dice, 4)
    line = f"{name} r{to}, r{left}, r{right}"
    if name == "mul":
        return (to, left, right, PC, False), [line]
    return (to, left, right, addend, name == "mls"), [f"{line}, r{addend}"]


def thumb_shift(dice):
    kind, (to, source), distance = dice.randrange(4), registers(dice, 2), dice.randint(1, 31)
    return (kind, to, source, distance), [f"{SHIFTS[kind]}{s} r{to}, r{source}, #{distance}" for s in SUFFIXES[0]]


def thumb_shift_by(dice):
    kind, operands = dice.randrange(4), registers(dice, 3)
    return (kind, *operands), ["{} r{}, r{}, r{}".format(SHIFTS[kind], *operands)]


def thumb_transfer(dice):
    kind, (value, base) = dice.randrange(8), registers(dice, 2)
    offset = dice.choice([-255, 4095, dice.randint(-255, 4095), dice.randint(-2, 33) << dice.randrange(3)])
    return (kind, value, base, offset), [f"{TRANSFERS[kind]} r{value}, [r{base}, #{offset}]"]


def thumb_transfer_indexed(dice):
    kind, operands, scale = dice.randrange(8), registers(dice, 3), dice.randrange(4)
    line = "{} r{}, [r{}, r{}".format(TRANSFERS[kind], *operands)
    return (kind, *operands, scale), [f"{line}, lsl #{scale}]" if scale else f"{line}]"]


def thumb_transfer_pair(dice):
    loads, operands, offset = dice.randrange(2), dice.sample(REGISTERS, 3), 4 * dice.randrange(256)
    return (loads, *operands, offset), ["{} r{}, r{}, [r{}, #{}]".format(["strd", "ldrd"][loads], *operands, offset)]


def multiple(dice, name):
    base, *listed = dice.sample(REGISTERS, dice.randint(3, 8))
    names = ", ".join(f"r{each}" for each in sorted(listed))
    return (base, sum(1 << each for each in listed)), [f"{name}.w r{base}!, {{{names}}}"]


def thumb_push(dice):
    return multiple(dice, "stmdb")


def thumb_pop(dice):
    return multiple(dice, "ldmia")


def thumb_if(dice):
    """The assembler wants the block's instructions too, so they are part of each spelling."""
    condition, has_else = dice.randrange(14), dice.randrange(2)
    line = f"{['it', 'ite'][has_else]} {CONDITIONS[condition]}; nop{CONDITIONS[condition]}"
    return (condition, has_else), [f"{line}; nop{CONDITIONS[condition ^ 1]}" if has_else else line]


def thumb_branch(dice):
    condition = dice.choice([dice.randrange(14), 14])
    reach = 1 << (24 if condition == 14 else 20)
    distance = even_within(dice, 4 - reach, reach + 2)
    return (condition, distance), [f"b{CONDITIONS[condition]}.w . + {distance}"]


def thumb_branch_short(dice):
    condition, distance = dice.randrange(15), even_within(dice, -252, 258)
    return (condition, distance), [f"b{CONDITIONS[condition]}.n . + {distance}"]


def thumb_branch_if_zero(dice):
    is_zero, low, distance = dice.randrange(2), dice.randrange(8), even_within(dice, 4, 130)
    return (is_zero, low, distance), [f"{['cbnz', 'cbz'][is_zero]} r{low}, . + {distance}"]


def thumb_call(dice):
    distance = even_within(dice, 4 - (1 << 24), (1 << 24) + 2)
    return (distance,), [f"bl . + {distance}"]


def thumb_call_register(dice):
    target = dice.choice(REGISTERS)
    return (target,), [f"blx r{target}"]


def thumb_table_branch(dice):
    index = dice.choice(REGISTERS)
    return (index,), [f"tbh [pc, r{index}, lsl #1]"]


def thumb_float_move_pair(dice):
    to_unit, unit, (low, high) = dice.randrange(2), dice.randrange(2), dice.sample(REGISTERS, 2)
    line = f"vmov d{unit}, r{low}, r{high}" if to_unit else f"vmov r{low}, r{high}, d{unit}"
    return (to_unit, unit, low, high), [line]


def thumb_float_move(dice):
    to_unit, value = dice.randrange(2), dice.choice(REGISTERS)
    return (to_unit, value), [f"vmov s0, r{value}" if to_unit else f"vmov r{value}, s0"]


def thumb_float(dice):
    kind, is_double = dice.randrange(7), dice.randrange(2)
    size, first, second = ("f64", "d0", "d1") if is_double else ("f32", "s0", "s1")
    lines = [*(f"{name}.{size} {first}, {first}, {second}" for name in ("vadd", "vsub", "vmul", "vdiv")),
             f"vcmp.{size} {first}, {second}; vmrs APSR_nzcv, fpscr", f"vcvt.{size}.s32 {first}, s0",
             f"vcvt.s32.{size} s0, {first}"]
    return (kind, is_double), [lines[kind]]
