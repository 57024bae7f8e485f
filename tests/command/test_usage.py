"""Help, and mistakes in the command line."""

import re

import pytest

from harness import BUILD, BAREBEAN, ROOT, barebean, board_names, run


def commands():
    return re.findall(r"^  ([a-z]+) ", barebean("--help").stdout, re.MULTILINE)


def test_version():
    assert re.fullmatch(r"barebean \d+\.\d+\.\d+\n", barebean("--version").check().stdout)


def test_each_command_has_help():
    assert {"run", "build", "size", "check", "flash", "monitor", "new", "boards"} <= set(commands())
    for command in commands():
        assert barebean(command, "--help").check().stdout.startswith(f"Usage: barebean {command}")


def test_manual_has_every_command_and_option():
    page = (ROOT / "docs" / "command.md").read_text()
    options = re.findall(r"^  (-[-\w:+]+)", barebean("--help").stdout, re.MULTILINE)
    man_page = run("man", "--warnings", "-l", BUILD / "share/man/man1/barebean.1", env={"MANWIDTH": "200"}).check()
    assert man_page.stderr == ""
    words = [*(f"barebean {command}" for command in commands()), *options]
    assert len(words) > 30
    assert [word for word in words if word not in page or word not in man_page.stdout] == []


def test_boards_are_those_described():
    rows = barebean("boards").check().stdout.splitlines()[1:]
    assert [row.split()[0] for row in rows] == board_names()
    assert [row.split()[0] for row in rows if "(default)" in row] == ["mps2-an385"]


@pytest.mark.parametrize("line, offered", [
    ("barebean fl", ["flash"]),
    ("barebean run --board mps2-an3", ["mps2-an385", "mps2-an386"]),
    ("barebean run --sc", ["--scenario"]),
    ("barebean deploy --z", ["--zones"]),
    ("barebean build -Xm", ["-Xms", "-Xmx"]),
    ("barebean boards --sc", []),
])
def test_completion(line, offered):
    words = [BAREBEAN, *line.split()[1:]]
    script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
              '_barebean "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"')
    completion = BUILD / "share/bash-completion/completions/barebean"
    assert run("bash", "-c", script, completion, *words).check().stdout.split() == offered


@pytest.mark.parametrize("arguments, message", [
    ([], "a command is missing"),
    (["walk"], "unknown command 'walk'"),
    (["run"], "needs a program"),
    (["run", "--fast", "Main"], "unknown option --fast"),
    (["run", "--board"], "--board needs a value"),
    (["run", "-o", "a.bin", "Main"], "'run' does not take -o"),
    (["run", "-Xmx", "Main"], "-Xmx needs a number"),
    (["run", "-Xmx12q", "Main"], "not '12q'"),
    (["run", "-Xss0", "Main"], "above 0"),
    (["run", "-Xss64", "Main"], "at least 1024 bytes"),
    (["run", "-ea:com.acme...", "Main"], "for the whole application"),
    (["run", "--timeout", "-1", "Main"], "number of seconds"),
    (["run", "--timeout", "1,5", "Main"], "not '1,5'"),
    (["run", "--locales", "de,,fr", "Main"], "--locales needs names separated by commas"),
    (["run", "--zones=UTC", "app.bba"], "fixed when it was built"),
    (["run", "-D=1", "Main"], "needs a key"),
    (["run", "app.bin", "argument"], "fixed when it was built"),
    (["run", "-ea", "app.bin"], "fixed when it was built"),
    (["build", "Main"], "needs -o FILE"),
    (["build", "-o", "app.exe", "Main"], "must end in .elf"),
    (["boards", "all"], "does not take the argument 'all'"),
    (["flash", "Main"], "needs --board"),
    (["monitor"], "serial port is missing"),
    (["new"], "needs the name"),
])
def test_usage_errors(arguments, message):
    result = barebean(*arguments)
    assert (result.status, result.stdout) == (2, "")
    assert message in result.stderr


def test_unknown_board():
    result = barebean("run", "--board", "uno", "Main")
    assert result.status == 1
    assert "no board 'uno'" in result.stderr and "barebean boards" in result.stderr
