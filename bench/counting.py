"""Counts the instructions and cycles of a benchmark: Name.java, and its twin name.c if it has one.

Each prints a line for every kernel in it, which starts with the name and ends with a checksum.
"""

import json
from pathlib import Path
from typing import NamedTuple

from bench import twins
from bench.metering import METER, PICO, Cost, Profile, run_metered, total
from bench.tools import BENCH, QUICK_JVM, WORK, barebean, cached, classes_of, jars_of, output_of

SUITES = ["programs", "kernels", "libraries"]
JAVA_MARK = "native_java_lang_System_nanoTime"
# What an STM32F407 has left of its 128 KiB for a sealed program. The Pico has its own, and the libraries need more.
REAL_HEAP = "-Xmx120k"


class Kernel(NamedTuple):
    checksum: str
    profile: Profile


def benchmarks_in(suite: str) -> list[Path]:
    return [source for source in sorted((BENCH / suite).glob("*.java")) if " main(" in source.read_text()]


def program_of(source: Path) -> list[str]:
    return ["-cp", ":".join([str(classes_of(source.parent)), *jars_of(source)]), source.stem]


def checksums_in(output: str) -> dict[str, str]:
    return {words[0]: words[-1] for words in map(str.split, output.splitlines())}


def run_image(board: str, image: Path, mark: str) -> dict[str, Kernel]:
    output, profiles = run_metered(board, image, mark)
    checksums = checksums_in(output)
    if len(checksums) != len(profiles):
        raise SystemExit(f"{image.name} passed {len(profiles)} pairs of calls of {mark}, and printed:\n{output}")
    return {name: Kernel(checksum, profile) for (name, checksum), profile in zip(checksums.items(), profiles)}


def check(source: Path, what: str, kernels: dict[str, Kernel]) -> dict[str, Kernel]:
    """The checksums must be OpenJDK's."""
    inputs = [source, *(each for each in sorted(source.parent.glob("*.java")) if " main(" not in each.read_text())]
    expected = checksums_in(cached(source.name, inputs, lambda: output_of("java", *QUICK_JVM, *program_of(source))))
    actual = {name: kernel.checksum for name, kernel in kernels.items()}
    if actual != expected:
        raise SystemExit(f"{source.stem}, {what}, gives the checksums {actual}, and OpenJDK gives {expected}")
    return kernels


def run_c(source: Path, board: str) -> tuple[Path, dict[str, Kernel]]:
    image = twins.build_twin(twins.twin_of(source), board)
    return image, check(source, f"in C on {board}", run_image(board, image, twins.MARK))


def image_of(source: Path, board: str, options: list[str]) -> Path:
    """Where run_java leaves it."""
    return WORK / f"{source.stem}-{board}{''.join(options).replace('/', '_')}.elf"


def run_java(source: Path, board: str, options: list[str]) -> tuple[Path, dict[str, Kernel]]:
    image = image_of(source, board, options)
    heap = [REAL_HEAP] if board != PICO and not jars_of(source) else []
    barebean("build", "--board", board, "-o", image, *heap, *options, *program_of(source))
    return image, check(source, f"on {board} with {options}", run_image(board, image, JAVA_MARK))


def costs_of(kernels: dict[str, Kernel]) -> dict[str, Cost]:
    return {name: total(kernel.profile.values()) for name, kernel in kernels.items()}


def count_c(source: Path, board: str) -> dict[str, Cost]:
    """Empty if there is no twin."""
    twin = twins.twin_of(source)
    if not twin.exists():
        return {}
    inputs = [source, *twins.inputs_of(twin, board), *sorted(METER.iterdir()), BENCH / "metering.py"]
    saved = cached(f"{twin.name}-{board}", inputs, lambda: json.dumps(costs_of(run_c(source, board)[1])))
    return {name: Cost(*cost) for name, cost in json.loads(saved).items()}


def count_java(source: Path, board: str, options: list[str]) -> dict[str, Cost]:
    return costs_of(run_java(source, board, options)[1])
