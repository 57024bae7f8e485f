"""Measures speed and size, and fails if a figure is more than 3% worse than the recorded one."""

import argparse
import re
import shutil
import sys

from bench import files, fit, flash, growth, network, probes, sizes, speed, timing, tls
from bench.figures import Section, regressions, targets_section, write_record
from bench.tools import BENCH, ROOT, WORK, toolchain

RECORD = BENCH / "figures.json"
PAGE = ROOT / "docs" / "performance.md"
PARTS = {"speed": speed.measure, "flash": flash.measure, "sizes": sizes.measure, "probes": probes.measure,
         "files": files.measure, "network": network.measure_flash, "traffic": network.measure_runs,
         "tls": tls.measure_flash, "https": tls.measure_runs,
         "growth": growth.measure, "timing": timing.measure, "fit": fit.measure}
INEXACT_PARTS = {"traffic", "https", "timing", "fit"}
SAMPLED_PARTS = {name: PARTS[name] for name in PARTS if name not in INEXACT_PARTS} | {"speed": speed.measure_sample}


def write_page(sections: list[Section], tools: str) -> None:
    """Replaces the page's section of figures."""
    figures = "\n".join([f"## Figures\n\nFrom `make bench`, with {tools}.\n", *(each.markdown() for each in sections)])
    page = PAGE.read_text(encoding="utf-8")
    PAGE.write_text(re.sub(r"(?ms)^## Figures$.*?(?=^## )", lambda _: figures + "\n", page), encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m bench", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--record", action="store_true", help=f"write the figures to {RECORD.name} and docs/")
    choice.add_argument("--sample", action="store_true",
                        help="leave out the parts that record no figure, and most runs of the speed tables")
    choice.add_argument("--only", choices=PARTS, help="measure one part, and compare nothing")
    arguments = parser.parse_args()

    WORK.mkdir(parents=True, exist_ok=True)
    sections: list[Section] = []
    for name, measure in (SAMPLED_PARTS if arguments.sample else PARTS).items():
        if arguments.only in (None, name):
            for section in measure():
                print(section.markdown(), flush=True)
                sections.append(section)

    if any(section.aimed for section in sections):
        print(targets_section(sections).markdown())
    figures = [figure for section in sections for figure in section.exact]
    if arguments.record:
        write_record(RECORD, toolchain(), figures)
        write_page(sections, toolchain())
        shutil.copy(speed.CHART, PAGE.parent / "images")
    elif arguments.only in (None, "speed") and not arguments.sample:
        print(f"The chart is {speed.CHART}.")
    problems = [] if arguments.only else regressions(RECORD, toolchain(), figures, arguments.sample)
    if problems:
        print("Worse than recorded:", *problems, "If that is intended, run `make bench-record`.", sep="\n",
              file=sys.stderr)
    return 1 if problems else 0


sys.exit(main())
