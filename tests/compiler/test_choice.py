"""What --aot chooses to compile, by its estimate and by a profile. Times are counts of instructions."""

import re
from pathlib import Path

import pytest

from harness import barebean, compile_java, java, run

COLD = {"start", "thrown"}


@pytest.fixture(scope="module")
def program():
    return ["-cp", compile_java(Path(__file__).with_name("Chosen.java")), "Chosen"]


@pytest.fixture(scope="module")
def expected(program):
    return {name: checksum for name, checksum, _ in map(str.split, java(*program).stdout.splitlines())}


@pytest.fixture(scope="module")
def profile(program, tmp_path_factory):
    path = tmp_path_factory.mktemp("profile") / "mes piles é.folded"
    assert barebean("run", "--sealed", f"--profile={path}", *program).status == 1
    return path


def times(expected, *arguments):
    result = barebean("run", "--count", *arguments)
    rows = [line.split() for line in result.stdout.splitlines()]
    assert {name: checksum for name, checksum, _ in rows} == expected
    assert result.status == 1 and "IllegalArgumentException: the end" in result.stderr
    return {name: int(count) for name, _, count in rows if name not in COLD}


@pytest.fixture(scope="module")
def best(program, expected):
    return times(expected, "--aot=**", *program)


def slower(actual, best):
    return {name: (count, best[name]) for name, count in actual.items() if count > 1.5 * best[name]}


def build(path, *arguments):
    return barebean("build", "-o", path, *arguments).check()


def compiled_in(image):
    return set(re.findall(r" java_(\w+?)_\d+(?:_loop_\d+)?$", run("arm-none-eabi-nm", image).check().stdout, re.M))


def flash_of(tmp_path, *arguments):
    build(tmp_path / "sized.bin", *arguments)
    return (tmp_path / "sized.bin").stat().st_size


def test_the_estimate_compiles_what_may_be_hot_and_leaves_the_rest(program, expected, best, tmp_path):
    image = tmp_path / "chosen.elf"
    build(image, "--aot", *program)
    assert slower(times(expected, image), best) == {}
    compiled = compiled_in(image)
    assert "Chosen_unused" in compiled
    assert not compiled & {"Chosen_coldSetUp", "Chosen_coldMessage", "Chosen_report"}
    assert [name for name in compiled if re.search("Throwable|Exception|Shutdown", name)] == []


def test_a_named_method_is_compiled_however_cold(program, tmp_path):
    build(tmp_path / "named.elf", "--aot", "--aot=Chosen#coldMessage", *program)
    assert {"Chosen_coldMessage", "Chosen_recursive"} <= compiled_in(tmp_path / "named.elf")


def test_a_method_that_its_callers_inline_has_no_unit(tmp_path):
    classes = compile_java({"Small.java": """class Small {
        static int step(int x) { return x < 0 ? x * 31 + 7 : x * 17 - (x >>> 3); }
        static int depth(int n) { return n < 2 ? n : step(depth(n - 1)) + step(depth(n - 2)); }
        public static void main(String[] a) { System.exit(depth(a.length + 9)); } }"""})
    for option, names in ("--aot", {"Small_depth"}), ("--aot=Small#*", {"Small_depth", "Small_step", "Small_main"}):
        build(tmp_path / "small.elf", option, "-cp", classes, "Small")
        assert {name for name in compiled_in(tmp_path / "small.elf") if name.startswith("Small")} == names


def test_an_image_grows_by_half_at_most_and_its_arithmetic_comes_first(tmp_path):
    calls = "".join(f"x += text.indexOf(names[{step}], x) + names[x & 7].length();" for step in range(8))
    glue = [f"static int glue{n}(int x) {{ {calls} return side(glue{n + 1}(x)); }}" for n in range(120)]
    classes = compile_java({"Broad.java": f"""class Broad {{
        static String text; static String[] names; {' '.join(glue)}
        static int glue{len(glue)}(int x) {{ return mix(x, 9); }}
        static int side(int x) {{ return x < 2 ? x : side(text.indexOf(x)); }}
        static int mix(int x, int n) {{
            for (int i = 0; i < 9; i++) {{ x = x * 31 + (x >>> 7) ^ x << 3; x = x * 17 - (x >>> 5) ^ x << 9; }}
            return n == 0 ? x : mix(x, n - 1);
        }}
        public static void main(String[] a) {{
            names = a; text = a[0];
            for (int i = 0; ; i = glue0(i)) {{ }}
        }} }}"""})
    program = ["-cp", classes, "Broad"]
    interpreted = flash_of(tmp_path, "--sealed", *program)
    assert 1.35 * interpreted < flash_of(tmp_path, "--aot", *program) <= 1.5 * interpreted
    assert flash_of(tmp_path, "--aot=**", *program) > 1.6 * interpreted
    build(tmp_path / "broad.elf", "--aot", *program)
    assert {"Broad_main", "Broad_mix"} <= compiled_in(tmp_path / "broad.elf")


def test_a_profile_compiles_only_what_ran_hot(program, expected, best, profile, tmp_path):
    image = tmp_path / "profiled.elf"
    assert build(image, "--aot-profile", profile, *program).stderr == ""
    assert slower(times(expected, image), best) == {}
    assert "Chosen_unused" not in compiled_in(image)


def test_profiles_add_up(program, profile, tmp_path):
    other = tmp_path / "other.folded"
    other.write_text("Chosen.main;Chosen.unused 2000000\n")
    build(tmp_path / "both.elf", "--aot-profile", profile, f"--aot-profile={other}", *program)
    assert {"Chosen_unused", "Chosen_recursive"} <= compiled_in(tmp_path / "both.elf")


def test_a_linked_archive_keeps_its_profile_for_another_board(program, expected, profile, tmp_path):
    archive = tmp_path / "chosen.bba"
    build(archive, "--board", "mps2-an385", "--linked", "-Xint", "--aot-profile", profile, *program)
    interpreted = times(expected, "--board", "stm32f4discovery", "--linked", "-Xint", *program)
    compiled = times(expected, "--board", "stm32f4discovery", archive)
    assert [name for name in ("initializer", "nested", "recursive", "handler", "last")
            if compiled[name] > interpreted[name] / 2] == []


def test_a_profile_that_an_editor_saved_gives_the_same_image(program, profile, tmp_path):
    saved = tmp_path / "saved.txt"
    saved.write_bytes(b"\xef\xbb\xbf" + profile.read_bytes().replace(b"\n", b" \r\n\r\n").rstrip())
    build(tmp_path / "clean.bin", "--aot-profile", profile, *program)
    build(tmp_path / "saved.bin", "--aot-profile", saved, *program)
    assert (tmp_path / "saved.bin").read_bytes() == (tmp_path / "clean.bin").read_bytes()


def test_a_stale_profile_gives_way_to_the_estimate(program, profile, tmp_path):
    stale = tmp_path / "stale.folded"
    stale.write_text(profile.read_text().replace("Chosen.lambda", "Chosen.renamed"))
    said = build(tmp_path / "stale.bin", "--aot-profile", stale, *program).stderr
    assert "out of date" in said and "Chosen.renamed" in said
    build(tmp_path / "estimated.bin", "--aot", *program)
    assert (tmp_path / "stale.bin").read_bytes() == (tmp_path / "estimated.bin").read_bytes()


@pytest.mark.parametrize("contents, message", [
    (None, "No such file"),
    (b"", "has no samples"),
    (b"\r\nChosen.main 0\r\n", "has no samples"),
    (b"Chosen.main 5\nChosen.main;Chosen.nested\n", "bad.folded:2: this is not a folded stack"),
    (b"Chosen.main -5\n", "bad.folded:1: this is not a folded stack"),
    (b"\xca\xfe\xba\xbe\0\0\0 7", "bad.folded:1: this is not a folded stack"),
    ("Chosen.main 5\n".encode("utf-16"), "bad.folded:1: this is not a folded stack"),
    (b"Other.main;java.lang.String.length 4096\n", "of another program: it has Other.main"),
    (b"[vm] 4096\njava.lang.String.length 4096\n", "no method of this one"),
])
def test_a_wrong_profile_is_refused(program, contents, message, tmp_path):
    path, image = tmp_path / "bad.folded", tmp_path / "never.bin"
    if contents is not None:
        path.write_bytes(contents)
    result = barebean("build", "--aot-profile", path, "-o", image, *program)
    assert result.status == 1 and message in result.stderr and not image.exists()
