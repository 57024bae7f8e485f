"""Requests to vm/compile/thumb2/encode.h."""

from encoder.draws import (CONDITIONS, PC, REGISTERS, SHIFTS, TRANSFERS, WIDENINGS, WORD, even_within, immediate,
                           registers)

ALU = {"and": 0, "bic": 1, "orr": 2, "orn": 3, "eor": 4, "add": 8, "adc": 10, "sbc": 11, "sub": 13, "rsb": 14}
COMMUTATIVE = {"and", "orr", "eor", "add", "adc"}
TESTS = {"and": "tst", "eor": "teq", "add": "cmn", "sub": "cmp"}
COMPLEMENTS = {"and": "bic", "bic": "and", "orr": "orn", "orn": "orr", "adc": "sbc", "sbc": "adc"}
SET_FLAGS, KEEP_FLAGS = 16, 32
SUFFIXES = {0: ["", "s"], SET_FLAGS: ["s"], KEEP_FLAGS: [""]}


def operation(dice):
    """A name, its flags, and three registers. A comparison has PC for its destination."""
    name, flags = dice.choice(list(ALU)), dice.choice(list(SUFFIXES))
    to, left, right = registers(dice, 3)
    return name, flags, PC if name in TESTS and flags == SET_FLAGS and dice.random() < 0.5 else to, left, right


def heads(name, flags, to, left):
    if to == PC:
        return [f"{TESTS[name]}{width} r{left}," for width in ("", ".w")]
    return [f"{name}{suffix}{width} r{to}, r{left}," for suffix in SUFFIXES[flags] for width in ("", ".w")]


def thumb2_alu(dice):
    name, flags, to, left, right = operation(dice)
    kind, distance = dice.randrange(4), dice.choice([0, 0, dice.randint(1, 31)])
    shift = f", {SHIFTS[kind]} #{distance}" if distance else ""
    orders = [(left, right), (right, left)] if name in COMMUTATIVE and not distance else [(left, right)]
    return ((ALU[name] | flags, to, left, right, distance and kind * 32 + distance),
            [f"{head} r{second}{shift}" for first, second in orders for head in heads(name, flags, to, first)])


def thumb2_alu_immediate(dice):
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


def thumb2_constant(dice):
    (to,), value = registers(dice, 1), immediate(dice)
    return (to, value), [f"{name} r{to}, #{value}" for name in ("mov", "movs", "movw")]


def thumb2_extend(dice):
    kind, (to, source) = dice.randrange(4), registers(dice, 2)
    return (kind, to, source), [f"{WIDENINGS[kind]} r{to}, r{source}"]


def thumb2_divide(dice):
    operands = registers(dice, 3)
    return operands, ["sdiv r{}, r{}, r{}".format(*operands)]


def thumb2_multiply_long(dice):
    is_signed, adds, operands = dice.randrange(2), dice.randrange(2), [*dice.sample(REGISTERS, 2), *registers(dice, 2)]
    name = "us"[is_signed] + ["mull", "mlal"][adds]
    return (is_signed, adds, *operands), ["{} r{}, r{}, r{}, r{}".format(name, *operands)]


def thumb2_extract(dice):
    (to, source), first = registers(dice, 2), dice.randrange(32)
    count = dice.randint(1, 32 - first)
    return (to, source, first, count), [f"ubfx r{to}, r{source}, #{first}, #{count}"]


def thumb2_multiply(dice):
    name, (to, left, right, addend) = dice.choice(["mul", "mla", "mls"]), registers(dice, 4)
    line = f"{name} r{to}, r{left}, r{right}"
    if name == "mul":
        return (to, left, right, PC, False), [line, line.replace("mul", "muls")]
    return (to, left, right, addend, name == "mls"), [f"{line}, r{addend}"]


def thumb2_shift(dice):
    kind, (to, source), distance = dice.randrange(4), registers(dice, 2), dice.randint(1, 31)
    return (kind, to, source, distance), [f"{SHIFTS[kind]}{s} r{to}, r{source}, #{distance}" for s in SUFFIXES[0]]


def thumb2_shift_by(dice):
    kind, operands = dice.randrange(4), registers(dice, 3)
    return (kind, *operands), ["{}{} r{}, r{}, r{}".format(SHIFTS[kind], s, *operands) for s in SUFFIXES[0]]


def thumb2_transfer(dice):
    kind, (value, base) = dice.randrange(8), registers(dice, 2)
    offset = dice.choice([-255, 4095, dice.randint(-255, 4095), dice.randint(-2, 33) << dice.randrange(3)])
    return (kind, value, base, offset), [f"{TRANSFERS[kind]} r{value}, [r{base}, #{offset}]"]


def thumb2_transfer_indexed(dice):
    kind, operands, scale = dice.randrange(8), registers(dice, 3), dice.randrange(4)
    line = "{} r{}, [r{}, r{}".format(TRANSFERS[kind], *operands)
    return (kind, *operands, scale), [f"{line}, lsl #{scale}]" if scale else f"{line}]"]


def thumb2_transfer_pair(dice):
    loads, operands, offset = dice.randrange(2), dice.sample(REGISTERS, 3), 4 * dice.randint(-255, 255)
    return (loads, *operands, offset), ["{} r{}, r{}, [r{}, #{}]".format(["strd", "ldrd"][loads], *operands, offset)]


def thumb2_load_literal(dice):
    (to,), offset = registers(dice, 1), 4 * dice.randrange(256)
    return (to, offset + 4), [f"ldr r{to}, [pc, #{offset}]"]


def multiple(dice, name, single):
    base, *listed = dice.sample(REGISTERS, dice.randint(2, 8))
    names = ", ".join(f"r{each}" for each in sorted(listed))
    line = single.format(names, base) if len(listed) == 1 else f"{name}.w r{base}!, {{{names}}}"
    return (base, sum(1 << each for each in listed)), [line]


def thumb2_push(dice):
    return multiple(dice, "stmdb", "str {}, [r{}, #-4]!")


def thumb2_pop(dice):
    return multiple(dice, "ldmia", "ldr {}, [r{}], #4")


def thumb2_if(dice):
    """The assembler wants the block's instructions too, so they are part of each spelling."""
    condition, has_else = dice.randrange(14), dice.randrange(2)
    line = f"{['it', 'ite'][has_else]} {CONDITIONS[condition]}; nop{CONDITIONS[condition]}"
    return (condition, has_else), [f"{line}; nop{CONDITIONS[condition ^ 1]}" if has_else else line]


def thumb2_branch(dice):
    condition = dice.choice([dice.randrange(14), 14])
    reach = 1 << (24 if condition == 14 else 20)
    distance = even_within(dice, 4 - reach, reach + 2)
    return (condition, distance), [f"b{CONDITIONS[condition]}.w . + {distance}"]


def thumb2_branch_if_zero(dice):
    is_zero, low, distance = dice.randrange(2), dice.randrange(8), even_within(dice, 4, 130)
    return (is_zero, low, distance), [f"{['cbnz', 'cbz'][is_zero]} r{low}, . + {distance}"]


def thumb2_table_branch(dice):
    index = dice.choice(REGISTERS)
    return (index,), [f"tbh [pc, r{index}, lsl #1]"]


def thumb2_float_move_pair(dice):
    to_unit, unit, (low, high) = dice.randrange(2), dice.randrange(8), dice.sample(REGISTERS, 2)
    line = f"vmov d{unit}, r{low}, r{high}" if to_unit else f"vmov r{low}, r{high}, d{unit}"
    return (to_unit, 2 * unit, low, high), [line]


def thumb2_float_move(dice):
    to_unit, single, value = dice.randrange(2), dice.randrange(16), dice.choice(REGISTERS)
    return (to_unit, single, value), [f"vmov s{single}, r{value}" if to_unit else f"vmov r{value}, s{single}"]


def thumb2_float_transfer(dice):
    loads, single, offset = dice.randrange(2), dice.randrange(16), 4 * dice.randrange(256)
    base = dice.choice([*REGISTERS, PC] if loads else REGISTERS)
    return (loads, single, base, offset), [f"{['vstr', 'vldr'][loads]} s{single}, [r{base}, #{offset}]"]


def thumb2_float(dice):
    kind, is_double = dice.randrange(11), dice.randrange(2)
    numbers = [dice.randrange(0, 16, 1 + is_double) for _ in range(3)]
    size = "f64" if is_double else "f32"
    to, left, right = (f"d{each // 2}" if is_double else f"s{each}" for each in numbers)
    lines = [*(f"{name}.{size} {to}, {left}, {right}" for name in ("vadd", "vsub", "vmul", "vdiv")),
             f"vcmp.{size} {to}, {right}; vmrs APSR_nzcv, fpscr", f"vcvt.{size}.s32 {to}, s{numbers[2]}",
             f"vcvt.s32.{size} s{numbers[0]}, {right}",
             *(f"{name}.{size} {to}, {right}" for name in ("vneg", "vabs", "vsqrt", "vmov"))]
    return (kind, is_double, *numbers), [lines[kind]]
