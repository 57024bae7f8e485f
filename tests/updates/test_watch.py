"""`barebean run --watch`."""

import contextlib
import subprocess
from pathlib import Path

import pytest

from harness import BAREBEAN, barebean

MAIN = """package app;
public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println("<" + Part.name() + ">");
        %s
    }
}
"""
PART = 'package app; class Part { static String name() { return "%s"; } }'


class Watching:
    def __init__(self, process):
        self.process = process

    def expect(self, text):
        lines = []
        for line in self.process.stdout:
            if text in line:
                return "".join(lines)
            lines.append(line)
        raise AssertionError(f"no {text} in {lines}")

    def emulators(self):
        children = Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text().split()
        return [child for child in children if "qemu" in Path(f"/proc/{child}/comm").read_text()]


@contextlib.contextmanager
def watch(*arguments):
    with subprocess.Popen([BAREBEAN, "run", "--watch", "--timeout", "200", *arguments], stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, bufsize=1) as process:
        try:
            yield Watching(process)
        finally:
            process.terminate()


@pytest.fixture
def sources(tmp_path):
    folder = tmp_path / "my é" / "app"
    folder.mkdir(parents=True)
    (folder / "Part.java").write_text(PART % "one")
    return folder / "Main.java", folder / "Part.java"


def save_by_renaming(path, text):
    path.with_suffix(".new").write_text(text)
    path.with_suffix(".new").rename(path)


@pytest.mark.parametrize("options", [[], ["--linked"]])
def test_each_save_reaches_the_same_emulator(sources, options):
    main, part = sources
    main.write_text(MAIN % "while (true) System.out.println((char) System.in.read());")
    with watch(*options, main) as run:
        run.expect("<one>")
        emulators = run.emulators()
        part.write_text("package app; class Part { oops }")
        assert "Part.java:1: error" in run.expect("the old program stays")
        run.process.stdin.write("?\n")
        run.expect("?")
        save_by_renaming(part, PART % "two")
        assert "upload" not in run.expect("<two>")
        run.process.stdin.write("!\n")
        run.expect("!")
        main.write_text(MAIN % 'throw new Error("broken");')
        assert "broken" in run.expect("ended with status 1")
        main.write_text(MAIN % 'System.out.println("mended");')
        run.expect("mended")
        assert run.emulators() == emulators != []


@pytest.mark.parametrize("options", [[], ["--linked"]])
def test_an_emulator_that_cannot_program_flash_is_started_again(sources, options):
    main, part = sources
    main.write_text(MAIN % "while (true) {}")
    with watch("--board", "lm3s6965evb", *options, main) as run:
        run.expect("<one>")
        save_by_renaming(part, PART % "two")
        run.expect("<two>")


def test_the_time_limit_ends_it(classes):
    result = barebean("run", "--watch", "--timeout", "0.5", "--board", "host", "-cp", classes("Name"), "Absent")
    assert result.status == 124 and "timed out" in result.stderr
