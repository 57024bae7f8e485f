"""The meters give the totals that Arm's timing tables do, for short sequences."""

import json
import sys

import pytest
from harness import ROOT, run

# Each is the code, its instructions and its cycles. It starts on a word, with r0 zero and r1 to r3 pointing to a
# word that points to itself.
THUMB_2 = {
    "arithmetic": ("adds r0, #1; eor.w r4, r0, r1, lsl #3; mov r5, r4; uxtb r5, r5; clz r4, r5", 5, 5),
    "branch not taken": ("cmp r0, #0; bne 1f; cbnz r0, 1f; bne.w 1f; nop; 1:", 5, 5),
    "branch taken": ("cbz r0, 1f; nop; 1: b.w 2f; nop; 2:", 2, 4),
    "loop": ("movs r4, #10; 1: subs r4, #1; bne 1b", 21, 1 + 9 * 3 + 2),
    "branch to a wide instruction on a word": ("b 1f; nop; 1: add.w r0, r0, #1", 2, 3),
    "branch to one across two words": ("b 1f; nop; nop; 1: add.w r0, r0, #1", 2, 4),
    "call and return": ("bl leaf", 2, 2 + 3),
    "call that saves registers": ("bl saver", 3, 2 + 4 + 4 + 3),
    "call through a register": ("blx r7", 2, 3 + 3),
    "jump through memory": ("adr r4, 1f + 1; push {r4}; ldr pc, [sp], #4; nop; 1:", 3, 1 + 2 + 5),
    "table branch": ("tbb [pc, r0]; .byte 1, 1", 1, 6),
    "load": ("ldr r4, [r1]", 1, 2),
    "three loads in a row": ("ldr r4, [r1, r0]; ldrb r5, [r2]; ldr.w r6, [r3, #4]", 3, 4),
    "load through a load": ("ldr r4, [r1]; ldr r5, [r4]", 2, 4),
    "load that writes back": ("ldr r4, [r1], #4; ldr r5, [r2]", 2, 4),
    "load from a computed address": ("adds r4, r1, #4; ldr r5, [r4]; lsl.w r6, r0, #2; ldr r5, [r1, r6]", 4, 8),
    "load after a comparison": ("cmp r1, #0; ldr r5, [r1]; tst.w r1, #1; ldr r5, [r1]", 4, 6),
    "stores": ("str r0, [r1, #4]; strb.w r0, [r1, #4]; str r1, [r1, r0]; ldr r4, [r2]", 4, 1 + 1 + 2 + 2),
    "store after a load": ("ldr r4, [r1]; str r4, [r2, r0]", 2, 3),
    "pairs": ("ldrd r4, r5, [r1]; strd r4, r5, [r2]", 2, 6),
    "several": ("ldm r1!, {r4, r5, r6}; stm.w r2, {r4, r5, r6, r8}; push {r4, r5}; pop {r4, r5}", 4, 4 + 5 + 3 + 3),
    "IT, folded": ("cmp r0, #0; ite eq; moveq r4, #1; movne r4, #2", 4, 3),
    "IT after a wide instruction": ("cmp.w r0, #256; it eq; moveq r4, #1", 3, 3),
    "load whose condition holds": ("cmp r0, #0; it eq; ldmeq r1, {r4, r5}", 3, 1 + 3),
    "load whose condition fails": ("cmp r0, #0; itt ne; ldrne r4, [r1]; popne {r4, pc}", 4, 3),
    "division": ("sdiv r4, r1, r2; udiv r4, r1, r2", 2, 14),
}
M3 = {
    "multiplication": ("muls r1, r2; mul.w r4, r1, r2; mla r4, r1, r2, r3; mls r4, r1, r2, r3", 4, 6),
    "long multiplication": ("umull r4, r5, r1, r2; smlal r4, r5, r1, r2", 2, 4 + 6),
}
M4F = {
    "multiplication": ("mla r4, r1, r2, r3; umull r4, r5, r1, r2; smlal r4, r5, r1, r2", 3, 3),
    "independent floats": ("vadd.f32 s0, s1, s2; vmul.f32 s3, s1, s2; vneg.f32 s4, s1; vmov.f32 s5, #1.0", 4, 4),
    "dependent floats": ("vadd.f32 s1, s2, s3; vmul.f32 s17, s2, s1; vcvt.s32.f32 s4, s17; vmov r4, s4", 4, 7),
    "slow floats": ("vmla.f32 s0, s1, s2; vdiv.f32 s3, s1, s2; vsqrt.f32 s4, s1", 3, 3 + 14 + 14),
    "float comparison": ("vsub.f32 s0, s1, s2; vcmp.f32 s0, #0; vmrs APSR_nzcv, fpscr", 3, 4),
    "floats in memory": ("vldr s0, [r1]; vldr s1, [r1, #4]; nop; vstr s0, [r1]; vldr d1, [r1]", 5, 3 + 1 + 2 + 3),
    "several floats": ("vpush {s16-s18}; vpop {s16-s18}; vmov r4, r5, d0", 3, 4 + 4 + 2),
}
M0_PLUS = {
    "arithmetic": ("adds r0, #1; muls r0, r1", 2, 2),
    "loop": ("movs r4, #10; 1: subs r4, #1; bne 1b", 21, 1 + 9 * 3 + 2),
    "call and return": ("bl leaf", 2, 3 + 2),
    "loads and stores": ("ldr r4, [r1]; ldr r5, [r2]; str r4, [r3]", 3, 6),
    "several": ("ldm r1!, {r4, r5, r6}; push {r4, r5}; pop {r4, r5}", 3, 4 + 3 + 3),
}

PROGRAM = """
    .syntax unified
    .thumb
    .macro function name
    .balign 4
    .global \\name
    .type \\name, %function
\\name:
    .endm
    .macro prepare
    movs r0, #0; ldr r1, =words; movs r2, r1; movs r3, r1; ldr r7, =leaf; b 9f
    .pool
9:
    .endm

    .data
    .balign 4
words:
    .word words, 0, 0, 0
    .text
function leaf
    bx lr
function saver
    push {{r4, r5, lr}}
    pop {{r4, r5, pc}}
function main
    push {{r4-r7, lr}}
{sequences}
    movs r0, #0
    pop {{r4-r7, pc}}
"""

# Two instructions that have no symbol: `adds r0, #1` and `bx lr`.
IN_RAM = """ldr r4, =0x20030000; ldr r5, =0x47703001; str r5, [r4]
    adds r4, #1; blx r4; blx r4; bl saver; b 1f; .pool; 1:"""

SCRIPT = """if True:
    import json, pathlib, sys
    from bench import hot, metering, tools, twins
    tools.WORK.mkdir(parents=True)
    image = twins.build_twin(pathlib.Path(sys.argv[1]), sys.argv[2])
    profiles = metering.run_metered(sys.argv[2], image, twins.MARK)[1]
    parts = hot.by_symbol(image, profiles[-1:])
    print(json.dumps([[metering.total(each.values()) for each in profiles],
                      {name: metering.total(part.values()).instructions for name, part in parts.items()}]))
    hot.print_listing(image, "saver", parts["saver"])"""


@pytest.mark.parametrize("board, cases", [("mps2-an385", THUMB_2 | M3), ("mps2-an386", THUMB_2 | M4F),
                                          ("pico", M0_PLUS)], ids=["m3", "m4f", "pico"])
def test_known_sequences(tmp_path, board, cases):
    codes = ["", *(code for code, _, _ in cases.values()), IN_RAM]
    source = tmp_path / "sequences.s"
    source.write_text(PROGRAM.format(sequences="\n".join(
        f"prepare; bl twin_mark; {code}; nop; bl twin_mark" for code in codes)))
    first, *listing = run(sys.executable, "-c", SCRIPT, source, board, cwd=ROOT,
                          env={"BAREBEAN_BUILD": str(tmp_path / "a build, apart")}).check().stdout.splitlines()
    (empty, *totals), symbols = json.loads(first)

    measured = {name: (total[0] - empty[0], total[1] - empty[1]) for name, total in zip(cases, totals)}
    assert measured == {name: (instructions, cycles) for name, (_, instructions, cycles) in cases.items()}
    assert symbols == {"main": 10, "[code in RAM]": 4, "saver": 2, "twin_mark": 1}
    assert [(words[0], words[3]) for words in map(str.split, listing[3:5])] == [("1", "push"), ("1", "pop")]
