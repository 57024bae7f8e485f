"""References that cannot be linked: the build's warnings, `barebean check`, and the errors at run time."""

import re
import shutil

import pytest

from harness import BUILD, barebean, compile_java, java

MAIN = """
public class Main {
    static void attempt(Runnable action) {
        try { action.run(); System.out.println("ran"); }
        catch (LinkageError error) { System.out.println(error.getClass().getName()); }
    }
    static void indirectly() { new gone.First(); new gone.Second(); }
    static void unreachable() { new gone.Third(); }
    public static void main(String[] arguments) {
        attempt(Main::indirectly);
        attempt(() -> new gone.Second());
        attempt(() -> Library.removed());
        attempt(() -> Library.count++);
        attempt(() -> new Library().hidden());
        attempt(() -> System.out.println((Object) null instanceof gone.First));
        attempt(() -> Library.stays());
    }
}
"""


@pytest.fixture
def broken(tmp_path):
    """A program that was compiled against more than it now has."""
    gone = {f"gone/{name}.java": f"package gone; public class {name} {{}}" for name in ["First", "Second", "Third"]}
    before = "class Library { static int count; static void removed() {} void hidden() {} static void stays() {} }"
    after = "class Library { private void hidden() {} static void stays() {} }"
    classes = shutil.copytree(compile_java({"Main.java": MAIN, "Library.java": before, **gone}), tmp_path / "classes")
    shutil.rmtree(classes / "gone")
    shutil.copy(compile_java({"Library.java": after}) / "Library.class", classes)
    return classes


def test_errors_are_thrown_only_where_executed(broken):
    result = barebean("run", "--sealed", "-cp", broken, "Main").check()
    assert (result.stdout, result.stderr) == (java("-cp", broken, "Main").check().stdout, "")


def test_a_class_that_lost_its_interface_is_still_checked(tmp_path):
    main = """
        interface Shape { int area(); }
        class Square implements Shape { public int area() { return 4; } }
        public class Main {
            public static void main(String[] arguments) {
                for (Shape shape : new Shape[] {new Square(), null, null}) show(shape);
                show(new Former());
            }
            static void show(Shape shape) {
                try { System.out.println(shape.area()); }
                catch (LinkageError | NullPointerException e) { System.out.println(e.getClass().getName()); }
            }
        }"""
    former = "class Former implements Shape { public int area() { return 1; } }"
    classes = shutil.copytree(compile_java({"Main.java": main, "Former.java": former}), tmp_path / "classes")
    shutil.copy(compile_java({"Former.java": former.replace("implements Shape", "")}) / "Former.class", classes)
    expected = java("-cp", classes, "Main").check().stdout
    assert "IncompatibleClassChangeError" in expected
    assert barebean("run", "--sealed", "-cp", classes, "Main").check().stdout == expected


def test_the_build_warns_in_groups_with_a_chain(broken, tmp_path):
    warning = barebean("build", "--sealed", "-o", tmp_path / "main.bin", "-cp", broken, "Main").check().stderr
    lines = warning.splitlines()
    assert "warning: 5 references could not be linked" in lines[0] and len(lines) == 7
    group = lines.index("  missing class gone.First, class gone.Second")
    assert re.fullmatch(r"    in Main\.\S+\(\) <- .*Main\.main\(String\[\]\)", lines[group + 1])
    assert "  missing field Library.count, method Library.removed()V" in lines
    assert "IllegalAccessError" in warning and "Third" not in warning


def test_check_lists_what_java_se_has_and_barebean_lacks():
    classes = compile_java({"Main.java": """
        public class Main {
            static Object open() { return new java.sql.SQLException(); }
            static Object unreachable() { return new java.awt.Point(); }
            public static void main(String[] arguments) throws Exception {
                System.out.println(arguments.length > 0 ? open() : System.inheritedChannel());
            }
        }"""})
    result = barebean("check", "-cp", classes, "Main")
    assert result.status == 1
    assert result.stdout.splitlines()[:5] == [
        "The program reaches these parts of Java SE, which Barebean lacks:",
        "class java.sql.SQLException",
        "    in Main.open() <- Main.main(String[])",
        "method java.lang.System.inheritedChannel()Ljava/nio/channels/Channel;",
        "    in Main.main(String[])"]
    assert "Point" not in result.stdout


LATER = {"Main.java": """
import java.util.function.*;
public class Main {
    static gone.Client client;
    static class Listener implements gone.Listener, gone.Marker { public void hear() { gone.InListener.run(); } }
    static class Task implements Runnable { public void run() { gone.InTask.run(); } }
    static class Part { static { gone.InInitializer.run(); } void act() { gone.InCallee.run(); } }
    static void neverCalled() { gone.Never.run(); }
    static void useClient() { if (client != null) gone.BehindField.run(); }
    static void useResult(java.util.stream.IntStream values) { values.forEach(value -> gone.BehindResult.run()); }
    static class Unverified {
        static java.io.Writer open(boolean unused) { gone.Widened.run(); return new gone.Writer(); }
        public static void main(String[] arguments) { open(true); }
    }
    public static void main(String[] arguments) {
        gone.First.run();
        client = new gone.Client(new Listener(), new Task(), () -> gone.InLambda.run());
        new Part().act();
        useClient();
        useResult(client.values());
        Unverified.open(Library.removed() > Library.count);
    }
}""", "Library.java": "class Library { static int count; static int removed() { return 0; } }"}
STATIC = "First InListener InTask InInitializer InCallee BehindField BehindResult Widened InLambda Never".split()
OTHERS = {
    "Listener": "interface Listener { void hear(); }", "Marker": "interface Marker { }",
    "Handler": "interface Handler { void handle(); }", "Writer": "class Writer extends java.io.StringWriter { }",
    "Client": """class Client { public Client(Object listener, Runnable task, Handler handler) { }
                                public java.util.stream.IntStream values() { return null; } }"""}


def test_reports_go_on_past_the_first_missing_class(tmp_path):
    gone = {**{name: f"class {name} {{ public static void run() {{ }} }}" for name in STATIC}, **OTHERS}
    sources = {f"gone/{name}.java": f"package gone; public {text}" for name, text in gone.items()}
    classes = shutil.copytree(compile_java({**LATER, **sources}), tmp_path / "classes")
    shutil.rmtree(classes / "gone")
    shutil.copy(compile_java({"Library.java": "class Library { }"}) / "Library.class", classes)
    expected = sorted([*(f"class gone.{name}" for name in gone if name != "Never"),
                       "field Library.count", "method Library.removed()I"])
    lines = barebean("check", "-cp", classes, "Main").stdout.splitlines()
    assert [line for line in lines[1:-1] if not line.startswith(" ")] == expected
    assert "class gone.Widened" in barebean("check", "-cp", classes, "Main$Unverified").stdout
    built = barebean("build", "--sealed", "--board", "host", "-o", tmp_path / "main.elf", "-cp", classes, "Main")
    assert f"warning: {len(expected)} references could not be linked" in built.check().stderr
    assert b"InCallee" not in (tmp_path / "main.elf").read_bytes()


def test_check_reads_a_main_class_whose_superclass_is_missing():
    classes = compile_java({"Main.java": """
        class Helper { static void run() { new java.sql.SQLException(); } }
        public class Main extends java.awt.Frame implements java.awt.event.ActionListener {
            public void actionPerformed(java.awt.event.ActionEvent event) { java.awt.Toolkit.getDefaultToolkit(); }
            public static void main(String[] a) { new Main(); Helper.run(); }
        }"""})
    result = barebean("check", "-cp", classes, "Main")
    missing = {"java.awt.Frame", "java.awt.event.ActionListener", "java.awt.Toolkit", "java.sql.SQLException"}
    assert result.status == 1 and set(re.findall(r"^class (\S+)$", result.stdout, re.MULTILINE)) == missing
    assert "in Helper.run() <- Main\n" in result.stdout


def test_check_passes_a_program_that_lacks_nothing():
    classes = compile_java({"Main.java": """
        class Main { public static void main(String[] a) { System.out.printf("%s%n", java.util.List.of(a)); } }"""})
    assert "has every class and member" in barebean("check", "-cp", classes, "Main").check().stdout


def test_the_coverage_page_agrees_with_check():
    page = (BUILD / "obj" / "generated" / "api-coverage.md").read_text()
    assert re.search(r"^\| java\.util\.function \| 43 of 43 \| (\d+) of \1 \|$", page, re.MULTILINE)
    assert re.search(r"^\| System \| .*inheritedChannel", page, re.MULTILINE)
    assert re.search(r"^Absent: .*\bObjectInputStream\b", page, re.MULTILINE)
