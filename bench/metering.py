"""Runs an ELF image under a meter, which counts each instruction's runs and cycles between a pair of marks.

A mark is a call of one function: System.nanoTime in Java, and twin_mark in C. The meters are in bench/meter. Their
report has a line `ADDRESS RUNS CYCLES` for each instruction that ran, and `end` after each pair of marks.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from bench.tools import BENCH, WORK, cached, output_of

METER = BENCH / "meter"


class Core(NamedTuple):
    name: str
    title: str
    flags: list[str]
    vector_table: int


M3, M4F, PICO = "mps2-an385", "mps2-an386", "pico"
CORES = {
    M3: Core("m3", "Cortex-M3", ["-mcpu=cortex-m3"], 0),
    M4F: Core("m4f", "Cortex-M4F", ["-mcpu=cortex-m4", "-mfloat-abi=hard", "-mfpu=fpv4-sp-d16"], 0),
    PICO: Core("m0", "Pico", ["-mcpu=cortex-m0plus"], 0x10000100),
}


class Cost(NamedTuple):
    instructions: int
    cycles: int


# What the instruction at each address cost between two marks.
Profile = dict[int, Cost]


class Symbol(NamedTuple):
    address: int
    size: int
    name: str


def total(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(sum, zip(Cost(0, 0), *costs)))


def symbols_of(image: Path) -> list[Symbol]:
    """Those that may name code, by address. A label in assembly has the size 0."""
    listing = output_of("arm-none-eabi-nm", "--defined-only", "--format=posix", "--no-sort", image)
    return sorted(Symbol(int(address, 16) & ~1, int(size or "0", 16), name)
                  for name, address, size in re.findall(r"(?m)^(\S+) [tTwWdD] (\w+) (\w*)$", listing))


def plugin() -> Path:
    library = WORK / "meter.so"
    cached(library.name, sorted(METER.glob("*.[ch]")),
           lambda: output_of("gcc", "-O2", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-I.",
                             *sorted(METER.glob("*.c")), "-o", library))
    return library


def command_for(board: str, image: Path, mark: int, report: Path) -> list[str | Path]:
    if board == PICO:
        return ["node", METER / "pico.js", image, str(mark), report]
    settings = {"file": plugin(), "core": CORES[board].name, "mark": mark, "report": report}
    return ["qemu-system-arm", "-M", board, "-nic", "none", "-display", "none", "-monitor", "none",
            "-chardev", "stdio,id=console,mux=on", "-serial", "chardev:console",
            "-semihosting-config", "enable=on,target=native,chardev=console,arg=meter",
            "-icount", "shift=0,sleep=off", "-kernel", image,
            "-plugin", ",".join(f"{key}={str(value).replace(',', ',,')}" for key, value in settings.items())]


def parse_profile(interval: str) -> Profile:
    profile: Profile = {}
    for line in interval.splitlines():
        address, runs, cycles = map(int, line.split())
        earlier = profile.get(address, Cost(0, 0))
        profile[address] = Cost(earlier.instructions + runs, earlier.cycles + cycles)
    return profile


def run_metered(board: str, image: Path, mark_name: str) -> tuple[str, list[Profile]]:
    """What the image prints, and a profile for each pair of marks."""
    marks = [symbol.address for symbol in symbols_of(image) if symbol.name == mark_name]
    if not marks:
        raise SystemExit(f"{image} has no function {mark_name}, which marks what to count")
    report = image.with_suffix(".report")
    output = output_of(*command_for(board, image, marks[0], report))
    return output, [parse_profile(interval) for interval in report.read_text().split("end\n")[:-1]]
