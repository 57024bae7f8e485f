"""usage: python3 -m bench.quick [NAME...] [OPTION...]

Counts some benchmarks on one engine, and builds nothing. A name is a benchmark (Modem) or a suite (kernels,
programs, libraries); the default is all. The options, such as -Xint or --aot, go to `barebean run`.
"""

import sys
from statistics import geometric_mean

from bench.counting import benchmarks_in, count_c, count_java
from bench.speed import SUITES
from bench.tools import WORK


def main(words: list[str]) -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    options = [word for word in words if word.startswith("-")]
    names = {word for word in words if word not in options} or set(SUITES)
    known = {*SUITES, *(source.stem for suite in SUITES for source in benchmarks_in(suite))}
    if "--help" in options or not names <= known:
        sys.exit(f"{__doc__}\nNames: {' '.join(sorted(known))}")
    for suite in SUITES:
        ratios = []
        for source in (source for source in benchmarks_in(suite) if names & {suite, source.stem}):
            twin = count_c(source)
            for name, count in count_java(source, options).items():
                if twin:
                    ratios.append(count.instructions / twin[name].instructions)
                print(f"{name:<12}{count.instructions:>13,}" + (f"{ratios[-1]:8.2f}×" if twin else ""), flush=True)
        if len(ratios) > 1:
            print(f"Geometric mean of {suite:<8}{geometric_mean(ratios):7.2f}×")


main(sys.argv[1:])
