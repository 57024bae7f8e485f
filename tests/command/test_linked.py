"""--linked as a user gives it, the module that the command chooses by itself, and linking a .bba again. The files
in version-2 are never written again."""

import os
import re
import shutil
import struct
from pathlib import Path

import pytest

from harness import ROOT, barebean, compile_java, java, make_jar, run
from harness.archive import for_other_firmware, originals, resources
from harness.wired import Qemu

KEPT = Path(__file__).parent / "version-2"
KEPT_OUTPUT = "€\n😀\n110\njava.util.Stack\n"


@pytest.fixture
def key(tmp_path):
    run("openssl", "genpkey", "-algorithm", "ed25519", "-out", tmp_path / "key.pem").check()
    return tmp_path / "key.pem"


def program(body, members=""):
    source = f"public class Main {{ {members} public static void main(String[] a) throws Exception {{ {body} }} }}"
    return ["-cp", compile_java({"Main.java": source}), "Main"]


def padded(size):
    """A program whose class file has about this many bytes, nearly all in methods that never run."""
    methods = "".join(f'static String m{i}() {{ return "{i:03}{"x" * 950}"; }}' for i in range(size // 1000))
    return program('System.out.println("<ran>");', methods)


def method_area(result):
    return int(re.search(r"method area (\d+)", result.check().stdout)[1])


@pytest.mark.parametrize("board, options", [("microbit", []), ("mps2-an385", ["--aot"])])
def test_no_c_toolchain_is_needed(tool, tmp_path, key, board, options):
    (tmp_path / "bin").mkdir()
    for name in ("qemu-system-arm", "timeout"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    settings = {"env": {"PATH": str(tmp_path / "bin")}, "cwd": tmp_path}
    linked = ["--board", board, "--linked", *options, "-cp", tool, "Tool", "print", "é"]
    assert barebean("run", "--sealed", *linked[-5:], **settings).status == 1
    assert barebean("run", *linked, **settings).check().stdout == "1 [é]\n"
    barebean("build", "-o", "a.hex", *linked, **settings).check()
    barebean("sign", "--key", key, "-o", "a.bba", *linked, **settings).check()
    for arguments in (["a.hex"], ["--board", board, "--trust", key, "a.bba"]):
        result = barebean("run", *arguments, **settings).check()
        assert (result.stdout, result.stderr) == ("1 [é]\n", "")
    if board == "microbit":
        assert "write_image" in barebean("flash", "--dry-run", *linked, **settings).check().stdout


@pytest.mark.parametrize("options, note", [
    (["--board", "stm32vldiscovery"], "so the image is sealed"),
    (["--board", "microbit", "--tailor"], "so the firmware is not tailored"),
])
def test_what_it_cannot_add_to_is_said(tool, options, note):
    result = barebean("run", "--linked", *options, "-cp", tool, "Tool", "print", "a").check()
    assert result.stdout == "1 [a]\n" and note in result.stderr


@pytest.mark.parametrize("arguments, message", [
    ("run --linked --sealed Tool", "give one of them"),
    ("run --linked --aot --board microbit Tool", "has no room to run compiled code"),
    ("size --linked Tool", "'barebean build --linked' prints"),
    ("run --linked a.elf", "is a built image"),
    ("sign --linked --key key.pem a.bba", "needs its board"),
])
def test_mistakes(tool, arguments, message):
    result = barebean(*arguments.split(), cwd=tool)
    assert result.status != 0 and message in result.stderr


def test_references_that_cannot_be_linked_are_reported(tmp_path):
    arguments = program("if (a.length > 0) new java.awt.Frame();")
    result = barebean("build", "--linked", "-o", tmp_path / "a.bba", *arguments).check()
    assert "could not be linked" in result.stderr and "java.awt.Frame" in result.stderr


@pytest.mark.parametrize("size, output, room", [(30000, "a.elf", "microbit has room for 24576"),
                                                (15000, "a.bba", "a slot of microbit has room for 12248")])
def test_class_files_that_do_not_fit_are_linked(tmp_path, size, output, room):
    result = barebean("build", "--board", "microbit", "-o", tmp_path / output, *padded(size)).check()
    assert re.fullmatch(rf"barebean: as class files .*, and {room}; so it is linked, as with --linked\n", result.stderr)
    assert "tailored" not in result.stdout
    assert barebean("run", "--board", "microbit", tmp_path / output).check().stdout == "<ran>\n"


def test_class_files_that_fit_stay(tmp_path):
    assert barebean("build", "--board", "microbit", "-o", tmp_path / "a.elf", *padded(15000)).check().stderr == ""


def test_deploy_links_what_is_too_large_for_a_slot(tmp_path):
    barebean("build", "--board", "microbit", "-o", tmp_path / "a.elf", *program('System.out.println("old");')).check()
    barebean("build", "--board", "host", "-o", tmp_path / "a.bba", *padded(15000)).check()
    with Qemu("microbit", tmp_path / "a.elf") as board:
        board.expect("old")
        for arguments in (padded(15000), [tmp_path / "a.bba"]):
            assert "so it is linked" in barebean("deploy", "--port", board.port, *arguments).check().stderr
            board.expect("<ran>")


def test_the_method_area_fits_the_statics(tmp_path):
    def build(count, *options):
        fields = "".join(f"static long f{i};" for i in range(count))
        body = "".join(f"f{i} += a.length; sum += f{i};" for i in range(count))
        arguments = program(f"long sum = 0; {body} System.out.println(sum);", fields)
        return barebean("build", "--board", "lm3s6965evb", "-o", tmp_path / "a.bba", *options, *arguments, "x")

    assert method_area(build(1)) == 24 * 1024
    assert method_area(build(1, "--linked")) == 4 * 1024
    assert method_area(build(1, "--linked", "-XX:MaxMetaspaceSize=9k")) == 9 * 1024
    assert "need -XX:MaxMetaspaceSize=3k or more" in build(300, "--linked", "-XX:MaxMetaspaceSize=2k").stderr
    assert method_area(build(300, "--linked")) == 6 * 1024
    assert barebean("run", "--board", "lm3s6965evb", tmp_path / "a.bba").check().stdout == "300\n"


def test_the_tables_of_locales_go_with_it(tmp_path):
    arguments = program('System.out.println(String.format(java.util.Locale.GERMANY, "%,d", 1234567));')
    barebean("build", "--linked", "-o", tmp_path / "a.bba", *arguments).check()
    for board in ("mps2-an385", "host"):
        assert barebean("run", "--board", board, tmp_path / "a.bba").check().stdout == java(*arguments).stdout


def test_compiled_c_is_kept_for_boards_with_the_same_core(tmp_path):
    arguments = program("System.out.println(twice(21));", "static native int twice(int n);")
    (tmp_path / "a.c").write_text("/* secret */ int32_t native_Main_twice(int32_t n) { return 2 * n; }")
    barebean("build", "--linked", "--native", "a.c", "-o", "a.bba", *arguments, cwd=tmp_path).check()
    (tmp_path / "a.c").unlink()
    kept = originals((tmp_path / "a.bba").read_bytes())
    assert resources(kept)["/native"].startswith(b"\x7fELF") and b"secret" not in kept
    assert barebean("run", "--board", "lm3s6965evb", tmp_path / "a.bba").check().stdout == "42\n"
    result = barebean("run", "--board", "microbit", tmp_path / "a.bba")
    assert result.status == 1 and "compiled for the core m3, and microbit has m0" in result.stderr


@pytest.mark.parametrize("first, second, options", [
    ("microbit", "lm3s6965evb", ["--linked"]),
    ("mps2-an385", "netduinoplus2", ["--linked", "--aot=Kept#*"]),
    ("host", "lm3s6965evb", []),
    ("lm3s6965evb", "pico", []),
])
def test_packing_again_gives_what_building_again_would(tmp_path, first, second, options):
    jar = make_jar(tmp_path / "a.jar", compile_java(KEPT / "Kept.java"), {"note.txt": "n"})
    arguments = [*options, "--keep", "java.util.Stack", "-Dnote=€", "-cp", jar, "Kept", "😀", "java.util.Stack"]
    for board in (first, second):
        barebean("build", "--board", board, "-o", f"{board}.bba", *arguments, cwd=tmp_path).check()
    barebean("build", "--board", second, "-o", "again.bba", f"{first}.bba", cwd=tmp_path).check()
    assert (tmp_path / "again.bba").read_bytes() == (tmp_path / f"{second}.bba").read_bytes()
    assert barebean("run", "--board", second, tmp_path / "again.bba").check().stdout == KEPT_OUTPUT


def test_an_archive_of_class_files_can_be_linked(tool, tmp_path):
    barebean("build", "-o", "files.bba", "-cp", tool, "Tool", "print", "a", cwd=tmp_path).check()
    barebean("build", "--linked", "-o", "first.bba", "-cp", tool, "Tool", "print", "a", cwd=tmp_path).check()
    barebean("build", "--linked", "-o", "again.bba", "files.bba", cwd=tmp_path).check()
    assert (tmp_path / "again.bba").read_bytes() == (tmp_path / "first.bba").read_bytes()


def test_an_archive_for_any_whole_library_gets_the_details_that_a_firmware_lacks(tmp_path):
    arguments = program("System.out.println(java.util.ArrayList.class.getGenericSuperclass());")
    barebean("build", "--board", "host", "-o", tmp_path / "a.bba", *arguments).check()
    assert barebean("run", "--board", "pico", tmp_path / "a.bba").check().stdout == java(*arguments).stdout


def test_a_change_to_any_byte_is_refused(tmp_path):
    path = tmp_path / "a.bba"
    barebean("build", "--board", "host", "--linked", "-o", path, *program("")).check()
    data = path.read_bytes()
    for offset in range(len(data)):
        path.write_bytes(data[:offset] + bytes([data[offset] ^ 1]) + data[offset + 1:])
        assert barebean("size", path).status == 1, offset
    for damaged, cause in ((data[:-1], "cut short"), (data[:struct.unpack_from("<I", data, 12)[0]], "cut short"),
                           (data + b"\n", "1 bytes follow its end")):
        path.write_bytes(damaged)
        assert cause in barebean("size", path).stderr


@pytest.mark.parametrize("name", ["linked.bba", "files.bba"])
@pytest.mark.parametrize("board", ["microbit", "host-checked"])
def test_an_archive_of_version_2(name, board):
    assert barebean("run", "--board", board, KEPT / name).check().stdout == KEPT_OUTPUT


def test_a_module_for_an_earlier_build_is_linked_again(tmp_path):
    (tmp_path / "a.bba").write_bytes(for_other_firmware((KEPT / "files.bba").read_bytes()))
    result = barebean("flash", "--dry-run", "--board", "microbit", "-o", "a.hex", "a.bba", cwd=tmp_path).check()
    assert "was built for other firmware, so it is packed again" in result.stderr
    assert barebean("run", tmp_path / "a.hex").check().stdout == KEPT_OUTPUT


@pytest.mark.parametrize("archive, public, output", [
    (KEPT / "linked.bba", KEPT / "key.pub", KEPT_OUTPUT),
    (KEPT.parent / "version-1" / "signed-carrier.bba", KEPT.parent / "version-1" / "signed-carrier.pub", "€\n😀\n"),
], ids=["version-2", "version-1"])
def test_linking_a_signed_archive_again_asks_for_the_key(tmp_path, key, archive, public, output):
    board = ["--board", "lm3s6965evb"]
    for command in (["run", "--trust", public], ["build", "--trust", public, "-o", "a.elf"], ["build", "-o", "a.bba"]):
        result = barebean(*command, *board, archive, cwd=tmp_path)
        assert (result.status, result.stdout) == (1, "") and "give the private key with --key" in result.stderr
    assert os.listdir(tmp_path) == ["key.pem"]
    barebean("sign", *board, "--key", key, "-o", tmp_path / "a.bba", archive).check()
    result = barebean("run", *board, "--trust", key, tmp_path / "a.bba").check()
    assert (result.stdout, result.stderr) == (output, "")


def test_the_plug_in_example_fits_tailored_firmware(tmp_path):
    example = ROOT / "examples" / "plugin"
    (tmp_path / "folder").mkdir()
    make_jar(tmp_path / "folder" / "blinker.jar", compile_java(example / "guest" / "Blinker.java"))
    result = barebean("run", "--board", "lm3s6965evb", "--scenario", example / "plugin.scenario",
                      "-cp", f"{compile_java(example / 'Host.java')}:{tmp_path / 'folder'}", "Host").check()
    assert re.search(r"access denied.*The host goes on", result.stdout, re.DOTALL)


def test_a_full_method_area_names_it():
    arguments = program("".join(f"new C{i}();" for i in range(90)),
                        "".join(f"static class C{i} {{}}" for i in range(90)))
    small = ["run", "--board", "lm3s6965evb", "-XX:MaxMetaspaceSize=3k"]
    result = barebean(*small, *arguments)
    assert result.status == 1 and "Metaspace" in result.stderr and "--linked" in result.stderr.splitlines()[-1]
    assert barebean(*small, "--linked", *arguments).check().stderr == ""
