"""Measured figures, their tables, and the comparison with the recorded ones."""

import json
from dataclasses import dataclass, field
from pathlib import Path

RECORD_VERSION = 1
TOLERANCE = 0.03

# A name, what was measured, and the target if there is one.
Cost = tuple[str, int, int | None]


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    target: float | None = None
    others: str = ""
    higher_is_better: bool = False
    tolerance: float = TOLERANCE

    def meets_target(self) -> bool:
        if self.target is None:
            return True
        return self.value >= self.target if self.higher_is_better else self.value <= self.target


@dataclass(frozen=True)
class Section:
    """A table to show, those of its figures that repeat exactly, and those that have a target."""

    title: str
    rows: list[list[str]]
    exact: list[Figure] = field(default_factory=list)
    aimed: list[Figure] = field(default_factory=list)

    def markdown(self) -> str:
        widths = [max(len(cell) for cell in column) for column in zip(*self.rows)]
        rows = [self.rows[0], ["-" * width for width in widths], *self.rows[1:]]
        lines = ["| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths)) + " |" for row in rows]
        return "\n".join([f"### {self.title}", "", *lines, ""])


def number(value: float) -> str:
    return f"{value:,.0f}" if value == int(value) else f"{value:,.2f}"


def figure_section(title: str, figures: list[Figure], exact: bool = True) -> Section:
    rows = [["Figure", "Measured", "Others"], *([each.name, number(each.value), each.others] for each in figures)]
    shown = 3 if any(figure.others for figure in figures) else 2
    return Section(title, [row[:shown] for row in rows], figures if exact else [],
                   [figure for figure in figures if figure.target is not None])


def boards_section(title: str, costs: dict[str, list[Cost]], exact: bool = True) -> Section:
    """A column for each board. All have the same rows."""
    figures = [Figure(f"{name}, on {board}", value, target) for board in costs for name, value, target in costs[board]]
    rows = [[row[0][0], *(f"{value:,}" for _, value, _ in row)] for row in zip(*costs.values())]
    return Section(title, [["", *costs], *rows], figures if exact else [],
                   [figure for figure in figures if figure.target is not None])


def targets_section(sections: list[Section]) -> Section:
    """For whoever works on Barebean. The manual shows only what was measured."""
    return Section("Targets", [["Figure", "Measured", "Target", ""], *(
        [each.name, number(each.value), f"{'≥' if each.higher_is_better else '≤'} {number(each.target or 0)}",
         "" if each.meets_target() else "missed"] for section in sections for each in section.aimed)])


def write_record(path: Path, toolchain: str, figures: list[Figure]) -> None:
    record = {"version": RECORD_VERSION, "toolchain": toolchain,
              "figures": {figure.name: figure.value for figure in figures}}
    path.write_text(json.dumps(record, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def regressions(path: Path, toolchain: str, figures: list[Figure], is_sample: bool = False) -> list[str]:
    """A line for each figure that is worse than recorded by more than the tolerance, or is on one side only.

    A sample may leave recorded figures out.
    """
    record = json.loads(path.read_text(encoding="utf-8"))
    if record["version"] != RECORD_VERSION:
        return [f"{path} is version {record['version']}, and this reads version {RECORD_VERSION}"]
    recorded: dict[str, float] = record["figures"]
    problems = []
    for figure in figures:
        old = recorded.pop(figure.name, None)
        if old is None:
            problems.append(f"{figure.name}: not recorded")
        elif (old - figure.value if figure.higher_is_better else figure.value - old) > figure.tolerance * old:
            problems.append(f"{figure.name}: {number(figure.value)}, against the recorded {number(old)}")
    problems += [f"{name}: recorded, but no longer measured" for name in recorded if not is_sample]
    if problems and toolchain != record["toolchain"]:
        problems.append(f"The record is from {record['toolchain']}, and this run is from {toolchain}")
    return problems
