"""Wall time and memory of the command. These vary with the machine, so nothing is checked against them."""

import os
import time
from pathlib import Path

from bench.figures import Figure, Section, figure_section
from bench.sizes import HELLO
from bench.tools import BAREBEAN, WORK, classes_of, output_of

TRIES = 3
CLASSES_PER_FILE = 100


def cost_of(*arguments: str | Path) -> tuple[float, float]:
    """The least seconds of a few runs, and the MiB of the largest process.

    GNU time starts the command, because a child of Python would begin with Python's own peak of memory.
    """
    usage = WORK / "usage.txt"
    costs = []
    for _ in range(TRIES):
        start = time.monotonic()
        output_of("time", "--format=%M", "--output", usage, BAREBEAN, *arguments)
        costs.append((time.monotonic() - start, int(usage.read_text()) / 1024))
    return min(costs)


def stage_source(index: int, count: int) -> str:
    """A class with a field, a literal and virtual calls, which reaches two more classes."""
    later = "".join(f" + new Stage{child}().apply(value)" for child in (2 * index + 1, 2 * index + 2) if child < count)
    return (f"class Stage{index} implements Stage {{ int total; "
            f'public String toString() {{ return "stage {index}: " + total; }} '
            f"public int apply(int value) {{ for (int i = 0; i < value; i++) total += i * {index}; "
            f"return toString().length(){later}; }} }}\n")


def application_of(count: int) -> Path:
    folder = WORK / f"application-{count}"
    folder.mkdir(exist_ok=True)
    (folder / "Main.java").write_text(
        "interface Stage { int apply(int value); }\n"
        "class Main { public static void main(String[] args) { System.out.println(new Stage0().apply(3)); } }\n")
    for first in range(0, count, CLASSES_PER_FILE):
        stages = range(first, min(first + CLASSES_PER_FILE, count))
        (folder / f"Stages{first}.java").write_text("".join(stage_source(index, count) for index in stages))
    return classes_of(folder)


def measure() -> list[Section]:
    build: list[str | Path] = ["build", "--sealed", "-o", WORK / "timed.bin", "-cp"]
    figures = [
        Figure("Running a compiled Hello: seconds", cost_of("run", "-cp", classes_of(HELLO), "Hello")[0], 1),
        Figure("Building a sealed Hello: seconds", cost_of(*build, classes_of(HELLO), "Hello")[0], 2),
    ]
    link: list[str | Path] = ["build", "--linked", "-o", WORK / "timed.bba", "-cp"]
    for verb, command in [("Sealing", build), ("Linking", link)]:
        for count in (300, 3000):
            seconds, memory = cost_of(*command, application_of(count), "Main")
            figures += [Figure(f"{verb} {count:,} classes: seconds", seconds, count / 300 if command is link else None),
                        Figure(f"{verb} {count:,} classes: MiB", round(memory))]
    return [figure_section(f"The command, on a machine with {os.cpu_count()} cores", figures, exact=False)]
