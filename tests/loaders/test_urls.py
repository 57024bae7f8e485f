"""URLClassLoader over folders and JARs in flash, and over a handler of the program's own."""

import io
import shutil
import zipfile
from pathlib import Path

import pytest
from harness import BUILD, barebean, compile_java, java, make_jar, run

PLUGIN = {"acme/Plugin.java": """
package acme;
public class Plugin {
    static {
        try {
            String text = new String(Plugin.class.getResourceAsStream("caf\\u00e9 100%.txt").readAllBytes());
            System.out.println(Helper.first(text));
        } catch (java.io.IOException e) { throw new Error(e); }
    }
}
class Helper {
    static String first(String text) {
        java.util.StringTokenizer words = new java.util.StringTokenizer(text);
        return words.nextToken().concat(String.valueOf(words.countTokens()));
    }
}"""}
RESOURCE = {"acme/café 100%.txt": "many words " * 40}
GREETING = "many79\nnull\n"


@pytest.fixture
def folder(tmp_path):
    """The host application, to put plug-ins beside."""
    return Path(shutil.copytree(compile_java(Path(__file__).with_name("Plugins.java")), tmp_path / "the app"))


def plugin_jar(path, **settings):
    return make_jar(path, compile_java(PLUGIN), RESOURCE, **settings)


def unpack(jar, folder):
    with zipfile.ZipFile(jar) as contents:
        contents.extractall(folder)
    return folder


def run_plugins(board, folder, *places):
    keep = [f"--keep={place.removeprefix('own:').strip('/')}*" for place in places]
    return barebean("run", "--board", board, *keep, "-cp", folder, "Plugins", *places).check()


def assert_like_openjdk(board, folder, *places):
    expected = java("-cp", folder, "Plugins", *places).check().stdout
    assert run_plugins(board, folder, *places).stdout == expected
    return expected


@pytest.mark.parametrize("board", ["mps2-an385", "host-checked"])
def test_folders_and_jars_as_tools_write_them(board, folder, tmp_path):
    unpacked = unpack(plugin_jar(folder / "deflated.jar"), folder / "un packed")
    stored = plugin_jar(folder / "stored é.jar", compression=zipfile.ZIP_STORED)
    run("jar", "--create", "--file", folder / "tool.jar", "-C", unpacked, ".").check()
    (folder / "script.jar").write_bytes(b"#!/bin/sh\nexit\n" + stored.read_bytes())
    with zipfile.ZipFile(plugin_jar(folder / "comment.jar"), "a") as commented:
        commented.comment = b"a comment " * 20
    places = ["un packed/", "deflated.jar", "stored é.jar", "tool.jar", "script.jar", "comment.jar"]
    assert assert_like_openjdk(board, folder, *places) == GREETING * len(places)


@pytest.mark.parametrize("limit", ["ZIP64_LIMIT", "ZIP_FILECOUNT_LIMIT"])
def test_zip64(folder, monkeypatch, limit):
    """With a limit lowered, the writer widens every size and offset, or only the end record."""
    monkeypatch.setattr(zipfile, limit, 1)
    wide = plugin_jar(folder / "wide.jar").read_bytes()
    assert b"PK\x06\x06" in wide
    plugin_jar(folder / "stored.jar", compression=zipfile.ZIP_STORED)
    assert assert_like_openjdk("host", folder, "wide.jar", "stored.jar") == GREETING * 2


def test_multi_release(folder):
    versions = {f"META-INF/versions/{release}/{name}": f"from{release} x"
                for release in (9, 11, 10, 21) for name in RESOURCE}
    for declared in ("TRUE", "false"):
        make_jar(folder / f"{declared}.jar", compile_java(PLUGIN), RESOURCE, versions,
                 manifest=f"Manifest-Version: 1.0\r\nMulti-Release: {declared}\r\n")
    assert assert_like_openjdk("host", folder, "TRUE.jar", "false.jar") == "from111\nnull\n" + GREETING


def test_a_manifest_names_more_jars(folder):
    plugin_jar(folder / "first-library.jar")
    make_jar(folder / "first.jar", manifest="Manifest-Version: 1.0\r\nclass-path: first.jar none.jar first-li\r\n"
                                            " brary.jar\r\n\r\n")
    assert assert_like_openjdk("host", folder, "first.jar") == GREETING


def test_a_handler_of_the_programs_own(folder):
    unpack(make_jar(io.BytesIO(), compile_java(PLUGIN), {"acme/caf%c3%a9%20100%25.txt": "many words " * 40}),
           folder / "served")
    assert assert_like_openjdk("host", folder, "own:/served/") == GREETING
    # OpenJDK reaches a JAR only through a handler that the factory gives.
    plugin_jar(folder / "a.jar")
    assert run_plugins("host", folder, "own:/a.jar").stdout == GREETING


def test_library_classes_are_linked_for_a_class_that_is_a_resource(tmp_path):
    assert "java/util/Stack\n" not in (BUILD / "lib/barebean/boards/lm3s6965evb/resident.txt").read_text()
    plugin = compile_java({"Extra.java": """
public class Extra { static { System.out.println(new java.util.Stack<String>().empty()); } }"""})
    host = compile_java({"Main.java": """
public class Main extends ClassLoader {
    public static void main(String[] arguments) throws Exception {
        byte[] bytes = getSystemResourceAsStream("plugins/first.class").readAllBytes();
        Main loader = new Main();
        loader.defineClass(null, bytes, 0, bytes.length);
        Class.forName("Extra", true, loader);
    }
}"""})
    jar = make_jar(tmp_path / "app.jar", host, {"plugins/first.class": (plugin / "Extra.class").read_bytes()})
    assert barebean("run", "--board", "lm3s6965evb", "-cp", jar, "Main").check().stdout == "true\n"


@pytest.mark.parametrize("board", ["netduinoplus2", "lm3s6965evb"])
def test_a_small_board_has_the_library_classes_for_a_jar_in_flash(board, folder):
    plugin_jar(folder / "a.jar")
    assert run_plugins(board, folder, "a.jar").stdout == GREETING


def test_an_unreadable_jar_is_the_cause_of_the_missing_class(folder):
    whole = plugin_jar(folder / "whole.jar").read_bytes()
    (folder / "short.jar").write_bytes(whole[:-30])
    (folder / "empty.jar").write_bytes(b"")
    at = whole.index(b"acme/Plugin.class") + 60
    (folder / "flipped.jar").write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1:])
    plugin_jar(folder / "bzip.jar", compression=zipfile.ZIP_BZIP2)
    result = run_plugins("host-checked", folder, "short.jar", "empty.jar", "flipped.jar", "bzip.jar")
    assert result.stdout == "java.lang.ClassNotFoundException: acme.Plugin\n" * 4
    assert [line.removeprefix("java.util.zip.ZipException: file:/") for line in result.stderr.splitlines()] == [
        "short.jar is not a JAR, or is cut short",
        "empty.jar is not a JAR, or is cut short",
        "flipped.jar has damage in acme/Plugin.class",
        "bzip.jar has acme/Plugin.class encrypted, or packed by another method than deflate",
    ]
