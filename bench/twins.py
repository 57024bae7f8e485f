"""Builds the C twin of a benchmark: name.c, beside Name.java."""

from pathlib import Path

from bench.metering import CORES
from bench.tools import BENCH, WORK, output_of

TWIN = BENCH / "twin"
MARK = "twin_mark"


def twin_of(source: Path) -> Path:
    return source.with_name(f"{source.stem.lower()}.c")


def support_of(board: str) -> list[Path]:
    return [TWIN / "twin.c"]


def inputs_of(twin: Path, board: str) -> list[Path]:
    return [twin, *sorted(twin.parent.glob("*.h")), *sorted(TWIN.iterdir()), *support_of(board), Path(__file__)]


def compiler_for(board: str) -> list[str]:
    """Java may not fuse a multiplication with an addition, and the checksums must agree."""
    return ["arm-none-eabi-gcc", *CORES[board].flags, "-mthumb", "-ffp-contract=off", "-Wall", "-Wextra", "-Werror",
            "-I."]


def build_twin(twin: Path, board: str) -> Path:
    """newlib's memset and malloc are faster than picolibc's, so it makes the harder baseline."""
    image = WORK / f"{twin.stem}-{board}-twin.elf"
    output_of(*compiler_for(board), "-O2", "--specs=nosys.specs", "-nostartfiles", "-T", TWIN / "twin.ld",
              f"-Wl,--defsym=twin_flash={CORES[board].vector_table},--nmagic,--gc-sections", *support_of(board),
              twin, "-lm", "-o", image)
    return image
