"""Constants, most of them at the edges of Java's types and of the instructions' operand fields."""


def integer(dice, bits):
    kind = dice.randrange(10)
    if kind < 4:
        value = dice.randint(-2, 10)
    elif kind < 7:
        power = dice.choice([3, 5, 7, 8, 12, 15, 16, 31, 32, 63, dice.randrange(bits)])
        value = dice.choice([1, 1, -1]) * (1 << power) + dice.choice([-2, -1, -1, 0, 0, 1])
    elif kind == 7:
        value = dice.getrandbits(8) * dice.choice([1, 0x10001, 0x1000100, 0x1010101, 1 << dice.randrange(bits)])
    else:
        value = dice.getrandbits(dice.randint(1, bits))
    half = 1 << (bits - 1)
    return (value + half) % (2 * half) - half


def real(dice, type_):
    box, suffix = type_.capitalize(), type_[0]
    if dice.chance(0.12):
        return f"{box}.{dice.choice(['NaN', 'POSITIVE_INFINITY', 'NEGATIVE_INFINITY', 'MAX_VALUE', 'MIN_VALUE'])}"
    value = dice.choice([0.0, -0.0, 1.0, -1.0, 0.5, 2.0 ** 31, -2.0 ** 63, dice.uniform(-9, 9), dice.uniform(-9, 9),
                         dice.uniform(-1, 1) * 10 ** dice.randint(-20, 20), float(integer(dice, 32))])
    return f"({value!r}{suffix})"


def literal(dice, type_):
    if type_ in ("float", "double"):
        return real(dice, type_)
    if type_ == "boolean":
        return dice.choice(["true", "false"])
    if type_ == "String":
        return dice.choice(['"a"', '"barebean"', '"na\\u00efve caf\\u00e9"', '"\\u03b1\\u03b2 \\u20ac\\uffff"'])
    if type_ == "long":
        return f"({integer(dice, 64)}L)"
    value = integer(dice, 32)
    if type_ == "int":
        return f"({value})" if value < 0 else str(value)
    return f"(({type_}) {value})"
