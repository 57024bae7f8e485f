"""Counts the instructions of a benchmark: Name.java, and its twin name.c if it has one.

Each prints a line for every kernel in it, with the name, the instructions and a checksum.
"""

from pathlib import Path
from typing import NamedTuple

from bench.tools import BENCH, QUICK_JVM, WORK, barebean, cached, classes_of, jars_of, output_of

BOARD = "mps2-an385"


class Count(NamedTuple):
    instructions: int
    checksum: str


def benchmarks_in(suite: str) -> list[Path]:
    return [source for source in sorted((BENCH / suite).glob("*.java")) if " main(" in source.read_text()]


def parse_counts(output: str) -> dict[str, Count]:
    return {name: Count(int(count), checksum) for name, count, checksum in map(str.split, output.splitlines())}


def program_of(source: Path) -> list[str]:
    return ["-cp", ":".join([str(classes_of(source.parent)), *jars_of(source)]), source.stem]


def twin_of(source: Path) -> Path:
    return source.with_name(f"{source.stem.lower()}.c")


def run_twin(twin: Path) -> str:
    """newlib's memset and malloc are faster than picolibc's, so it makes the harder baseline."""
    image = WORK / f"{twin.stem}.elf"
    output_of("arm-none-eabi-gcc", "-O2", "-mcpu=cortex-m3", "-mthumb", "-ffp-contract=off", "-Wall", "-Wextra",
              "-Werror", "-I.", "--specs=rdimon.specs", "-Wl,--section-start=.vectors=0", BENCH / "twin" / "twin.c",
              twin, "-lm", "-o", image)
    # Without `arg`, start-up parses the image's path, and the counter's phase depends on where the checkout is.
    return output_of("qemu-system-arm", "-M", BOARD, "-nic", "none", "-display", "none", "-monitor", "none",
                     "-serial", "none", "-semihosting-config", "enable=on,arg=twin", "-icount", "shift=0,sleep=off",
                     "-kernel", image)


def count_c(source: Path) -> dict[str, Count]:
    """Empty if there is no twin."""
    twin = twin_of(source)
    if not twin.exists():
        return {}
    inputs = [twin, *sorted(twin.parent.glob("*.h")), *sorted((BENCH / "twin").iterdir()), Path(__file__)]
    return parse_counts(cached(twin.name, inputs, lambda: run_twin(twin)))


def image_of(source: Path, options: list[str]) -> Path:
    """Where count_java leaves a sealed image."""
    return WORK / f"{source.stem}{''.join(options)}.bin"


def count_java(source: Path, options: list[str]) -> dict[str, Count]:
    """The checksums must be the twin's, or OpenJDK's if there is no twin."""
    if any(option.startswith("--") for option in options):
        barebean("build", "--board", BOARD, "-o", image_of(source, options), *options, *program_of(source))
        counts = parse_counts(barebean("run", "--count", image_of(source, options)))
    else:
        counts = parse_counts(barebean("run", "--board", BOARD, "--count", *options, *program_of(source)))
    oracle = count_c(source) or parse_counts(
        cached(source.name, [source], lambda: output_of("java", *QUICK_JVM, *program_of(source))))
    actual, expected = ({name: count.checksum for name, count in each.items()} for each in (counts, oracle))
    if actual != expected:
        raise SystemExit(f"{source.name} with {options} gives the checksums {actual}, and should give {expected}")
    return counts
