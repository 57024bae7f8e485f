"""--linked --aot: machine code in a module, on open firmware. tests/programs checks what such code computes."""

import re
from pathlib import Path

import pytest

from harness import barebean, compile_java, java
from harness.wired import Qemu

LINKED_AOT = ["--linked", "--aot=**"]
BOARDS = ["mps2-an385", "stm32f4discovery", "lm3s6965evb"]

MIXED = {"Mixed.java": """import java.util.Arrays;
class Mixed {
    static int own(int x) { for (int i = 0; i < 20000; i++) { x = x * 31 + (x >>> 7); } return x; }
    public static void main(String[] a) {
        int[] values = new int[2];
        long started = System.nanoTime();
        values[0] = own(1);
        long middle = System.nanoTime();
        int hash = values[0];
        for (int i = 0; i < 200; i++) { hash += Integer.parseInt("00000000000000000000000012345", 0, 29, 10); }
        System.out.println(hash + " " + (middle - started) + " " + (System.nanoTime() - middle));
        try {
            Arrays.copyOfRange(values, 2, 1);
        } catch (IllegalArgumentException e) {
            for (StackTraceElement frame : e.getStackTrace()) { System.out.println(frame.getMethodName()); }
        }
    }
}"""}


def program_of(name):
    return ["-cp", compile_java(Path(__file__).with_name(f"{name}.java")), name]


def counts(board, *options):
    """Of a loop of the application's own, and of one in the firmware's library."""
    program = ["-cp", compile_java(MIXED), "Mixed"]
    result = barebean("run", "--board", board, "--count", "--linked", "-Xint", *options, *program).check()
    actual, expected = result.stdout.split(), java(*program).stdout.split()
    assert actual[:1] + actual[-2:] == expected[:1] + expected[-2:]
    return int(actual[1]), int(actual[2])


@pytest.mark.parametrize("board", BOARDS)
def test_patterns_choose_the_applications_methods_and_the_firmwares(board):
    def compiled(*options):
        return [3 * count < 2 * slow for count, slow in zip(counts(board, *options), interpreted)]

    interpreted = counts(board)
    assert compiled("--aot") == [True, True]
    assert compiled("--aot=Mixed#own") == [True, False]
    assert compiled("--aot=java.lang.*") == [False, True]


@pytest.mark.parametrize("board, options", [
    ("mps2-an385", ["--aot=**"]), ("mps2-an385", ["--aot=**", "-Xint"]),
    ("mps2-an385", ["--aot=**", "-XX:+CollectAlways"]),
    ("stm32f4discovery", ["--aot=Extending#sum", "-Xcomp"]), ("stm32f4discovery", ["--aot=**#next", "-Xcomp"]),
    ("lm3s6965evb", ["--aot=Extending#sum"]),
])
def test_plug_ins_override_what_was_compiled(board, options):
    program = program_of("Extending")
    assert barebean("run", "--board", board, "--linked", *options, *program).check().stdout == java(*program).stdout


def test_reflection_reaches_a_class_that_the_linker_never_saw():
    program = ["-cp", compile_java({"Named.java": """import java.util.*;
        class Named {
            static int first(List<Integer> list) { list.add(7); list.add(0, 8); return list.get(0) * 10 + list.size(); }
            @SuppressWarnings("unchecked")
            public static void main(String[] a) throws Exception {
                System.out.println(first(new ArrayList<>()));
                System.out.println(first((List<Integer>) Class.forName(a[0]).getConstructor().newInstance()));
            }
        }"""}), "Named", "java.util.LinkedList"]
    assert barebean("run", *LINKED_AOT, *program).check().stdout == java(*program).stdout == "82\n82\n"


def test_an_upload_stops_machine_code_and_runs_in_either_slot(tmp_path):
    def build(argument, kind):
        path = tmp_path / f"{argument}.{kind}"
        barebean("build", "--board", "mps2-an385", *LINKED_AOT, "-o", path, *program_of("Spinning"), argument).check()
        return path

    with Qemu("mps2-an385", build("first", "elf")) as board:
        board.expect("<first>")
        for argument in ("recursion", "loop", "last"):
            assert board.upload(build(argument, "bba").read_bytes()) == "accepted"
            assert board.expect("<(.*)>") == argument


def test_the_profile_names_compiled_methods(tmp_path):
    folded = tmp_path / "mixed.folded"
    barebean("run", *LINKED_AOT, f"--profile={folded}", "-cp", compile_java(MIXED), "Mixed").check()
    assert "Mixed.main" in folded.read_text()


def test_the_listing_has_the_machine_code_of_the_firmwares_methods():
    text = barebean("disassemble", *LINKED_AOT, "--method", "java.util.Arrays#copyOfRange", "--method", "Mixed#main",
                    "-cp", compile_java(MIXED), "Mixed").check().stdout
    assert re.search(r"java_java_util_Arrays_copyOfRange_\d+: \d+ bytes of Thumb-2", text)
    assert "bl\tMixed.own(int)" in text


@pytest.mark.parametrize("board, complaint", [("microbit", "leave out --linked"), ("host", "only interprets")])
def test_firmware_that_runs_no_compiled_code_is_refused(board, complaint):
    result = barebean("run", "--board", board, *LINKED_AOT, *program_of("Spinning"))
    assert result.status == 1 and complaint in result.stderr


def test_machine_code_that_does_not_fit_is_refused_with_the_remedy(tmp_path):
    steps = "".join(f"x = x / (y ^= x >>> {step % 23 + 1}) + a[y];" for step in range(30))
    methods = [f"static int m{m}(int x, int[] a) {{ int y = {m}; {steps} return x; }}" for m in range(200)]
    calls = "".join(f"x = m{m}(x, new int[x]);" for m in range(len(methods)))
    classes = compile_java({"Wide.java": f"""class Wide {{ {' '.join(methods)}
        public static void main(String[] a) {{ int x = a.length; {calls} }} }}"""})
    build = ["build", "--board", "stm32f4discovery", "--linked", "-o", tmp_path / "wide.bba"]
    result = barebean(*build, "--aot=**", "-cp", classes, "Wide")
    assert result.status == 1 and "--aot=PATTERN" in result.stderr
    barebean(*build, "--aot=Wide#m1", "-cp", classes, "Wide").check()


def test_the_heap_gains_the_code_cache_when_all_is_compiled(tmp_path):
    classes = compile_java({"Room.java": """class Room { public static void main(String[] a) {
        byte[] most = new byte[(int) Runtime.getRuntime().freeMemory() - 4096];
        java.util.Arrays.fill(most, (byte) -1);
        System.gc();
        System.out.println(Runtime.getRuntime().maxMemory() + most[most.length - 1] + 1);
    } }"""})

    def heap(aot):
        image = tmp_path / "room.elf"
        built = barebean("build", "--board", "stm32f4discovery", "--linked", aot, "-o", image, "-cp", classes, "Room")
        stated = re.search(r"(\d+) left for the Java heap", built.check().stdout + built.stderr)
        return int(stated[1]), int(barebean("run", image).check().stdout)

    (stated, real), (stated_with_cache, real_with_cache) = heap("--aot=**"), heap("--aot=**#*")
    assert stated - stated_with_cache == 12 * 1024
    assert heap("--aot")[0] >= stated
    # The cache also had the small method area's place, which moved to core-coupled memory.
    assert 12 * 1024 < real - real_with_cache <= 18 * 1024
