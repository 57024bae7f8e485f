"""How the cost of a job grows with its size. Each class of bench/growth prints `name | size | cost | cost` lines.

The two costs are instructions: for the size, and for ten times the size.
"""

from bench.figures import Figure, Section, number
from bench.tools import BENCH, barebean, classes_of, directives

MOST_GROWTH = 15


def measure() -> list[Section]:
    rows = [["Job", "Size", "Instructions", "At ten times the size", "Growth"]]
    figures, growths = [], []
    for source in sorted((BENCH / "growth").glob("*.java")):
        for options in directives(source):
            output = barebean("run", "--count", *options, "-cp", classes_of(source.parent), source.stem)
            for line in output.splitlines():
                name, *numbers = (part.strip() for part in line.split("|"))
                size, small, large = map(int, numbers)
                growths.append(large / small)
                rows.append([name, number(size), number(small), number(large), f"{growths[-1]:.1f}×"])
                figures.append(Figure(f"Growth: {name}: instructions", large))
    return [Section("Growth", rows, figures,
                    [Figure("The worst growth at ten times the size", max(growths), MOST_GROWTH)])]
