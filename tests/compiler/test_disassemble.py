"""`barebean disassemble`, and what objdump and gdb see of compiled Java."""

import re
from pathlib import Path

import pytest

from harness import barebean, compile_java, run

SOURCE = Path(__file__).with_name("Listed.java")


@pytest.fixture(scope="module")
def program():
    return ["-cp", compile_java(SOURCE), "Listed"]


@pytest.fixture(scope="module")
def image(program, tmp_path_factory):
    path = tmp_path_factory.mktemp("listed") / "listed.elf"
    barebean("build", "--aot=**", "-o", path, *program).check()
    return path


def listing(program, *options):
    return re.sub(r"[ \t]+", " ", barebean("disassemble", *options, *program).check().stdout)


def methods_in(text):
    return re.findall(r"(?m)^(\S.*): \d+ bytes, \d+ slots$", text)


def line_of(text):
    return next(number for number, line in enumerate(SOURCE.read_text("utf-8").splitlines(), 1) if text in line)


def functions_in(text):
    """By symbol, the size and the first word at each offset."""
    return {symbol: (int(size), {int(offset, 16): word for offset, word in re.findall(r"(?m)^ (\w+): (\S+)", body)})
            for symbol, size, body in re.findall(r"(?m)^ (java_\w+): (\d+) bytes of Thumb-2, .*\n((?:.+\n)+)", text)}


def test_the_default_is_what_the_application_can_run(program):
    methods = methods_in(listing(program))
    assert {"Listed.sum(int[])", "Listed.guarded(Object, int)", "Listed.main(String[])"} <= set(methods)
    assert "Listed.unused()" not in methods and all(method.startswith("Listed") for method in methods)


def test_patterns_choose_methods_of_the_library_too(program):
    text = listing(program, "--method", "Listed#s*e", "--method=java.lang.Object#toString", "--method", "**#sparse")
    assert sorted(methods_in(text)) == ["Listed.sparse(int)", "java.lang.Object.toString()"]


def test_operands_have_names_and_jumps_have_targets(program):
    text = listing(program, "--method", "Listed#sum", "--board", "microbit")
    top = re.search(rf"(\d+) LOAD_WORD value=s\d array=s0 index=s2 ; line {line_of('sum +=')}\n", text)[1]
    end = re.search(r"(\d+) RETURN value=s1\n", text)[1]
    assert re.findall(r"(IF_\w+) left=s2 right=s\d target=(\d+)", text) == [("IF_GE", end), ("IF_LT", top)]
    assert " right=-1000003\n" in text


def test_each_core_has_its_own_variants(program):
    assert "GET_WORD.OWN" in listing(program, "--method", "Listed#at")
    assert "GET_WORD.SMALL_OWN" in listing(program, "--method", "Listed#at", "--board", "pico")
    assert "GET_WORD offset" in listing(program, "--method", "Listed#at", "--board", "microbit")


@pytest.mark.parametrize("method, results", [("dense", {-1: 11, 0: 22, 1: 33, 2: 5, "otherwise": -44}),
                                             ("sparse", {-70000: 55, 900: 66, "otherwise": 77})])
def test_each_case_leads_to_its_result(program, method, results):
    text = listing(program, "--method", f"Listed#{method}")
    returned = {offset: int(value) for offset, value in re.findall(r"(\d+) RETURN_CONST value=(\S+)", text)}
    targets = {int(key): target for key, target in re.findall(r"case (\S+): (\d+)", text)}
    targets["otherwise"] = re.search(r"otherwise=(\d+)", text)[1]
    assert {key: returned[target] for key, target in targets.items()} == results


def test_constants_handlers_and_maps(program):
    text = listing(program, "--method", "Listed#guarded")
    assert re.search(r"PUT_STATIC_LONG address=Listed.total value=s3:s4\n", text)
    assert r'CONST_OBJECT object="say \"\u00e9\"\n" result=' in text
    assert re.search(r"INVOKE_VIRTUAL method=java.lang.Object.toString\(\) arguments=s3 index=\d+ "
                     rf"; line {line_of('toString')}, references s0 s3\n", text)
    start, end, target = map(int, re.search(
        r"catch java.lang.ArithmeticException from=(\d+) before=(\d+) target=(\d+) exception=s3 ; references s0\n",
        text).groups())
    division, cast = (int(re.search(rf"(\d+) {name}\b", text)[1]) for name in ("DIV", "CHECK_CAST"))
    assert start <= division < end <= target <= cast


def test_a_failed_link_shows_what_it_throws(tmp_path):
    (tmp_path / "Needy.java").write_text("class Gone { static void call() {} }\n"
                                         "class Needy { public static void main(String[] args) { Gone.call(); } }")
    run("javac", tmp_path / "Needy.java").check()
    (tmp_path / "Gone.class").unlink()
    assert 'FAIL message="Gone" exception=java.lang.NoClassDefFoundError' in listing(["-cp", tmp_path, "Needy"])


@pytest.mark.parametrize("options", [[], ["--linked"], ["--board", "mps2-an500"]], ids=" ".join)
def test_machine_code_follows_where_a_method_is_compiled(program, options):
    text = listing(program, *options, "--aot=Listed#guarded")
    assert [symbol.rpartition("_")[0] for symbol in functions_in(text)] == ["java_Listed_guarded"]
    assert all(part in text for part in (": sdiv ", ": bl compiled_throw_divide\n", ': .word "say '))
    below = re.search(r": \.word Listed\.total(?: - (\d+))?\n", text)[1] or 0
    assert f"#{int(below) + 4}]" in text


def test_a_linked_module_lacks_the_firmwares_methods(program):
    result = barebean("disassemble", "--linked", "--method", "java.lang.Object#toString", *program)
    assert (result.status, result.stdout) == (1, "") and "application's module" in result.stderr


@pytest.mark.parametrize("options, status, complaint", [
    (["--method", "Listed#unused"], 1, "--method Listed#unused matches no method"),
    (["--method", "Listed", "--method", "Misspelt"], 1, "--method Misspelt matches no method"),
    (["--aot=**", "--board", "host"], 1, "only interprets"),
])
def test_mistakes(program, options, status, complaint):
    result = barebean("disassemble", *options, *program)
    assert (result.status, result.stdout) == (status, "") and complaint in result.stderr


def test_keep_adds_a_method_that_is_never_called(program):
    assert methods_in(listing(program, "--keep", "Listed#unused", "--method", "Listed#unused")) == ["Listed.unused()"]


def test_a_built_image_is_refused(image):
    result = barebean("disassemble", image)
    assert result.status == 2 and "needs a main class" in result.stderr


def test_objdump_sees_the_same_functions_in_the_image(program, image):
    functions = functions_in(listing(program, "--aot=**", "--method", "**"))
    symbols = re.findall(r"(?m)^(\w+) l +F \S+\t(\w+) (java_\w+)$",
                         run("arm-none-eabi-objdump", "--syms", image).check().stdout)
    assert len(functions) > 20
    assert {name: int(size, 16) for _, size, name in symbols} == {name: size for name, (size, _) in functions.items()}
    dump = run("arm-none-eabi-objdump", "-dz", "--no-show-raw-insn", image).check().stdout
    words = {int(address, 16): word for address, word in re.findall(r"(?m)^ *(\w+):\t(\S+)", dump)}
    for address, _, name in symbols:
        start, (size, listed) = int(address, 16), functions[name]
        seen = {offset: words[start + offset] for offset in range(size) if start + offset in words}
        assert instructions(seen) == instructions(listed), name
        # Data that was taken for code would show, if nowhere else, as the target of a load.
        body = dump[dump.index(f"<{name}>:"):].partition("\n\n")[0]
        loaded = re.findall(r"\tldr\S*\t.*\[pc, #\d+\]\t@ \(?(?:0x)?(\w+) <", body)
        assert all(words[int(target, 16)] == ".word" for target in loaded), name


def test_a_switch_table_is_data(program):
    assert re.search(r": tbh .*\n \w+: \.(short|word) ", listing(program, "--aot=**", "--method", "Listed#dense"))


def instructions(words):
    return {offset: word for offset, word in words.items() if not word.startswith(".")}


def test_gdb_sees_a_sized_function(program, image):
    ((name, (size, listed)),) = functions_in(listing(program, "--aot=**", "--method", "Listed#guarded")).items()
    output = run("gdb-multiarch", "-nx", "-batch", "-ex", f"disassemble {name}",
                 "-ex", f"info symbol (char *){name} + {size - 4}", image).check().stdout
    seen = {int(offset): word for offset, word in re.findall(r"<\+(\d+)>:\t(\S+)", output)}
    assert instructions(listed).items() <= seen.items() and max(seen) < size
    assert f"{name} + {size - 4} in section" in output
