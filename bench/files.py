"""What files and the time of day cost a sealed program."""

from bench.figures import Cost, Figure, Section, boards_section, figure_section
from bench.sizes import HELLO, KIB, build, reported
from bench.tools import BENCH, barebean, classes_of

FOLDER = BENCH / "files"
BOARDS = ["microbit", "pico", "stm32f4discovery"]
MEASURED_BYTES = 64 * KIB
PROGRAMS = [("AppendLines", "Appending lines with a FileWriter", 32 * KIB),
            ("AppendLinesNio", "Appending lines with Files.writeString", None),
            ("LocalNow", "Printing LocalDateTime.now()", 16 * KIB),
            ("ZonedNow", "The same with a pattern and one zone", 56 * KIB)]


def printed(board: str, main: str, *options: str) -> list[str]:
    return barebean("run", "--board", board, "--count", *options, "-cp", classes_of(FOLDER), main).splitlines()


def memory_of(board: str) -> list[Cost]:
    """Each figure's name, what it adds to Hello, and its target. Every program must also run."""
    hello, plain = build(board, HELLO, "Hello", "--sealed")
    costs: list[Cost] = []
    for main, job, target in PROGRAMS:
        image, _ = build(board, FOLDER, main, "--sealed")
        costs.append((f"{job}: bytes of flash", image.stat().st_size - hello.stat().st_size, target))
        printed(board, main, "--sealed")
    _, report = build(board, FOLDER, "OpenFile", "--sealed")
    static = reported(r"RAM: +(\d+) bytes used", report) - reported(r"RAM: +(\d+) bytes used", plain)
    in_heap = int(printed(board, "OpenFile", "--sealed")[0])
    return [*costs, ("A mounted volume and an open FileWriter: bytes of RAM", static + in_heap, 2 * KIB)]


def memory() -> Section:
    costs = {board: memory_of(board) for board in BOARDS}
    return boards_section("Files and dates: what they add to a sealed Hello", costs)


def speed() -> Section:
    figures = []
    for engine, option, target in ("compiled", "--aot", 10), ("interpreted", "--sealed", None):
        for length, cost in zip(("200 KiB", "2,000 KiB"), printed("mps2-an385", "AppendBlocks", option)):
            figures.append(Figure(f"To a file of {length}, {engine}: instructions a byte",
                                  round(int(cost) / MEASURED_BYTES, 2), target))
    return figure_section("Appending in writes of 512 bytes", figures)


def measure() -> list[Section]:
    return [memory(), speed()]
