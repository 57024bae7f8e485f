"""What compiling ahead of time costs in flash: against the interpreted image, and against the twin at -Os."""

import re
from pathlib import Path
from statistics import geometric_mean

from bench.counting import count_java, image_of, program_of
from bench.figures import Figure, Section
from bench.metering import CORES, M3, symbols_of
from bench.tools import WORK, barebean, output_of
from bench.twins import compiler_for, twin_of

INTERPRETED, COMPILED = ["--sealed"], ["--aot"]
MOST_GROWTH_PERCENT = 50
# The linker's names for compiled methods.
METHOD = re.compile(r"java_")
LIBRARY_METHOD = re.compile(r"java_(java|javax|barebean)_")


def flash_of(image: Path) -> int:
    binary = image.with_suffix(".bin")
    output_of("arm-none-eabi-objcopy", "--output-target=binary", image, binary)
    return binary.stat().st_size


def flash_figure(source: Path, board: str, options: list[str]) -> Figure:
    return Figure(f"Flash of {source.stem} on {board}, {' '.join(options)}", flash_of(image_of(source, board, options)))


def machine_code_of(image: Path) -> tuple[int, int]:
    """The bytes of the program's own methods, and of the class library's."""
    methods = {symbol.address: symbol for symbol in symbols_of(image) if METHOD.match(symbol.name)}.values()
    library = sum(method.size for method in methods if LIBRARY_METHOD.match(method.name))
    own = sum(method.size for method in methods) - library
    if own == 0:
        raise SystemExit(f"No symbol of {image} is a compiled method; correct the patterns in {__file__}")
    return own, library


def twin_code_of(source: Path, board: str) -> int:
    """The twin's own functions, without the C library."""
    compiled = WORK / f"{source.stem}-{board}-twin.o"
    output_of(*compiler_for(board), "-Os", "-c", twin_of(source), "-o", compiled)
    sections = output_of("arm-none-eabi-size", "--format=sysv", compiled)
    return sum(map(int, re.findall(r"(?m)^\.text\S* +(\d+)", sections)))


def section_of(sources: list[Path], board: str) -> Section:
    """From the images that counting them left."""
    rows = [["", "Image, interpreted", "Image, compiled", "Growth", "Library's code", "Own code", "C, `-Os`", "Ratio"]]
    figures, growths, ratios = [], [], []
    for source in sources:
        sizes = [flash_figure(source, board, options) for options in (INTERPRETED, COMPILED)]
        figures += sizes
        growths.append(round(100 * (sizes[1].value / sizes[0].value - 1)))
        own, library = machine_code_of(image_of(source, board, COMPILED))
        against_c = ["", ""]
        if twin_of(source).exists():
            twin = twin_code_of(source, board)
            ratios.append(own / twin)
            against_c = [f"{twin:,}", f"{ratios[-1]:.1f}×"]
        rows.append([source.stem, *(f"{size.value:,}" for size in sizes), f"{growths[-1]}%", f"{library:,}", f"{own:,}",
                     *against_c])
    rows.append(["Geometric mean", *[""] * 6, f"{geometric_mean(ratios):.1f}×"])
    aimed = Figure(f"The most that --aot adds to a program on {board}: percent", max(growths), MOST_GROWTH_PERCENT)
    return Section(f"Code size on the {CORES[board].title}: bytes", rows, figures, [aimed])


def profiled_section(sources: list[Path]) -> Section:
    """Each program is compiled by its own profile."""
    choices = ["Everything", "The estimate", "A profile"]
    rows = [["", *(f"{choice}: {what}" for what in ("growth", "instructions") for choice in choices)]]
    figures = []
    for source in sources:
        profile = WORK / f"{source.stem}.folded"
        barebean("run", "--board", M3, *INTERPRETED, f"--profile={profile}", *program_of(source))
        options = [["--aot=**"], COMPILED, [f"--aot-profile={profile}"]]
        counts = [sum(cost.instructions for cost in count_java(source, M3, each).values()) for each in options]
        interpreted, *sizes = (flash_of(image_of(source, M3, each)) for each in (INTERPRETED, *options))
        rows.append([source.stem, *(f"{size / interpreted - 1:.0%}" for size in sizes),
                     *(f"{count:,}" for count in counts)])
        figures += [Figure(f"Flash of {source.stem} on {M3}, by a profile", sizes[-1]),
                    Figure(f"Instructions of {source.stem} on {M3}, by a profile", counts[-1])]
    return Section(f"What to compile ahead of time, on the {CORES[M3].title}", rows, figures)
