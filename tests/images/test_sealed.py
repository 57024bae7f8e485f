"""Building sealed images: what they hold, what they leave out, and what the build says."""

import re
import shutil

import pytest

from harness import ROOT, barebean, compile_java, java, make_jar, run
from harness.assembler import assemble

HELLO = {"Hello.java": 'public class Hello { public static void main(String[] a) { System.out.println("Hi"); } }'}

PRUNED = {"Main.java": """
public class Main {
    interface Shape { int area(); }
    static class Used implements Shape {
        public int area() { return helper(); }
        int neverCalled() { return "text of an uncalled method".length(); }
    }
    static class Unused implements Shape { public int area() { return "text of an unused class".length(); } }
    static int helper() { return "text of a helper".length() + Table.at(3); }
    public static void main(String[] arguments) {
        Shape shape = new Used();
        System.out.println(shape.area() + (shape instanceof Unused ? 1 : 0));
    }
}
class Table {
    private static final int[] VALUES = {%s};
    static int at(int index) { return VALUES[index]; }
}
""" % ", ".join(str(n * n) for n in range(3000))}


def build(output, classes, *options, main="Main", board="microbit"):
    return barebean("build", "--sealed", "--board", board, "-o", output, *options, "-cp", classes, main)


def symbols(elf):
    return set(run("arm-none-eabi-nm", "--format=just-symbols", elf).check().stdout.split())


def test_hello_has_no_loader_and_only_the_handlers_it_uses(tmp_path):
    result = build(tmp_path / "hello.elf", compile_java(HELLO), main="Hello").check()
    assert result.stderr == ""
    present = symbols(tmp_path / "hello.elf")
    assert "interpret_RETURN_VOID" in present
    assert not present & {"classfile_parse", "verify_class", "translate_method", "interpret_DOUBLE_ADD",
                          "interpret_LINK", "__aeabi_dmul", "__aeabi_fadd", "malloc", "sin"}


@pytest.mark.parametrize("main, kibibytes", [("Hello", 17), ("Blinky", 28)])
def test_a_small_program_has_no_scheduler_and_runs_no_initializer(tmp_path, main, kibibytes):
    classes = compile_java(ROOT / "examples" / main.lower() / f"{main}.java")
    report = build(tmp_path / "small.elf", classes, main=main).check().stdout
    assert int(re.search(r"Flash: (\d+)", report).group(1)) <= kibibytes * 1024
    assert not symbols(tmp_path / "small.elf") & {
        "scheduler_run", "deadlines_add", "monitor_enter", "deadlock_report", "interpreter_initialize"}


def test_only_objects_that_never_change_are_built_ahead():
    classes = compile_java(ROOT / "tests" / "programs" / "sealed" / "ConstantObjects.java")
    listing = barebean("disassemble", "--sealed", "-cp", classes, "ConstantObjects").check().stdout
    assert set(re.findall(r"(\w+)\.<clinit>", listing)) == {
        "Counter", "WrittenArray", "HeldArray", "NestedArray", "WrittenByAnother", "Dropped", "Base", "Derived",
        "WrongStore", "Endless"}


def test_what_is_computed_is_built_ahead_or_else_first():
    classes = compile_java(ROOT / "tests" / "programs" / "sealed" / "Computed.java")
    listing = barebean("disassemble", "--aot=Computed#main", "-cp", classes, "Computed").check().stdout
    checked = {"Divides", "Overruns", "Negative", "Miscast", "Spins", "Reads", "Writes", "Large", "NotANumber"}
    assert set(re.findall(r"(\w+)\.<clinit>", listing)) == checked | {"Counting", "Scribbled", "Spelled"}
    assert set(re.findall(r"INITIALIZE +type=Computed\$(\w+)", listing)) == checked


@pytest.mark.parametrize("code", [
    "dup, astore_0, monitorenter, aload_0, monitorexit, aload_0, monitorexit",
    "dup, astore_0, monitorenter, ldc string:other, astore_0, aload_0, monitorexit",
], ids=["twice", "another"])
def test_a_lone_thread_may_not_unlock_what_it_does_not_hold(tmp_path, code):
    source = f".class public Main, .method public static main ([Ljava/lang/String;)V, aload_0, {code}, return"
    (tmp_path / "Main.class").write_bytes(assemble(source)["Main.class"])
    result = barebean("run", "--sealed", "-cp", tmp_path, "Main")
    assert result.status == 1 and "java.lang.IllegalMonitorStateException" in result.stderr


def test_reported_flash_is_the_size_of_the_binary(tmp_path):
    result = build(tmp_path / "hello.bin", compile_java(HELLO), main="Hello").check()
    used, left = map(int, re.search(r"Flash: (\d+) bytes used, (\d+) left", result.stdout).groups())
    assert (used, used + left) == ((tmp_path / "hello.bin").stat().st_size, 252 * 1024)


def test_equal_inputs_give_identical_bytes_wherever_they_lie(tmp_path):
    classes = compile_java(PRUNED)
    copy = shutil.copytree(classes, tmp_path / "déjà vu")
    build(tmp_path / "first.elf", classes).check()
    build(tmp_path / "second.elf", make_jar(tmp_path / "a b.jar", copy)).check()
    assert (tmp_path / "first.elf").read_bytes() == (tmp_path / "second.elf").read_bytes()


def test_unreachable_code_is_left_out(tmp_path):
    build(tmp_path / "main.bin", compile_java(PRUNED)).check()
    image = (tmp_path / "main.bin").read_bytes()
    assert b"text of a helper" in image
    assert b"text of an un" not in image and b"neverCalled" not in image


@pytest.mark.parametrize("options", [[], ["-ea"]])
def test_assertions_take_flash_only_when_enabled(tmp_path, options):
    classes = compile_java({"Main.java": """class Main { public static void main(String[] arguments) {
        assert arguments.length > 0 : "text of an assertion"; } }"""})
    build(tmp_path / "main.bin", classes, *options).check()
    assert (b"text of an assertion" in (tmp_path / "main.bin").read_bytes()) == bool(options)
    assert barebean("run", "--board", "microbit", tmp_path / "main.bin").status == len(options)


def test_a_table_larger_than_ram_is_read_from_flash():
    classes = compile_java(PRUNED)
    result = barebean("run", "--board", "stm32vldiscovery", "-cp", classes, "Main").check()
    assert result.stdout == java("-cp", classes, "Main").stdout


def test_size_accounts_for_every_byte():
    report = barebean("size", "--board", "microbit", "-cp", compile_java(PRUNED), "Main").check().stdout
    head, *tables = report.split("\n\n")
    parts, packages, classes = [
        {name: (int(flash), int(ram)) for flash, ram, name in re.findall(r"^ *(\d+) +(\d+)  (.*)$", table, re.M)}
        for table in tables]
    flash, ram = map(int, re.findall(r"(\d+) bytes used", head))
    assert 0 <= flash - sum(size for size, _ in parts.values()) < 32
    assert 0 <= ram - sum(size for _, size in parts.values()) < 32
    assert sum(size for size, _ in packages.values()) == sum(size for size, _ in classes.values())
    # The rest is the module's head, and its tables of handlers and known classes.
    assert 0 <= parts["Java classes"][0] - sum(size for size, _ in classes.values()) < 1400
    assert 12000 < classes["Table"][0] < 12300 and classes["Table"][1] == 0
    assert {"VM: interpreter", "VM: heap and collector", "C stack"} <= parts.keys() and "java.lang" in packages


def test_why_shows_the_chain():
    arguments = ["size", "--board", "microbit", "-cp", compile_java(PRUNED)]
    assert barebean(*arguments, "--why", "Table.at", "Main").check().stdout.splitlines() == [
        "Table.at(int) is kept", "  for Main.helper()", "  for Main$Used.area()", "  for Main.main(String[])",
        "  (the main method)"]
    absent = barebean(*arguments, "--why", "java.util.HashMap", "Main")
    assert absent.status == 1 and "holds no class" in absent.stderr


def test_an_image_that_does_not_fit_says_by_how_much(tmp_path):
    texts = "".join(f'static final String T{n} = "{chr(97 + n) * 60000}";' for n in range(3))
    classes = compile_java({"Main.java": f"""package big; public class Main {{ {texts}
        public static void main(String[] a) {{
            System.out.println(a.length > 1 ? T0 : a.length > 0 ? T1 : T2); }} }}"""})
    (tmp_path / "old.bin").write_text("kept")
    result = build(tmp_path / "old.bin", classes, main="big.Main", board="stm32vldiscovery")
    over = int(re.search(r"is (\d+) bytes too large for the 126976 bytes of flash", result.stderr).group(1))
    assert result.status == 1 and 180000 - 126976 < over < 220000 - 126976
    assert re.search(r"Largest: big \(180\d\d\d bytes\)", result.stderr)
    assert (tmp_path / "old.bin").read_text() == "kept"


@pytest.mark.parametrize("main, options, message", [
    ("Table", [], "class Table has no main method"),
    ("Main", ["--keep", "no.such.*"], "--keep no.such.* matches no class"),
])
def test_a_wrong_request_is_refused(tmp_path, main, options, message):
    result = build(tmp_path / "main.bin", compile_java(PRUNED), *options, main=main)
    assert result.status == 1 and message in result.stderr


@pytest.mark.parametrize("pattern, present, absent", [
    ("Main$Unused", b"text of an unused class", b"text of an uncalled method"),
    ("Main$*#never*", b"text of an uncalled method", b"text of an unused class"),
])
def test_keep_adds_what_it_matches(tmp_path, pattern, present, absent):
    build(tmp_path / "main.bin", compile_java(PRUNED), "--keep", pattern).check()
    image = (tmp_path / "main.bin").read_bytes()
    assert present in image and absent not in image
