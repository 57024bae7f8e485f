"""The fused handlers of a sealed image."""

import re
from pathlib import Path

import pytest

from harness import barebean, compile_java, java, run

ROOT = Path(__file__).resolve().parents[2]
MOST_STEPS = 6
NEAR, AHEAD = 64, 128

# Each kind of fault comes in the middle of a run of instructions, after others have had their effect.
HOT = {"Hot.java": """class Hot {
    int count;
    Hot next;

    static int mix(int[] values, int index, Hot hot, int divisor, Object text) {
        hot.count += index;
        int sum = values[index + 1] + values[0];
        hot.count ^= sum;
        sum += hot.next.count / divisor;
        hot.count += sum;
        return sum + ((String) text).charAt(index);
    }

    public static void main(String[] args) {
        Hot hot = new Hot();
        int[] values = {3, 5, 7, 11, 13, 17};
        for (int i = 0; i < 60; i++) {
            hot.next = i % 7 == 6 ? null : hot;
            try {
                System.out.println(mix(i % 11 == 9 ? null : values, i % 6, hot, i % 5, i % 13 == 1 ? hot : "abcd"));
            } catch (RuntimeException e) {
                int line = 0;
                for (StackTraceElement each : e.getStackTrace())
                    if (each.getMethodName().equals("mix"))
                        line = each.getLineNumber();
                System.out.println(e.getClass().getName() + " " + line + " " + hot.count);
            }
        }
    }
}"""}


def fused_in(image):
    return re.findall(r"\w+_FUSED_\w+", run("arm-none-eabi-nm", image).check().stdout)


@pytest.mark.parametrize("board", ["mps2-an385", "pico"])
def test_a_fault_within_a_sequence_is_exact(board, tmp_path):
    classes = compile_java(HOT)
    barebean("build", "--sealed", "--board", board, "-o", tmp_path / "hot.elf", "-cp", classes, "Hot").check()
    assert len(fused_in(tmp_path / "hot.elf")) > 5
    expected = java("-cp", classes, "Hot").stdout
    assert len(set(re.findall(r"java\S+", expected))) == 5
    assert barebean("run", tmp_path / "hot.elf").check().stdout == expected


def test_a_small_board_has_none(tmp_path):
    image = tmp_path / "hot.elf"
    barebean("build", "--sealed", "--board", "lm3s6965evb", "-o", image, "-cp", compile_java(HOT), "Hot").check()
    assert fused_in(image) == []


@pytest.mark.parametrize("folder, cpu", [("thumb1", "cortex-m0"), ("thumb2", "cortex-m3")])
def test_every_step_assembles_in_the_longest_sequences(folder, cpu, tmp_path):
    """A branch or a load that could not reach would fail some user's build."""
    source = [f'#include "vm/runtime/interpret/{folder}/steps.inc"']
    for name in re.findall(r"X\((\w+)\)", (ROOT / "vm/model/code/assembly.h").read_text().partition("(X)")[2]):
        goes_on = not re.match("INVOKE|RETURN|JUMP|SWITCH", name)
        for form in (0, NEAR, NEAR | AHEAD) if "IF_" in name or name == "JUMP" else (0,):
            source.append(f"sequence {name}_{form}")
            source += [f"run {name if goes_on else 'CHECK_CAST'}, {form}, 0"] * (MOST_STEPS - 1)
            source.append(f"run {name}, {form}, 1")
    assert len(source) > 700
    (tmp_path / "all.S").write_text("\n".join(source) + "\n")
    result = run("arm-none-eabi-gcc", f"-mcpu={cpu}", "-I", ROOT, "-c", tmp_path / "all.S", "-o", tmp_path / "all.o")
    assert (result.status, result.stderr) == (0, "")
