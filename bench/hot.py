"""Lists the symbols that take the most of a benchmark's cycles, or shows what each instruction of one takes.

Other options, such as -Xint, --sealed or --aot, go to `barebean build`.
"""

import argparse
import re
from bisect import bisect_right
from collections import defaultdict
from fnmatch import fnmatchcase
from pathlib import Path

from bench.counting import SUITES, benchmarks_in, run_c, run_java
from bench.metering import CORES, M3, Cost, Profile, Symbol, symbols_of, total
from bench.tools import WORK, output_of
from bench.twins import twin_of

RAM_START = 0x20000000
IN_RAM, ELSEWHERE = "[code in RAM]", "[code with no symbol]"


def owner_of(address: int, symbols: list[Symbol]) -> str:
    """A label of no size owns all up to the next symbol."""
    after = bisect_right(symbols, address, key=lambda symbol: symbol.address)
    if after > 0:
        start, size, name = symbols[after - 1]
        if address < start + size or (size == 0 and after < len(symbols)):
            return name
    return IN_RAM if address >= RAM_START else ELSEWHERE


def by_symbol(image: Path, profiles: list[Profile]) -> dict[str, Profile]:
    """The dearest comes first."""
    # The last symbol at an address names it, which should not be one of the linker script's bounds.
    symbols = sorted(symbols_of(image), key=lambda each: (each.address, each.size, not each.name.startswith("link_")))
    parts: dict[str, Profile] = defaultdict(dict)
    for address in {address for profile in profiles for address in profile}:
        parts[owner_of(address, symbols)][address] = total(each[address] for each in profiles if address in each)
    return dict(sorted(parts.items(), key=lambda part: -total(part[1].values()).cycles))


def print_symbols(parts: dict[str, Profile], most: int) -> None:
    costs = {name: total(part.values()) for name, part in parts.items()}
    whole = total(costs.values())
    rows = list(costs.items())[:most]
    if len(costs) > most:
        rows.append((f"[{len(costs) - most} more]", total(list(costs.values())[most:])))
    print(f"{'instructions':>13}{'':7}{'cycles':>13}{'':7}{'entries':>11}  symbol")
    for name, cost in [*rows, ("[all]", whole)]:
        entries = "" if name.startswith("[") else f"{parts[name][min(parts[name])].instructions:,}"
        print(*(f"{count:>13,}{count / every:7.1%}" for count, every in zip(cost, whole)), f"{entries:>11}  {name}",
              sep="")


def print_listing(image: Path, name: str, part: Profile) -> None:
    symbol = next(each for each in reversed(symbols_of(image)) if each.name == name and each.address <= min(part))
    end = max(symbol.address + symbol.size, max(part) + 4)
    listing = output_of("arm-none-eabi-objdump", "--disassemble-all", "--disassembler-options=force-thumb",
                        "--no-show-raw-insn", f"--start-address={symbol.address}", f"--stop-address={end}", image)
    # The sections that are not loaded have addresses from 0 too, and come last.
    listing = listing.split("Disassembly of section")[1]
    cost = total(part.values())
    print(f"\n{name}: {cost.instructions:,} instructions, {cost.cycles:,} cycles\n{'runs':>11}{'cycles':>12}")
    for address, text in re.findall(r"(?m)^ *([0-9a-f]+):\t(.*)$", listing):
        runs, cycles = part.get(int(address, 16), Cost(0, 0))
        print(f"{runs:>11,}{cycles:>12,}" if runs else " " * 23, f"{address:>9}  {text.expandtabs()}")


def main() -> None:
    sources = {source.stem: source for suite in SUITES for source in benchmarks_in(suite)}
    parser = argparse.ArgumentParser(prog="python3 -m bench.hot", description=__doc__, allow_abbrev=False)
    parser.add_argument("name", choices=sources, metavar="NAME", help=" ".join(sources))
    parser.add_argument("--board", choices=CORES, default=M3)
    parser.add_argument("--twin", action="store_true", help="profile the C twin")
    parser.add_argument("--kernel", help="count one of a benchmark's kernels, such as fib")
    parser.add_argument("--top", type=int, default=25, metavar="N", help="list this many symbols")
    parser.add_argument("--show", metavar="PATTERN", help="disassemble the symbols that ran and match, as '*handle*'")
    arguments, options = parser.parse_known_args()
    source = sources[arguments.name]
    if arguments.twin and (options or not twin_of(source).exists()):
        parser.error(f"a twin takes no {options[0]}" if options else f"{source.stem} has no twin")

    WORK.mkdir(parents=True, exist_ok=True)
    image, kernels = run_c(source, arguments.board) if arguments.twin else run_java(source, arguments.board, options)
    if arguments.kernel not in (None, *kernels):
        parser.error(f"the kernels of {source.stem} are {' '.join(kernels)}")
    parts = by_symbol(image, [each.profile for name, each in kernels.items() if arguments.kernel in (None, name)])
    if arguments.show is None:
        print_symbols(parts, arguments.top)
        return
    shown = [name for name in parts if fnmatchcase(name, arguments.show) and name not in (IN_RAM, ELSEWHERE)]
    if not shown:
        parser.error(f"no symbol that ran matches {arguments.show}")
    for name in shown:
        print_listing(image, name, parts[name])


if __name__ == "__main__":
    main()
