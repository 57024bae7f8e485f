"""Counts some benchmarks on one engine, against C, and builds no firmware.

Other options, such as -Xint, --sealed or --aot, go to `barebean build`.
"""

import argparse
from statistics import geometric_mean

from bench.counting import SUITES, benchmarks_in, count_c, count_java
from bench.metering import CORES, M3
from bench.tools import WORK


def main() -> None:
    known = [*SUITES, *(source.stem for suite in SUITES for source in benchmarks_in(suite))]
    parser = argparse.ArgumentParser(prog="python3 -m bench.quick", description=__doc__, allow_abbrev=False,
                                     usage="%(prog)s [NAME...] [--board BOARD] [OPTION...]",
                                     epilog=f"Names: {' '.join(known)}. The default is all.")
    parser.add_argument("--board", choices=CORES, default=M3)
    arguments, words = parser.parse_known_args()
    options = [word for word in words if word.startswith("-")]
    names = {word for word in words if word not in options} or set(SUITES)
    if unknown := names.difference(known):
        parser.error(f"no benchmark is called {' or '.join(sorted(unknown))}; there are {' '.join(known)}")

    WORK.mkdir(parents=True, exist_ok=True)
    print(f"{'':<18}{'instructions':>13}{'':9}{'cycles':>13}")
    for suite in SUITES:
        ratios = []
        for source in (source for source in benchmarks_in(suite) if names & {suite, source.stem}):
            twin = count_c(source, arguments.board)
            for name, cost in count_java(source, arguments.board, options).items():
                against_c = ["", ""]
                if twin:
                    ratios.append([java / c for java, c in zip(cost, twin[name])])
                    against_c = [f"{ratio:.2f}×" for ratio in ratios[-1]]
                print(f"{name:<18}", *(f"{count:>13,}{ratio:>9}" for count, ratio in zip(cost, against_c)), sep="",
                      flush=True)
        if len(ratios) > 1:
            print(f"{'Mean of ' + suite:<18}", *(f"{geometric_mean(each):21.2f}×" for each in zip(*ratios)), sep="")


main()
