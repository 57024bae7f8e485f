"""Class paths and JARs in the forms that users have them, with OpenJDK as the oracle."""

import random
import resource
import shutil
import struct
import subprocess
import zipfile

import pytest

from harness import BAREBEAN, barebean, compile_java, java, make_jar, run

MANIFEST = "Manifest-Version: 1.0\r\nMain-Class: Tool\r\n"


def same_as_java(*arguments, **settings):
    result = barebean("run", "--board", "host-checked", *arguments, **settings).check()
    assert (result.stdout, result.stderr) == (java(*arguments, **settings).check().stdout, "")
    return result.stdout


def test_a_jar_with_and_without_the_option(tool, tmp_path):
    jar = make_jar(tmp_path / "my tool é.jar", tool, manifest=MANIFEST)
    assert same_as_java("-jar", jar, "print", "a") == barebean("run", jar, "print", "a").check().stdout


@pytest.mark.parametrize("end", ["\r\n", "\n", "\r"])
def test_wrapped_manifest_lines_and_class_path(tool, tmp_path, end):
    (tmp_path / "my lib").mkdir()
    make_jar(tmp_path / "my lib" / "tool.jar", tool, manifest="Class-Path: ../app.jar ../data/\n")
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "note.txt").write_text("from a folder\n")
    lines = ["Manifest-Version: 1.0", "Class-Path: absent.jar my%20l", " ib/tool.jar", "main-class: To", " ol", "",
             "Name: x", "Main-Class: Other", ""]
    jar = make_jar(tmp_path / "app.jar", manifest=end.join(lines))
    assert same_as_java("-jar", jar, "resource", "note.txt") == "from a folder\n"


def test_order_wildcards_and_missing_elements(tool, tmp_path):
    (tmp_path / "lib").mkdir()
    make_jar(tmp_path / "first.jar", {"a.txt": "first\n"}, compression=zipfile.ZIP_STORED)
    make_jar(tmp_path / "lib" / "second.JAR", tool, {"a.txt": "second\n", "données/é€.txt": "accents\n"})
    make_jar(tmp_path / "lib" / "third.zip", {"c.txt": "third\n"})
    assert same_as_java("-cp", "absent:first.jar:lib/*", "Tool", "resource", "a.txt", "données/é€.txt", "c.txt",
                        cwd=tmp_path) == "first\naccents\nabsent\n"


def test_default_class_path(tool, tmp_path):
    shutil.copytree(tool, tmp_path, dirs_exist_ok=True)
    (tmp_path / "loop").symlink_to(tmp_path)
    assert same_as_java("Tool", "print", "a", cwd=tmp_path) == "1 [a]\n"
    assert same_as_java("Tool", "print", "a", env={"CLASSPATH": str(tool)}) == "1 [a]\n"


@pytest.mark.parametrize("declared, expected", [("true", "11\n"), ("false", "base\n")])
def test_multi_release(tool, tmp_path, declared, expected):
    versions = {f"META-INF/versions/{release}/v.txt": f"{release}\n" for release in (8, 9, 11, 99)}
    jar = make_jar(tmp_path / "app.jar", tool, {"v.txt": "base\n", "module-info.class": b"\xca\xfe"}, versions,
                   manifest=f"{MANIFEST}Multi-Release: {declared}\r\n")
    assert same_as_java("-jar", jar, "resource", "v.txt") == expected


def test_zip64(tool, tmp_path):
    many = {f"empty/{index}/": "" for index in range(66000)}
    jar = make_jar(tmp_path / "app.jar", many, tool, manifest=MANIFEST, compression=zipfile.ZIP_STORED)
    assert b"PK\x06\x06" in jar.read_bytes()[-200:]
    assert same_as_java("-jar", jar, "print", "a") == "1 [a]\n"


def test_a_launcher_script_before_the_jar(tool, tmp_path):
    jar = make_jar(tmp_path / "app.jar", tool, manifest=MANIFEST)
    jar.write_bytes(b'#!/bin/sh\nexec java -jar "$0" "$@"\n' + jar.read_bytes())
    assert same_as_java("-jar", jar, "print", "a") == "1 [a]\n"


def test_a_signed_jar_from_the_jdk(tool, tmp_path):
    jar, store = tmp_path / "app.jar", ["-keystore", tmp_path / "keys", "-storepass", "for-tests"]
    run("jar", "--create", "--file", jar, "--main-class", "Tool", "-C", tool, ".").check()
    run("keytool", "-genkeypair", "-keyalg", "EC", "-alias", "test", "-dname", "CN=test", *store).check()
    run("jarsigner", *store, jar, "test").check()
    assert same_as_java("-jar", jar, "print", "a") == "1 [a]\n"


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize("options", [[], ["--sealed"]])
def test_a_fat_jar_with_a_library_and_repeated_entries(tmp_path, options):
    library = "/usr/share/java/commons-codec.jar"
    classes = compile_java({"Main.java": """
        public class Main {
            public static void main(String[] args) throws Exception {
                byte[] bytes = Main.class.getResourceAsStream("/NOTICE").readAllBytes();
                System.out.println(org.apache.commons.codec.binary.Hex.encodeHex(bytes));
            }
        }"""}, class_path=[library])
    jar = make_jar(tmp_path / "all.jar", classes, {"NOTICE": "a", "module-info.class": b"\xca\xfe"},
                   manifest="Main-Class: Main\r\n")
    with zipfile.ZipFile(jar, "a") as fat, zipfile.ZipFile(library) as merged:
        for name in merged.namelist():
            if name != "META-INF/MANIFEST.MF":
                fat.writestr(name, merged.read(name))
        fat.writestr("NOTICE", "b")
    assert barebean("run", *options, "-jar", jar).check().stdout == java("-jar", jar).check().stdout == "62\n"


def test_services_of_several_jars(tmp_path):
    classes = compile_java({"Main.java": """
        public class Main {
            public static class One implements Runnable { public void run() { System.out.println(1); } }
            public static class Two implements Runnable { public void run() { System.out.println(2); } }
            public static void main(String[] args) {
                java.util.ServiceLoader.load(Runnable.class).forEach(Runnable::run);
            }
        }"""})
    jars = [make_jar(tmp_path / f"{name}.jar", {"META-INF/services/java.lang.Runnable": f"Main${name}\r\n"})
            for name in ("Two", "One")]
    class_path = ":".join(map(str, [classes, *jars]))
    assert same_as_java("-cp", class_path, "Main") == "2\n1\n"
    assert barebean("run", "--sealed", "-cp", class_path, "Main").check().stdout == "2\n1\n"


def damage_contents(data):
    middle = data.index(b"Tool.class") + 200
    return data[:middle] + bytes(8) + data[middle + 8:]


@pytest.mark.parametrize("damage, message", [
    (lambda data: b"", "is not a valid JAR"),
    (lambda data: b"<html>Not found</html>", "is not a valid JAR"),
    (lambda data: data[:len(data) // 2], "is not a valid JAR"),
    (damage_contents, "is damaged: cannot unpack Tool.class"),
])
def test_damaged_jar(tool, tmp_path, damage, message):
    jar = make_jar(tmp_path / "app.jar", tool, manifest=MANIFEST)
    jar.write_bytes(damage(jar.read_bytes()))
    result = barebean("run", jar)
    assert result.status == 1 and result.stderr.count("\n") == 1 and f"{jar} {message}" in result.stderr


def test_jar_without_its_main_class(tool, tmp_path):
    assert "has no Main-Class" in barebean("run", make_jar(tmp_path / "a.jar", tool)).stderr
    assert "which the manifest of" in barebean("run", make_jar(tmp_path / "b.jar", manifest=MANIFEST)).stderr


@pytest.mark.parametrize("honest, message", [(True, "over the limit of"), (False, "is damaged")])
def test_zip_bomb_is_refused_in_little_memory(tmp_path, honest, message):
    size = 200 << 20
    with zipfile.ZipFile(tmp_path / "bomb.jar", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as jar:
        jar.writestr("Main.class", bytes(size))
    if not honest:
        data = (tmp_path / "bomb.jar").read_bytes()
        (tmp_path / "bomb.jar").write_bytes(data.replace(struct.pack("<I", size), struct.pack("<I", 1000)))
    result = subprocess.run([BAREBEAN, "build", "-o", "a.bin", "-cp", "bomb.jar", "Main"], cwd=tmp_path, timeout=60,
                            capture_output=True, text=True,
                            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (size // 2, size // 2)))
    assert result.returncode == 1 and message in result.stderr


READER = {"Reader.java": """
    public class Reader {
        public static void main(String[] args) throws Exception {
            for (String name : new String[] {"named.txt", "level" + args.length + ".map", args[0]}) {
                System.out.println(Reader.class.getResourceAsStream(name) != null);
            }
        }
    }"""}


@pytest.mark.parametrize("options", [[], ["--sealed"]])
def test_what_nothing_names_is_left_out_of_a_full_flash(tmp_path, options):
    filler = random.Random(1).randbytes(1 << 20)
    jar = make_jar(tmp_path / "app.jar", compile_java(READER),
                   {"named.txt": "a", "level1.map": "b", "other.txt": "c", "large.dat": filler, "Large.class": filler})
    command = ["run", "--board", "netduinoplus2", *options, "-cp", jar]
    result = barebean(*command, "Reader", "other.txt")
    assert (result.status, result.stdout.split()) == (1, ["true", "true"])
    note, error = result.stderr.splitlines()[:2]
    assert "left out" in note and "2 resources" in note and error.endswith("add --keep '/other.txt'")
    for pattern in ("/oth*.txt", "other.txt"):
        assert barebean(*command, "--keep", pattern, "Reader", "other.txt").check().stdout.split() == ["true"] * 3


def test_named_classes_that_nothing_reaches_are_left_out_of_a_full_flash(tmp_path):
    texts = "".join(f'static final String T{n} = "{chr(97 + n) * 60000}";' for n in range(5))
    classes = compile_java({"Main.java": f"""
        class Large {{ {texts} static void use() {{}} }}
        class Small {{ static int used() {{ return 7; }} static void unused() {{ Large.use(); }} }}
        public class Main {{ public static void main(String[] a) {{ System.out.print(Small.used()); }} }}"""})
    command = ["run", "--board", "netduinoplus2", "-cp", classes]
    result = barebean(*command, "Main").check()
    assert result.stdout == "7" and "left out 1 classes and 0 resources that nothing reaches" in result.stderr
    refused = barebean("build", "-o", tmp_path / "a.bba", *command[1:], "--keep", "Large", "Main")
    assert refused.status == 1 and "Largest: Large.class" in refused.stderr


@pytest.mark.parametrize("options", [[], ["--sealed"]])
def test_application_too_large(tmp_path, options):
    jar = make_jar(tmp_path / "app.jar", compile_java(READER), {"named.txt": bytes(1 << 20)})
    result = barebean("run", "--board", "lm3s6965evb", *options, "-cp", jar, "Reader")
    assert result.status == 1 and result.stderr.count("\n") == 1
    assert "bytes too large for lm3s6965evb" in result.stderr and "Largest: named.txt (1048576)" in result.stderr
