"""Which resources a program names, and the paths that it may name them by."""

import re
import shutil
from pathlib import Path

import pytest

from harness import barebean, compile_java, java, make_jar, run
from harness.archive import resources

SOURCES = Path(__file__).parent


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize("compiler", ["javac", "javac for 8", "ecj for 8"])
def test_a_concatenation_names_files_only_if_it_reaches_a_resource_call(tmp_path, compiler):
    source = SOURCES / "Concatenations.java"
    if compiler.startswith("ecj"):
        run("ecj", "-8", "-nowarn", "-proc:none", "-d", tmp_path, source).check()
    else:
        classes = compile_java(source, options=["--release", "8"] if "8" in compiler else [])
        shutil.copytree(classes, tmp_path, dirs_exist_ok=True)
    stems = re.findall(r'["/]((?:yes|no)-[-a-z]+)"', source.read_text())
    names = [f"{stem}1.txt" if stem in ("yes-direct", "yes-ternary") else f"{stem}1" for stem in stems]
    write_files(tmp_path, dict.fromkeys([*names, "yes-direct1.other"], "a"))
    barebean("build", "--board", "host", "-o", "a.bba", "Concatenations", cwd=tmp_path).check()
    assert set(resources((tmp_path / "a.bba").read_bytes())) == {name for name in names if name.startswith("yes")}
    if compiler == "javac":
        expected = java("Concatenations", cwd=tmp_path).check().stdout
        assert "false" not in expected and len(names) > 40
        assert barebean("run", "--board", "host", "a.bba", cwd=tmp_path).check().stdout == expected


def test_a_name_that_reflection_fetches_may_be_that_in_any_field(tmp_path):
    shutil.copytree(compile_java({"Main.java": """
        public class Main {
            public static String name;
            public static void main(String[] args) throws Exception {
                name = "level" + args.length;
                System.err.println("key" + args.length);
                System.out.print(Main.class.getResource((String) Main.class.getField("name").get(null)) != null);
            }
        }"""}), tmp_path, dirs_exist_ok=True)
    write_files(tmp_path, {"level0": "a", "key0": "a"})
    barebean("build", "--board", "host", "-o", "a.bba", "Main", cwd=tmp_path).check()
    assert list(resources((tmp_path / "a.bba").read_bytes())) == ["level0"]


def test_a_builder_in_code_that_never_runs_does_not_fill_the_flash(tmp_path):
    classes = compile_java({"Main.java": """
        public class Main {
            static Object unused(String name) { return Main.class.getResource(name + ".dat"); }
            public static void main(String[] args) {}
        }"""}, options=["--release", "8"])
    jar = make_jar(tmp_path / "app.jar", classes, {"large.dat": bytes(1 << 20)})
    result = barebean("build", "--board", "netduinoplus2", "-o", tmp_path / "a.bba", "-cp", jar, "Main").check()
    assert "Resources: 0 packed" in result.stdout and "1 resources that nothing names" in result.stderr


@pytest.mark.parametrize("options", [["--board", "host"], ["--board", "host", "-cp", "."], ["--sealed"]])
def test_a_file_that_only_an_argument_names_is_not_taken_for_absent(tmp_path, options):
    shutil.copytree(compile_java(SOURCES / "Asker.java"), tmp_path, dirs_exist_ok=True)
    write_files(tmp_path, {"data/notes.txt": "a", "font.bin": "a"})
    result = barebean("run", *options, "Asker", "data/notes.txt", "font.bin", "absent.txt", cwd=tmp_path).check()
    assert result.stdout.splitlines() == [
        "found" if "-cp" in options else "add --keep '/data/notes.txt'", "add --keep '/font.bin'", "absent"]


@pytest.mark.parametrize("count, answer", [(96, "add --keep '/0.txt'\n"), (97, "absent\n")])
def test_a_crowded_working_folder_does_not_fill_the_flash(tmp_path, count, answer):
    shutil.copytree(compile_java(SOURCES / "Asker.java"), tmp_path / "app")
    write_files(tmp_path / "app", {f"{number}.txt": "" for number in range(count)})
    assert barebean("run", "--board", "microbit", "Asker", "0.txt", cwd=tmp_path / "app").check().stdout == answer


FILES = {"dots/near.txt": "near", "top.txt": "top", "x/deep.txt": "deep", "both.txt": "folder", "level0.txt": "level"}


@pytest.mark.parametrize("options", [["--board", "host-checked"], ["--sealed"]])
@pytest.mark.parametrize("class_path", [None, "classes.jar", "other-classes.jar:classes:more-classes"])
def test_dots_in_paths(tmp_path, options, class_path):
    """A folder resolves them, and a JAR does not. With no class path, only what the code names is packed."""
    folder = write_files(shutil.copytree(compile_java(SOURCES / "Dots.java"), tmp_path / "classes"), FILES)
    make_jar(tmp_path / "classes.jar", folder)
    make_jar(tmp_path / "other-classes.jar", {"both.txt": "jar", "jarred.txt": "jarred", "jar/a.txt": "a"})
    write_files(tmp_path / "more-classes", {"both.txt": "second folder"})
    arguments, where = (["-cp", class_path, "dots.Dots"], tmp_path) if class_path else (["dots.Dots"], folder)
    expected = java(*arguments, cwd=where).check().stdout
    assert ("./near.txt near /dots/near.txt near" in expected) == (class_path != "classes.jar")
    assert barebean("run", *options, *arguments, cwd=where).check().stdout == expected
