"""Requests to vm/compile/thumb/thumb.h."""

from encoder.draws import ALWAYS, CONDITIONS, REGISTERS, even_within, registers


def thumb_move(dice):
    to, source = registers(dice, 2)
    return (to, source), [f"mov r{to}, r{source}" if to != source else ""]


def thumb_branch_short(dice):
    condition = dice.choice([dice.randrange(ALWAYS), ALWAYS])
    distance = even_within(dice, -2044, 2050) if condition == ALWAYS else even_within(dice, -252, 258)
    return (condition, distance), [f"b{CONDITIONS[condition]}.n . + {distance}"]


def thumb_call(dice):
    distance = even_within(dice, 4 - (1 << 24), (1 << 24) + 2)
    return (distance,), [f"bl . + {distance}"]


def thumb_call_register(dice):
    target = dice.choice(REGISTERS)
    return (target,), [f"blx r{target}"]


def thumb_jump_register(dice):
    target = dice.choice(REGISTERS)
    return (target,), [f"bx r{target}"]


def thumb_jump(dice):
    has_thumb_2 = dice.randrange(2)
    return (has_thumb_2,), ["ldr.w pc, [pc]" if has_thumb_2
                            else "push {r0, r1}; ldr r0, [pc, #4]; str r0, [sp, #4]; pop {r0, pc}"]
