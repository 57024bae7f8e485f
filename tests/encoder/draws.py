"""What the requests to all encoders draw from."""

SHIFTS = ["lsl", "lsr", "asr", "ror"]
CONDITIONS = ["eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le", ""]
TRANSFERS = ["str", "strh", "strb", "ldrsb", "ldr", "ldrh", "ldrb", "ldrsh"]
WIDENINGS = ["sxth", "sxtb", "uxth", "uxtb"]
REGISTERS = [*range(13), 14]
ALWAYS = 14
PC = 15
WORD = 0xFFFFFFFF


def registers(dice, count):
    """Often all low, and often the same."""
    pool = dice.choice([range(8), dice.sample(range(8), 2), REGISTERS, dice.sample(REGISTERS, 2)])
    return [dice.choice(pool) for _ in range(count)]


def immediate(dice):
    byte = dice.getrandbits(8)
    value = dice.choice([dice.randrange(9), byte, byte << dice.randrange(25), byte * 0x10001, byte * 0x1000100,
                         byte * 0x1010101, (1 << dice.randrange(33)) - dice.randrange(2), dice.getrandbits(9),
                         dice.getrandbits(12), dice.getrandbits(16), dice.getrandbits(32)])
    return dice.choice([value, value, -value, ~value]) & WORD


def even_within(dice, low, high):
    return dice.choice([low, high, dice.randrange(low, high, 2), dice.randrange(low, high, 2)])
