"""Open firmware that is linked for one application, whose library classes do not fit the partition."""

import pytest

from harness import barebean, compile_java, java, make_jar, run
from harness.wired import Qemu

PROGRAM = {"Main.java": """
import java.io.*;
public class Main extends ClassLoader {
    public static class Plugin implements Runnable {
        static int[] table = new int[100];
        public void run() { table[1]++; }
    }

    static long reload(byte[] bytes) throws Exception {
        Class<?> type = new Main().defineClass(null, bytes, 0, bytes.length);
        ((Runnable) type.getDeclaredConstructor().newInstance()).run();
        type = null;
        System.gc();
        return Runtime.getRuntime().freeMemory();
    }

    public static void main(String[] arguments) throws Exception {
        byte[] bytes = Main.class.getResourceAsStream("Main$Plugin.class").readAllBytes();
        long first = reload(bytes), last = 0;
        for (int i = 0; i < 200; i++) last = reload(bytes);
        System.out.println(arguments.length > 0 || last >= first);
        bytes[0] = 0;
        try { reload(bytes); } catch (LinkageError e) { System.out.println(e.getClass().getName()); }
    }
}"""}


def build(board, path, *options):
    return barebean("build", "--board", board, "-o", path, *options, "-cp", compile_java(PROGRAM), "Main")


@pytest.mark.parametrize("board", ["lm3s6965evb", "microbit"])
def test_it_loads_and_unloads_classes_on_the_chip(board):
    classes = compile_java(PROGRAM)
    result = barebean("run", "--board", board, "-verbose:class", "-cp", classes, "Main").check()
    lines = result.stdout.splitlines()
    assert "[class,load] Main source: application" in lines and "[class,unload] Main$Plugin" in lines
    assert "source: library" not in result.stdout and result.stderr == ""
    expected = java("-cp", classes, "Main", "desktop").stdout.splitlines()
    assert [line for line in lines if not line.startswith("[class")] == expected


def test_equal_inputs_give_identical_bytes(tmp_path):
    for name in ("a.elf", "b é.elf"):
        assert "tailored" in build("lm3s6965evb", tmp_path / name).check().stdout
    assert (tmp_path / "a.elf").read_bytes() == (tmp_path / "b é.elf").read_bytes()


def test_an_archive_alone_is_refused(tmp_path):
    result = build("lm3s6965evb", tmp_path / "a.bba")
    assert result.status == 1 and "bytes too large" in result.stderr and "Try a whole image" in result.stderr


def test_it_can_be_asked_for(tmp_path):
    classes = compile_java({"Main.java": """class Main { public static void main(String[] a) {
        System.out.println(new java.math.BigInteger("12345678901234567890").pow(2)); } }"""})
    program = ["--board", "netduinoplus2", "-verbose:class", "-cp", classes, "Main"]
    usual, tailored = (barebean("run", *options, *program).check().stdout for options in ([], ["--tailor"]))
    assert "Main source: application" in tailored and tailored == usual
    assert "is tailored" in barebean("build", "-o", tmp_path / "a.hex", "--tailor", *program).check().stdout
    assert str(12345678901234567890 ** 2) in tailored.splitlines()
    for command in (["build", "-o", tmp_path / "a.bba"], ["run", "--watch"]):
        result = barebean(*command, "--tailor", *program)
        assert result.status == 2 and "takes no uploads" in result.stderr


def test_it_keeps_settings_and_ignores_a_request_to_upload(tmp_path):
    classes = compile_java({"Main.java": """
        public class Main {
            public static void main(String[] a) throws Exception {
                int size = Main.class.getResourceAsStream("large.dat").available();
                System.out.println("<" + size + " " + (barebean.Store.get("seen") != null) + ">");
                barebean.Store.put("seen", new byte[1]);
                while (System.in.read() != '!') {}
                System.out.println("<still here>");
            }
        }"""})
    jar = make_jar(tmp_path / "app.jar", classes, {"large.dat": bytes(40_000)})
    barebean("build", "--board", "microbit", "-o", tmp_path / "a.bin", "-cp", jar, "Main").check()
    with Qemu("microbit", tmp_path / "a.bin") as board:
        assert board.expect("<(.*)>") == "40000 false"
        board.write(b"\x10barebean-upload!")
        assert board.expect("<(.*)>") == "still here"
        board.command("system_reset")
        assert board.expect("<(.*)>") == "40000 true"


def test_it_obeys_trust(tmp_path):
    key = tmp_path / "key.pem"
    run("openssl", "genpkey", "-algorithm", "ed25519", "-out", key).check()
    command = ["run", "--board", "lm3s6965evb", "--trust", key, "-cp", compile_java(PROGRAM)]
    assert "signed with the trusted key" in barebean(*command, "Main").stderr
    assert barebean(*command, "--key", key, "Main").check().stdout.startswith("true\n")
