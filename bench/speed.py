"""Instructions of each engine against C, in a table for each suite, and the flash that compiled code takes."""

import csv
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from bench.chart import Bar, draw
from bench.counting import BOARD, benchmarks_in, count_c, count_java, image_of
from bench.figures import Figure, Section
from bench.tools import BENCH, WORK

MEAN = "Geometric mean"
SUITES = ["kernels", "programs", "libraries"]
CHART = WORK / "speed.svg"


class Engine(NamedTuple):
    options: list[str]
    targets: dict[str, float]


ENGINES = {
    "Interpreter": Engine(["-Xint"], {"kernels": 9, "programs": 11}),
    "Interpreter, sealed": Engine(["--sealed"], {"kernels": 9, "programs": 11}),
    "Just in time": Engine([], {"kernels": 2.5, "programs": 3}),
    "Ahead of time": Engine(["--aot"], {"kernels": 1.6, "programs": 2}),
}
# Loading takes most of an open image's time on the libraries, so those are measured without it too.
LINKED_ENGINES = {
    "Interpreter, linked": Engine(["--linked", "-Xint"], {}),
    "Just in time, linked": Engine(["--linked"], {}),
    "Ahead of time, linked": Engine(["--linked", "--aot"], {}),
}
MOST_LINKED_OVER_SEALED = 1.5
SEALED_ENGINES = ["Interpreter, sealed", "Ahead of time"]


def peer_ratios(suite: str) -> dict[str, dict[str, str]]:
    """By peer, and then by kernel."""
    path = BENCH / suite / "peers.csv"
    if not path.exists():
        return {}
    header, *rows = csv.reader(path.read_text().splitlines())
    return {peer: {row[0]: row[column] for row in rows} for column, peer in enumerate(header) if column > 0}


def draw_chart(means: dict[str, float], peers: dict[str, dict[str, str]]) -> None:
    bars = [*(Bar(f"Barebean: {engine.lower()}", mean, True) for engine, mean in means.items()
              if engine != "Interpreter, sealed"),
            *(Bar(peer, float(ratios[MEAN]), False) for peer, ratios in peers.items())]
    CHART.write_text(draw("Instructions against gcc -O2: eight kernels on an emulated Cortex-M3", bars),
                     encoding="utf-8")


def measure_suite(suite: str) -> list[Section]:
    sources = benchmarks_in(suite)
    twins = {name: count.instructions for source in sources for name, count in count_c(source).items()}
    columns = [["C", *(f"{count:,}" for count in twins.values()), ""]] if twins else []
    figures, aimed = [], []
    means, by_engine = {}, {}
    for engine, (options, targets) in (ENGINES if twins else ENGINES | LINKED_ENGINES).items():
        counts = {name: count.instructions for source in sources for name, count in count_java(source, options).items()}
        by_engine[engine] = counts
        figures += [Figure(f"{suite}: {name}, {engine}", count) for name, count in counts.items()]
        if not twins:
            columns.append([engine, *(f"{count:,}" for count in counts.values())])
            continue
        mean = means[engine] = geometric_mean(counts[name] / twins[name] for name in twins)
        columns.append([engine, *(f"{count:,} ({count / twins[name]:.1f}×)" for name, count in counts.items()),
                        f"{mean:.2f}×"])
        aimed.append(Figure(f"{suite}: mean against C, {engine}", mean, targets[suite]))
    aimed += [Figure(f"{name}: ahead of time, linked against sealed", count / by_engine["Ahead of time"][name],
                     MOST_LINKED_OVER_SEALED) for name, count in by_engine.get("Ahead of time, linked", {}).items()]
    columns.insert(0, ["", *counts, *([MEAN] if twins else [])])
    rows = [list(row) for row in zip(*columns)]
    sections = [Section(f"{suite.capitalize()}: instructions on {BOARD}", rows, figures, aimed)]
    if peers := peer_ratios(suite):
        draw_chart(means, peers)
        rows = [[name, *(f"{ratios[name]}×" for ratios in peers.values())] for name in [*twins, MEAN]]
        sections.append(Section(f"{suite.capitalize()}: other virtual machines against C", [["", *peers], *rows]))
    return sections


def measure_code(sources: list[Path]) -> Section:
    rows, figures = [["", *SEALED_ENGINES, "Growth"]], []
    for source in sources:
        interpreted, compiled = sizes = [image_of(source, ENGINES[each].options).stat().st_size
                                         for each in SEALED_ENGINES]
        rows.append([source.stem, *(f"{size:,}" for size in sizes), f"{compiled / interpreted - 1:.0%}"])
        figures += [Figure(f"Flash of {source.stem}, {engine}", size) for engine, size in zip(SEALED_ENGINES, sizes)]
    return Section(f"Code size: bytes of the whole image for {BOARD}", rows, figures)


def measure() -> list[Section]:
    return [*(section for suite in SUITES for section in measure_suite(suite)),
            measure_code([source for suite in SUITES for source in benchmarks_in(suite)])]
