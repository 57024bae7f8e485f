"""Java programs in bench/probes that measure something on a board themselves.

Each line `// bench: OPTION...` in one is a `barebean run --count` of it. It prints a line for each figure:
`name | value`, `name | value | <= target` or `name | value | >= target`.
"""

from bench.figures import Figure, Section, figure_section
from bench.tools import BENCH, barebean, classes_of, directives


def parse_figure(line: str) -> Figure:
    name, value, *rest = (part.strip() for part in line.split("|"))
    if not rest:
        return Figure(name, int(value))
    return Figure(name, int(value), int(rest[0][2:]), higher_is_better=rest[0].startswith(">="))


def measure() -> list[Section]:
    figures = []
    for source in sorted((BENCH / "probes").glob("*.java")):
        for options in directives(source):
            output = barebean("run", "--count", *options, "-cp", classes_of(source.parent), source.stem)
            figures += [parse_figure(line) for line in output.splitlines()]
    return [figure_section("Collector, threads and pins", figures)] if figures else []
