"""The build's bound on the C stack holds when firmware runs, and the check refuses what it cannot bound."""

import math
import re
import sys

import pytest

from harness import BUILD, ROOT, barebean, board_names, board_setting, compile_java, run


@pytest.mark.parametrize("board, image", [
    ("microbit", "sealed"), ("stm32vldiscovery", "sealed"), ("lm3s6965evb", "open"), ("netduinoplus2", "open"),
])
def test_a_run_stays_within_the_bound(board, image):
    report = (BUILD / "obj" / "boards" / board / f"stack-{image}.txt").read_text()
    bound, size = map(int, re.search(r"at most (\d+) bytes of (\d+)", report).groups())
    result = barebean("run", "--board", board, *(["--sealed"] if image == "sealed" else []), "-cp",
                      compile_java(ROOT / "tests/stack/Deep.java"), "Deep", int(board_setting(board, "RAM_START"), 0),
                      size).check()
    *answers, used = result.stdout.split()
    assert answers == ["20", "true", str(int(math.tan(2e300) * 1e9))]
    assert bound / 4 < int(used) <= bound


@pytest.mark.parametrize("board", board_names())
def test_the_bound_has_a_handler_on_top_of_the_program(board):
    report = (BUILD / "obj" / "boards" / board / "stack-sealed.txt").read_text()
    assert re.search(r"(?s) vm_run\n.* \(interrupt\)\n +\d+ \w*(interrupt|reset)", report)


def check(folder, body, core):
    """Runs the check on firmware whose `work` has this body."""
    (folder / "boot.c").write_text("""
        void (*volatile hook)(void);
        volatile int count;
        __attribute__((noinline)) void fill(char *bytes) { __asm__ volatile("" : : "r"(bytes) : "memory"); }
        __attribute__((noinline)) void work(void) { %s count++; }
        void boot_reset(void) {}
        void boot_load_variables(void) { work(); for (;;) {} }
        void boot_fault(void) {}
        void tick(void) { char bytes[96]; fill(bytes); }
        void (*const vectors[])(void) = {boot_reset, boot_load_variables, boot_fault, tick};""" % body)
    compiler = ["arm-none-eabi-gcc", f"-mcpu={core}", "-Os", "-nostdlib"]
    run(*compiler, "-c", "boot.c", cwd=folder).check()
    run(*compiler, "boot.o", "-o", "a.elf", "-Wl,-e,boot_reset,--emit-relocs,-Map=a.map", cwd=folder).check()
    return run(sys.executable, "-m", "linker.stack", folder / "a.elf", cwd=ROOT)


@pytest.mark.parametrize("core", ["cortex-m0", "cortex-m3"])
@pytest.mark.parametrize("body, status, words", [
    ("char bytes[800]; fill(bytes);", 0, "956\n"),
    ("char bytes[1200]; fill(bytes);", 0, "1356\n"),
    ("char bytes[count]; fill(bytes);", 3, "the frame of work has no fixed size"),
    ("if (count) work();", 3, "work > work is recursive"),
], ids=["small", "large", "variable", "recursive"])
def test_the_check(tmp_path, core, body, status, words):
    result = check(tmp_path, body, core)
    assert result.status == status and words in result.stdout + result.stderr, result
