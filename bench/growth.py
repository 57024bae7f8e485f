"""How the cost of a job grows with its size. Each class of bench/growth prints `name | size | cost | cost` lines.

The two costs are instructions: for the size, and for ten times the size.
"""

from bench.figures import Figure, Section, number
from bench.tools import BENCH, barebean, classes_of, directives

MOST_GROWTH = 15


def measure() -> list[Section]:
    rows = [["Job", "Size", "Instructions", "At ten times the size", f"Growth, ≤ {MOST_GROWTH}×"]]
    figures = []
    for source in sorted((BENCH / "growth").glob("*.java")):
        for options in directives(source):
            output = barebean("run", "--count", *options, "-cp", classes_of(source.parent), source.stem)
            for line in output.splitlines():
                name, *numbers = (part.strip() for part in line.split("|"))
                size, small, large = map(int, numbers)
                growth = f"{large / small:.1f}×{'' if large <= MOST_GROWTH * small else ' (missed)'}"
                rows.append([name, number(size), number(small), number(large), growth])
                figures.append(Figure(f"Growth: {name}: instructions", large))
    return [Section("Growth", rows, figures)]
