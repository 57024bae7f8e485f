"""What comes back when the method area fills: dead loaders, and translated code."""

import re
from pathlib import Path

import pytest
from harness import barebean, board_setting, compile_java, java

RESULT_OF_A_RELOAD = 11


def reload(board, count, *options):
    classes = compile_java(Path(__file__).with_name("Reloads.java"))
    return barebean("run", "--board", board, *options, "-cp", classes, "Reloads",
                    *"x" * (count // 100)).check().stdout


@pytest.mark.parametrize("board, count", [
    ("lm3s6965evb", 500),
    ("netduinoplus2", 300),
    pytest.param("lm3s6965evb", 10_000, marks=pytest.mark.soak),
])
def test_reloads_leave_as_much_memory_as_the_first(board, count):
    total, first_heap, first_area, last_heap, last_area = map(int, reload(board, count).split())
    assert total == count * RESULT_OF_A_RELOAD
    assert last_heap >= first_heap
    assert last_area >= first_area


def test_verbose_class_reports_each_unloading():
    lines = reload("host", 100, "-verbose:class").splitlines()
    assert lines.count("[class,load] Reloads$Plugin source: defineClass") == 100
    assert lines.count("[class,unload] Reloads$Plugin") == 100
    assert "[class,unload] Reloads" not in lines


def bulky_program(class_count, method_count, step_count):
    """Each class's first method calls the others and then the next class's, so that frames wait all the while."""
    classes = []
    for c in range(class_count):
        methods = []
        for m in range(method_count):
            steps = "".join(f"x = x * 31 + (y ^= x >>> {(c + m + s) % 23 + 1}) + {s};" for s in range(step_count))
            methods.append(f'static int m{m}(int x) {{ int y = "text {c}".hashCode(); {steps} return x; }}')
        calls = "".join(f"x = m{m}(x);" for m in range(method_count))
        onward = f"C{c + 1}.run(x)" if c + 1 < class_count else "x"
        classes.append(f"class C{c} {{ static int run(int x) {{ {calls} return {onward} + m0(x); }} "
                       f"{' '.join(methods)} }}")
    return compile_java({"Bulky.java": "\n".join(classes) + """
public class Bulky {
    static String kept() { return "kept"; }
    public static void main(String[] arguments) throws Exception {
        String before = kept();
        Thread other = new Thread() { public void run() { System.out.println(C0.run(7)); } };
        other.start();
        int first = C0.run(1);
        other.join();
        System.out.println(C0.run(first));
        System.out.println(before == kept());
    }
}"""})


def kibibytes(board, key):
    return int(board_setting(board, key).removesuffix("K")) * 1024


def run_bulky(board, classes, *options, **settings):
    lines = barebean("run", "--board", board, "-verbose:gc", *options, "-cp", classes, "Bulky",
                     **settings).check().stdout
    assert re.search(r"\[gc,code] \d+ -> \d+", lines)
    assert re.sub(r"\[gc.*\n", "", lines) == java("-cp", classes, "Bulky").stdout


@pytest.mark.parametrize("board, shape", [
    ("netduinoplus2", (16, 12, 72)), ("lm3s6965evb", (8, 10, 72)), ("microbit", (3, 16, 28)),
])
def test_an_application_with_more_code_than_the_board_has_ram(board, shape):
    classes = bulky_program(*shape)
    assert sum(file.stat().st_size for file in classes.iterdir()) > kibibytes(board, "RAM_SIZE")
    run_bulky(board, classes)


def test_code_is_dropped_under_compiled_frames():
    run_bulky("netduinoplus2", bulky_program(16, 12, 72), "-Xcomp")


def test_code_is_dropped_under_the_sanitizers():
    run_bulky("host-checked", bulky_program(4, 12, 20), env={"BAREBEAN_METHOD_AREA": "10K"})


def test_a_full_method_area_throws_and_recovers():
    classes = compile_java({"Main.java": """
import java.util.*;
public class Main extends ClassLoader {
    public static class Plugin {}
    static int fill(byte[] bytes) {
        List<Class<?>> kept = new ArrayList<>();
        try {
            while (true) kept.add(new Main().defineClass(null, bytes, 0, bytes.length));
        } catch (OutOfMemoryError e) {
            int count = kept.size();
            kept = null;
            System.out.println(e.getMessage());
            return count;
        }
    }
    public static void main(String[] arguments) throws Exception {
        byte[] bytes = Main.class.getResourceAsStream("Main$Plugin.class").readAllBytes();
        int first = fill(bytes);
        System.out.println(first > 10 && fill(bytes) >= first - 1);
    }
}"""})
    result = barebean("run", "--board", "host-checked", "-cp", classes, "Main", env={"BAREBEAN_METHOD_AREA": "16K"})
    assert result.check().stdout == "Metaspace\nMetaspace\ntrue\n"


SIZES = {"Main.java": """public class Main { public static void main(String[] arguments) {
    System.out.println(barebean.MethodArea.totalBytes());
    System.out.println(Runtime.getRuntime().maxMemory());
} }"""}


@pytest.mark.parametrize("board, kibibytes", [("microbit", 7), ("lm3s6965evb", 12), ("pico", 120), ("host", 64)])
def test_an_application_sizes_the_method_area(board, kibibytes):
    program = ["--board", board, "-cp", compile_java(SIZES), "Main"]
    usual, sized = ([int(line) for line in barebean("run", *options, *program).check().stdout.split()]
                    for options in ([], [f"-XX:MaxMetaspaceSize={kibibytes}k"]))
    assert sized[0] == kibibytes << 10
    if board != "host":
        assert sized[1] - usual[1] == pytest.approx(usual[0] - sized[0], rel=0.05)


@pytest.mark.parametrize("board, size, words", [("microbit", "16k", "leaves no heap"),
                                                ("host", "1g", "the heap is too small")])
def test_the_method_area_must_leave_a_heap(board, size, words):
    result = barebean("run", "--board", board, f"-XX:MaxMetaspaceSize={size}", "-cp", compile_java(SIZES), "Main")
    assert result.status == 1 and words in result.stderr


def test_a_sealed_image_keeps_its_heap():
    images = [barebean("run", "--board", "microbit", "--sealed", *options, "-cp", compile_java(SIZES), "Main")
              for options in ([], ["-XX:MaxMetaspaceSize=8k"])]
    assert images[0].check().stdout == images[1].check().stdout
