"""Which of Debian's libraries run on the boards that people own, as class files and linked."""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench.figures import Section
from bench.tools import BAREBEAN, JARS, QUICK_JVM, ROOT, WORK, output_of

PROGRAMS = ROOT / "tests" / "programs" / "libraries"
BOARDS = ["pico", "stm32f4discovery", "lm3s6965evb"]
KINDS: dict[str, list[str]] = {"": [], ", linked": ["--linked"]}
TIME_LIMIT_SECONDS = 300
SHORTAGES = {"bytes too large": "flash", "OutOfMemoryError: Metaspace": "method area", "OutOfMemoryError": "heap"}


def verdict(program: list[str], expected: str, board: str, options: list[str]) -> str:
    """That it prints what OpenJDK does, or else what it is short of."""
    done = subprocess.run([BAREBEAN, "run", "--board", board, "--timeout", str(TIME_LIMIT_SECONDS), *options, *program],
                          stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if done.returncode == 0 and done.stdout == expected:
        return "runs, linked" if not options and "--linked" in done.stderr else "runs"
    for words, shortage in SHORTAGES.items():
        if words in done.stderr:
            return shortage
    raise SystemExit(f"{program[-1]} fails on {board} {options}, and not for lack of room:\n{done.stderr}")


def row(source: Path) -> list[str]:
    names = re.findall(r"(?m)^// test: jars (.*)$", source.read_text(encoding="utf-8"))[0].split()
    classes = WORK / "classes" / source.stem
    path = ":".join([str(classes), *(str(JARS / name) for name in names)])
    output_of("javac", "--release", "17", "-encoding", "UTF-8", "-d", classes, "-cp", path, source)
    program = ["-cp", path, source.stem]
    expected = output_of("java", *QUICK_JVM, "-Dfile.encoding=UTF-8", *program)
    verdicts = [verdict(program, expected, board, options) for board in BOARDS for options in KINDS.values()]
    return [source.stem, *verdicts]


def measure() -> list[Section]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        rows = list(pool.map(row, sorted(PROGRAMS.glob("*.java"))))
    return [Section("Libraries on real boards: what runs, or what it is short of",
                    [["", *(board + kind for board in BOARDS for kind in KINDS)], *rows])]
