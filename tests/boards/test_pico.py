"""The Pico's flash mode, and its divider."""

from pathlib import Path

import pytest

from harness import barebean, compile_java, java, run

SOURCE = """import barebean.*;
class Main { public static void main(String[] args) {
    Registers ssi = Registers.at(0x18000000, 0x100);
    int before = ssi.read(0);
    Store.putInt("count", 7);
    System.out.println((before >> 21) + " " + (ssi.read(0) >> 21) + " " + Store.getInt("count", 0));
} }"""


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    path = tmp_path_factory.mktemp("pico") / "main.elf"
    classes = compile_java({"Main.java": SOURCE})
    barebean("build", "--sealed", "--board", "pico", "-o", path, "-cp", classes, "Main").check()
    return path


def test_programming_restores_the_quad_read(image):
    assert barebean("run", image).check().stdout == "2 2 7\n"


def test_only_known_flash_with_quad_mode_enabled_is_read_so(image):
    outcomes = {"0xEF4015:2": "true a0", "0xEF4018:0x42": "true a0", "0xEF4015:0xFD": "false 3",
                "0xEF7015:2": "false 3", "0x9D6015:0xFF": "false 3", "0xFFFFFF:0xFF": "false 3", "0:0": "false 3"}
    result = run("node", Path(__file__).with_name("boot_block.js"), image, *outcomes).check()
    assert result.stdout.splitlines() == list(outcomes.values())


def test_the_divider_gives_java_s_results():
    classes = compile_java({"Main.java": """class Main { public static void main(String[] args) {
        int[] values = {1, -1, 2, -7, 10, 65536, -1000003, Integer.MAX_VALUE, Integer.MIN_VALUE};
        for (int a : values)
            for (int b : values)
                System.out.println(a / b + " " + a % b + " " + (long) a * a / b + " " + (float) a / b);
    } }"""})
    result = barebean("run", "--sealed", "--board", "pico", "-cp", classes, "Main")
    assert result.check().stdout == java("-cp", classes, "Main").stdout


def test_an_unaligned_load_ends_the_run(tmp_path):
    (tmp_path / "peek.c").write_text("#include <barebean.h>\n"
                                     "int32_t native_Main_peek(int32_t at) { return *(volatile int16_t *)at; }")
    classes = compile_java({"Main.java": """class Main { static native int peek(int address);
        public static void main(String[] args) { System.out.println(peek(0x20000001)); } }"""})
    result = barebean("run", "--sealed", "--board", "pico", "--native", tmp_path / "peek.c", "-cp", classes, "Main")
    assert result.status != 0 and "an unaligned access to 0x20000001" in result.stderr
