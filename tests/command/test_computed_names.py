"""What a program finds by a name that no analysis sees survives the command's own choices: packing an archive again,
and linking class files that do not fit."""

from pathlib import Path

import pytest

from harness import barebean, compile_java, java, make_jar, run

KEPT = Path(__file__).parent / "version-1"


@pytest.mark.parametrize("name, board, output", [
    ("finder", "microbit", "java.util.StringTokenizer\nSpare\n"),  # --keep java.util.StringTokenizer --keep Spare
    ("reflector", "netduinoplus2", "false\n"),  # --keep for AtomicBoolean#<init> and AtomicBoolean#get
    ("definer", "netduinoplus2", "42\n"),  # --keep for LongAdder; the argument is Guest's class file
])
@pytest.mark.parametrize("options", [[], ["--linked"]], ids=["files", "linked"])
def test_the_keep_of_an_archive_of_version_1_is_recovered(tmp_path, name, board, output, options):
    barebean("build", "--board", board, *options, "-o", tmp_path / "a.bba", KEPT / f"{name}.bba").check()
    for target in (board, "stm32f4discovery" if board == "netduinoplus2" else "lm3s6965evb"):
        assert barebean("run", "--board", target, tmp_path / "a.bba").check().stdout == output


def test_signing_such_an_archive_alone_says_that_it_must_be_linked(tmp_path):
    run("openssl", "genpkey", "-algorithm", "ed25519", "-out", tmp_path / "key.pem").check()
    result = barebean("sign", "--key", "key.pem", "-o", "a.bba", KEPT / "carrier.bba", cwd=tmp_path).check()
    assert "--board NAME links it" in result.stderr
    assert "without its signature" in barebean("run", "--board", "microbit", tmp_path / "a.bba").check().stderr


def application(body, ballast):
    """Main runs the body. `ballast` is a member of a class that it names, with # for a number from 0 to 29."""
    return compile_java({
        "Main.java": f"""public class Main {{
            public static void main(String[] a) throws Exception {{ Ballast.use(); {body} }} }}""",
        "Ballast.java": f"""class Ballast {{
            static void use() {{}} {"".join(ballast.replace("#", str(i)) for i in range(30))} }}""",
        "Found.java": 'public class Found { static { System.out.println("found"); } }',
    })


# The first takes room only in a class file, and the second in any module that keeps the method.
GENERIC = f"static <{'T' * 1000}#> void m#() {{}}"
LITERAL = f'static String m#() {{ return "#{"x" * 1000}"; }}'


@pytest.mark.parametrize("ballast, output, said", [
    (GENERIC, "a.elf", "so it is linked, as with --linked\n"),
    (GENERIC, "a.bba", "so it is linked, as with --linked\n"),
    (LITERAL, "a.elf", "The firmware is tailored"),
], ids=["image", "archive", "tailored"])
def test_a_class_is_still_found(tmp_path, ballast, output, said):
    arguments = ["-cp", application("Class.forName(a[0]);", ballast), "Main", "Found"]
    result = barebean("build", "--board", "microbit", "-o", tmp_path / output, *arguments).check()
    assert said in result.stdout + result.stderr
    assert barebean("run", "--board", "microbit", tmp_path / output).check().stdout == java(*arguments).stdout


def test_a_module_that_must_leave_something_out_says_so(tmp_path):
    arguments = ["--board", "microbit", "-o", tmp_path / "a.bba", "-cp", application("Class.forName(a[0]);", LITERAL)]
    assert "computed name is left out, unless --keep" in barebean("build", *arguments, "Main", "Found").check().stderr
    assert "add --keep 'Found'" in barebean("run", "--board", "microbit", tmp_path / "a.bba").stderr


def test_a_member_is_still_found(tmp_path):
    body = 'Object o = new Ballast(); System.out.println(o.getClass().getDeclaredMethod(a[0]).invoke(null));'
    ballast = f"static <{'T' * 5000}#> int m#() {{ return #; }}"
    jar = make_jar(tmp_path / "library.jar", application(body, ballast))
    main = make_jar(tmp_path / "main.jar", {"Main.class": (application(body, ballast) / "Main.class").read_bytes()})
    board, arguments = ["--board", "netduinoplus2"], ["-cp", f"{main}:{jar}", "Main", "m7"]
    assert "add --keep" in barebean("run", *board, "--linked", *arguments).stderr
    assert "so it is linked" in barebean("build", *board, "-o", tmp_path / "a.bba", *arguments).check().stderr
    assert barebean("run", *board, tmp_path / "a.bba").check().stdout == java(*arguments).stdout


def test_a_resource_is_still_found(tmp_path):
    classes = application("System.out.println(Main.class.getResourceAsStream(a[0]).read());", GENERIC)
    arguments = ["-cp", make_jar(tmp_path / "a.jar", classes, {"META-INF/note": "n"}), "Main", "/META-INF/note"]
    result = barebean("run", "--board", "microbit", *arguments).check()
    assert result.stdout == java(*arguments).stdout and "so it is linked" in result.stderr


def test_a_class_file_that_is_kept_as_a_resource_stays_one(tmp_path):
    classes = application("System.out.println(Main.class.getResourceAsStream(a[0]).read());", "")
    barebean("build", "--board", "host", "--linked", "--keep", "/Found.class", "-o", tmp_path / "a.bba",
             "-cp", classes, "Main", "Found.class").check()
    assert barebean("run", "--board", "mps2-an385", tmp_path / "a.bba").check().stdout == "202\n"
