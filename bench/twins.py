"""Builds the C twin of a benchmark: name.c, beside Name.java."""

from pathlib import Path

from bench.metering import CORES, PICO
from bench.tools import BENCH, ROOT, WORK, output_of

TWIN = BENCH / "twin"
MARK = "twin_mark"
# What the firmware has in place of libgcc's routines. Without them, C would be the slower for no fault of its own.
PICO_ARITHMETIC = [ROOT / "hal/chips/rp2040/divider.S", ROOT / "boot/long_product.S", ROOT / "boot/float_product.c"]
PICO_WRAPS = ["-Wl,--wrap=__aeabi_fmul,--wrap=__aeabi_fdiv"]


def twin_of(source: Path) -> Path:
    return source.with_name(f"{source.stem.lower()}.c")


def support_of(board: str) -> list[Path]:
    return [TWIN / "twin.c", *(PICO_ARITHMETIC if board == PICO else [])]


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
              *(PICO_WRAPS if board == PICO else []), twin, "-lm", "-o", image)
    return image
