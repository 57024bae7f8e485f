"""Java source files on the command line, as people save them."""

from harness import barebean

GREETER = 'public class Greeter {\n\tpublic static void main(String[] a) {\n\t\tSystem.out.println("é" + a[0]);\n}}\n'


def test_byte_order_mark_crlf_and_an_awkward_folder(tmp_path):
    folder = tmp_path / "mes données, été"
    folder.mkdir()
    (folder / "Greeter.java").write_bytes(GREETER.replace("\n", "\r\n").encode("utf-8-sig"))
    result = barebean("run", "Greeter.java", "!", cwd=folder, env={"LC_ALL": "C", "TMPDIR": str(folder)}).check()
    assert (result.stdout, result.stderr) == ("é!\n", "")
    assert [path.name for path in folder.iterdir()] == ["Greeter.java"]


def test_other_encodings_are_named(tmp_path):
    source = tmp_path / "Greeter.java"
    for encoding in ("utf-16", "latin-1"):
        source.write_bytes(GREETER.encode(encoding))
        result = barebean("run", source, "!")
        assert (result.status, result.stdout) == (1, "") and "as UTF-8" in result.stderr


def test_several_files_packages_and_sources_found_by_name(tmp_path):
    package = tmp_path / "src" / "com" / "example"
    package.mkdir(parents=True)
    (package / "First.java").write_text("package com.example; class First { static int one() { return 1; } }")
    (package / "Unnamed.java").write_text("package com.example; class Unnamed { static int two() { return 2; } }")
    (package / "Second.java").write_text("""package com.example;
        class Start { public static void main(String[] a) { System.out.println(First.one() + Unnamed.two()); } }""")
    assert barebean("run", package / "First.java", package / "Second.java", cwd=tmp_path).check().stdout == "3\n"


def test_compile_error_and_internal_classes(tmp_path):
    (tmp_path / "Bad.java").write_text("class Bad {\n barebean.vm.Vm hidden;\n barebean.Board shown; }")
    result = barebean("run", "Bad.java", cwd=tmp_path)
    assert result.status == 1 and "Bad.java:2: error" in result.stderr and "1 error" in result.stderr


def test_missing_source():
    result = barebean("run", "Absent.java")
    assert (result.status, result.stderr) == (1, "barebean: cannot read Absent.java: No such file or directory\n")


def test_byte_order_marks_in_sources_found_by_name(tmp_path):
    sources = {
        "app/Main.java": "package app; class Main { public static void main(String[] a) { lib.First.say(); } }",
        "lib/First.java": "package lib; public class First { public static void say() { Second.say(); } }",
        "lib/Second.java": 'package lib;\r\nclass Second { static void say() { System.out.print("é"); } }',
    }
    for name, text in sources.items():
        (tmp_path / "src" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "src" / name).write_text(text, "utf-8-sig")
    command = ["run", "--board", "host", "src/app/Main.java"]
    assert barebean(*command, cwd=tmp_path).check().stdout == "é"
    (tmp_path / "src/lib/Second.java").write_text("package lib;\nclass Second { oops }", "utf-8-sig")
    result = barebean(*command, cwd=tmp_path)
    assert result.status == 1 and "\nsrc/app/../lib/Second.java:2: error" in result.stderr
