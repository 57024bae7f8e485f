"""Instructions and cycles of each engine against C, in a table for each suite and core."""

import csv
import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from bench import code_size
from bench.chart import Bar, draw
from bench.counting import SUITES, benchmarks_in, count_c, count_java
from bench.figures import TOLERANCE, Figure, Section, figure_section
from bench.metering import CORES, M3, M4F, PICO, Cost
from bench.tools import BENCH, WORK

MEAN = "Geometric mean"
CHART = WORK / "speed.svg"

C, OPEN, SEALED, JIT, AOT = "C", "Interpreter", "Interpreter, sealed", "Just in time", "Ahead of time"
LINKED_AOT = "Ahead of time, linked"
ENGINES: dict[str, list[str]] = {OPEN: ["-Xint"], SEALED: code_size.INTERPRETED, JIT: [], AOT: code_size.COMPILED}
# Loading takes most of an open image's time on the libraries, so those are measured without it too.
LINKED_ENGINES = {"Interpreter, linked": ["--linked", "-Xint"], "Just in time, linked": ["--linked"],
                  LINKED_AOT: ["--linked", "--aot"]}

# The most that a mean may be, in times C.
TARGETS = {
    ("programs", M3, OPEN, "instructions"): 11,
    ("programs", M3, SEALED, "instructions"): 8,
    ("programs", M3, JIT, "instructions"): 2.2,
    ("programs", M3, AOT, "instructions"): 1.3,
    ("programs", M3, AOT, "cycles"): 1.4,
    ("programs", PICO, AOT, "instructions"): 1.8,
    ("kernels", M3, OPEN, "instructions"): 9,
    ("kernels", M3, SEALED, "instructions"): 9,
    ("kernels", M3, JIT, "instructions"): 2.5,
    ("kernels", M3, AOT, "instructions"): 1.6,
    ("kernels", PICO, SEALED, "instructions"): 8,
}
MOST_FOR_ONE_COMPILED_PROGRAM = 2.2
MOST_LINKED_OVER_SEALED = 1.5
# Any change may move a loop's first instruction across a word, which adds a cycle to each turn.
TOLERANCES = {"instructions": TOLERANCE, "cycles": 0.1}

# What `make test` has time for: every engine on every core, and each benchmark at least once.
SAMPLE = {
    (M3, OPEN): "Modem",
    (M3, SEALED): "Kernels|Registry|Cbor",
    (M3, JIT): "Kernels|Registry|Deflate",
    (M3, AOT): ".*",
    (M3, LINKED_AOT): "Deflate",
    (M4F, AOT): "Filter",
    (PICO, SEALED): "Modem",
    (PICO, JIT): "Scheduler",
    (PICO, AOT): "Modem",
}


class Run(NamedTuple):
    source: Path
    board: str
    engine: str

    def measure(self) -> dict[str, Cost]:
        if self.engine == C:
            return count_c(self.source, self.board)
        return count_java(self.source, self.board, (ENGINES | LINKED_ENGINES)[self.engine])

    def figures(self, costs: dict[str, Cost]) -> list[Figure]:
        return [Figure(f"{self.source.parent.name}: {name} on {self.board}, {self.engine}: {unit}", count,
                       tolerance=TOLERANCES[unit])
                for name, cost in costs.items() for unit, count in cost._asdict().items() if self.engine != C]


# By engine, and then by kernel.
Table = dict[str, dict[str, Cost]]


def sources_of(suite: str, board: str) -> list[Path]:
    """The Cortex-M4F is there for its FPU."""
    return [source for source in benchmarks_in(suite) if board != M4F or re.search(r"\bfloat\b", source.read_text())]


def engines_of(suite: str) -> list[str]:
    return [*ENGINES, *LINKED_ENGINES] if suite == "libraries" else [C, *ENGINES]


def runs_of(suite: str, board: str) -> list[Run]:
    return [Run(source, board, engine) for engine in engines_of(suite) for source in sources_of(suite, board)]


def count_all(runs: list[Run]) -> dict[Run, dict[str, Cost]]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(runs, pool.map(Run.measure, runs)))


def ratios_of(table: Table, engine: str, unit: str) -> list[float]:
    return [getattr(cost, unit) / getattr(table[C][name], unit) for name, cost in table[engine].items()]


def column_of(table: Table, engine: str) -> list[str]:
    """Counts for C and for what has no twin, and otherwise ratios."""
    if engine == C or C not in table:
        return [engine, *(f"{cost.instructions:,} / {cost.cycles:,}" for cost in table[engine].values()), ""]
    instructions, cycles = (ratios_of(table, engine, unit) for unit in Cost._fields)
    pairs = [*zip(instructions, cycles), (geometric_mean(instructions), geometric_mean(cycles))]
    return [engine, *("{:.2f}× / {:.2f}×".format(*pair) for pair in pairs)]


def aims_of(suite: str, board: str, table: Table) -> list[Figure]:
    aimed = [Figure(f"{suite} on {board}, {engine}: mean {unit} against C",
                    geometric_mean(ratios_of(table, engine, unit)), TARGETS[suite, board, engine, unit])
             for engine in table for unit in Cost._fields if (suite, board, engine, unit) in TARGETS]
    if (suite, board) == ("programs", M3):
        ratio, name = max(zip(ratios_of(table, AOT, "instructions"), table[AOT]))
        aimed.append(Figure(f"The worst program on {board}, {AOT}, {name}: instructions against C", ratio,
                            MOST_FOR_ONE_COMPILED_PROGRAM))
    return aimed + [Figure(f"{name} on {board}: ahead of time, linked against sealed",
                           cost.instructions / table[AOT][name].instructions, MOST_LINKED_OVER_SEALED)
                    for name, cost in table.get(LINKED_AOT, {}).items()]


def peers_section(table: Table) -> Section:
    """Draws the chart too."""
    (_, *peers), *lines = csv.reader((BENCH / "kernels" / "peers.csv").read_text().splitlines())
    ratios = {name: cells for name, *cells in lines}
    bars = [*(Bar(f"Barebean: {engine.lower()}", geometric_mean(ratios_of(table, engine, "instructions")), True)
              for engine in (OPEN, JIT, AOT)),
            *(Bar(peer, float(mean), False) for peer, mean in zip(peers, ratios[MEAN]))]
    CHART.write_text(draw("Instructions against gcc -O2: eight kernels on an emulated Cortex-M3", bars),
                     encoding="utf-8")
    return Section("Kernels on the Cortex-M3: instructions of other virtual machines against C",
                   [["", *peers], *([name, *(f"{ratio}×" for ratio in ratios[name])] for name in [*table[C], MEAN])])


def measure_suite(suite: str, board: str) -> list[Section]:
    table: Table = {}
    figures = []
    for run, costs in count_all(runs_of(suite, board)).items():
        table.setdefault(run.engine, {}).update(costs)
        figures += run.figures(costs)
    if not table:
        return []
    names = ["", *table[SEALED], *([MEAN] if C in table else [])]
    rows = [list(row) for row in zip(names, *(column_of(table, engine) for engine in table))]
    section = Section(f"{suite.capitalize()} on the {CORES[board].title}: instructions / cycles", rows, figures,
                      aims_of(suite, board, table))
    return [section, peers_section(table)] if (suite, board) == ("kernels", M3) else [section]


def measure() -> list[Section]:
    sources = [source for suite in SUITES for source in benchmarks_in(suite)]
    return [*(section for suite in SUITES for board in CORES for section in measure_suite(suite, board)),
            *(code_size.section_of(sources, board) for board in (M3, PICO)), code_size.profiled_section(sources)]


def measure_sample() -> list[Section]:
    runs = [run for suite in SUITES for board in CORES for run in runs_of(suite, board)
            if re.fullmatch(SAMPLE.get((board, run.engine), ""), run.source.stem)]
    figures = [figure for run, costs in count_all(runs).items() for figure in run.figures(costs)]
    figures += [code_size.flash_figure(run.source, run.board, ENGINES[run.engine])
                for run in runs if run.engine in (SEALED, AOT) and run.board != M4F]
    return [figure_section("A sample of the speed tables", figures)]
