"""Requests to vm/compile/thumb1/encode.h."""

from encoder.draws import (ALWAYS, CONDITIONS, PC, REGISTERS, SHIFTS, TRANSFERS, WIDENINGS, WORD, immediate,
                           registers)

DATA = "ands eors lsls lsrs asrs adcs sbcs rors tst negs cmp cmn orrs muls bics mvns".split()
SUMS = ["adds", "subs"]


def low(dice, count):
    return [dice.randrange(8) for _ in range(count)]


def thumb1_data(dice):
    kind, (to, right) = dice.randrange(16), low(dice, 2)
    return (kind, to, right), [f"{DATA[kind]} r{to}, r{right}"]


def thumb1_sum(dice):
    subtracts, operands = dice.randrange(2), low(dice, 3)
    return (subtracts, *operands), ["{} r{}, r{}, r{}".format(SUMS[subtracts], *operands)]


def thumb1_sum_number(dice):
    subtracts, (to, left), number = dice.randrange(2), low(dice, 2), dice.randrange(dice.choice([10, 256]))
    line = (f"{SUMS[subtracts]} r{to}, r{left}, #{number}" if to == left or number < 8
            else f"mov r{to}, r{left}; {SUMS[subtracts]} r{to}, #{number}")
    return (subtracts, to, left, number), [line]


def thumb1_advance(dice):
    pointer, amount = dice.randrange(8), dice.choice([0, 255, -255, 256, dice.randint(-1500, 1500)])
    whole, rest = divmod(abs(amount), 255)
    return (pointer, amount), ["; ".join(f"{SUMS[amount < 0]} r{pointer}, #{step}"
                                         for step in [255] * whole + [rest] if step)]


def thumb1_add_any(dice):
    to, right = dice.sample([*REGISTERS, PC], 2)
    return (to, right), [f"add r{to}, r{right}"]


def thumb1_compare(dice):
    left, right = registers(dice, 2)
    return (left, right), [f"cmp r{left}, r{right}"]


def thumb1_compare_number(dice):
    left, number = dice.randrange(8), dice.randrange(256)
    return (left, number), [f"cmp r{left}, #{number}"]


def thumb1_number(dice):
    to, number = dice.randrange(8), dice.randrange(256)
    return (to, number), [f"movs r{to}, #{number}"]


def thumb1_constant(dice):
    to, value = dice.randrange(8), immediate(dice)
    if value < 256:
        return (to, value), [f"movs r{to}, #{value}"]
    ways = [(255, f"adds r{to}, #{value - 255}")] if value <= 510 else []
    ways += [(value ^ WORD, f"mvns r{to}, r{to}")]
    ways += [(value >> shift, f"lsls r{to}, #{shift}") for shift in range(1, 32) if value % (1 << shift) == 0]
    return (to, value), [f"movs r{to}, #{first}; {second}" for first, second in ways if first < 256]


def thumb1_shift(dice):
    kind, (to, source), distance = dice.randrange(3), low(dice, 2), dice.randrange(32)
    return (kind, to, source, distance), [f"{SHIFTS[kind]}s r{to}, r{source}, #{distance}" if distance
                                          else f"movs r{to}, r{source}"]


def thumb1_extend(dice):
    kind, (to, source) = dice.randrange(4), low(dice, 2)
    return (kind, to, source), [f"{WIDENINGS[kind]} r{to}, r{source}"]


def thumb1_transfer(dice):
    kind, (value, base) = dice.randrange(8), low(dice, 2)
    name = TRANSFERS[kind]
    offset = dice.randrange(32) * {"b": 1, "h": 2, "r": 4}[name[-1]]
    line = f"{name.replace('ldrs', 'ldr')} r{value}, [r{base}, #{offset}]"
    return (kind, value, base, offset), [f"{line}; sxt{name[-1]} r{value}, r{value}" if "ldrs" in name else line]


def thumb1_transfer_indexed(dice):
    kind, operands = dice.randrange(8), low(dice, 3)
    return (kind, *operands), ["{} r{}, [r{}, r{}]".format(TRANSFERS[kind], *operands)]


def thumb1_transfer_many(dice):
    loads, (base, *listed) = dice.randrange(2), dice.sample(range(8), dice.randint(2, 8))
    names = ", ".join(f"r{each}" for each in sorted(listed))
    return (loads, base, sum(1 << each for each in listed)), [f"{['stmia', 'ldmia'][loads]} r{base}!, {{{names}}}"]


def thumb1_load_literal(dice):
    to, offset = dice.randrange(8), 4 * dice.choice([0, 255, dice.randrange(256)])
    return (to, offset + 4), [f"ldr r{to}, [pc, #{offset}]"]


def thumb1_branch(dice):
    """The assembler refuses the forms that do not reach."""
    condition = dice.choice([dice.randrange(ALWAYS), ALWAYS])
    distance = dice.choice([1, -1]) * dice.choice([256, 2048, 2 * dice.randrange(1 << 16)]) + 2 * dice.randint(-2, 5)
    forms = [f"b{CONDITIONS[condition]} . + {distance}"]
    if condition == ALWAYS:
        return (condition, distance), [*forms, f"bl . + {distance}"]
    return (condition, distance), [*forms, *(f"b{CONDITIONS[condition ^ 1]} . + {over}; {jump} . + {distance - 2}"
                                             for over, jump in [(4, "b"), (6, "bl")])]
