"""What the network costs a sealed program."""

import re

from bench.figures import Cost, Figure, Section, boards_section, figure_section
from bench.peer import BULK_PORT, ECHO_PORT, run_beside
from bench.sizes import HELLO, KIB, build, reported
from bench.tools import BENCH, ROOT, classes_of

FOLDER = BENCH / "sockets"
NODE = ROOT / "examples" / "node"
PROGRAMS = [("A TCP echo with DHCP", FOLDER, "Echo", 56 * KIB),
            ("A GET by `URL.openStream`", FOLDER, "Get", None),
            ("The server of `examples/webpage`", ROOT / "examples" / "webpage", "WebPage", None),
            ("The MQTT node, with its log file", NODE, "Node", None)]
BOARDS = ["lm3s6965evb", "stm32f4discovery", "pico"]
BULK_BYTES = 1000 * KIB
STATIC_RAM = r"RAM: +(\d+) bytes used"


def flash_of(board: str) -> list[Cost]:
    hello = build(board, HELLO, "Hello", "--sealed")[0].stat().st_size
    return [(f"{job}: bytes of flash beyond Hello",
             build(board, folder, main, "--sealed")[0].stat().st_size - hello, target)
            for job, folder, main, target in PROGRAMS]


def ram_of(board: str) -> list[Cost]:
    static = (reported(STATIC_RAM, build(board, FOLDER, "Echo", "--sealed")[1])
              - reported(STATIC_RAM, build(board, HELLO, "Hello", "--sealed")[1]))
    echo = ("--board", board, "--sealed", "--forward", f"{ECHO_PORT}:7", "-cp", classes_of(FOLDER), "EchoMemory")
    return [(f"The echo, with one connection {load}: bytes of RAM", static + int(run_beside(role, *echo)), 8 * KIB)
            for role, load in (("messages", "and messages of 256 bytes"), ("stream", "whose buffers are full"))]


def node_row() -> list[str]:
    """A node that does not run ends the benchmark."""
    heard = [run_beside("broker", "--board", board, "--sealed", "--net", "-cp", classes_of(NODE), "Node", "10.0.2.2",
                        "1") for board in BOARDS]
    return ["The MQTT node, with mosquitto", *("runs" if re.fullmatch(r"\d+,0\n", text) else text for text in heard)]


def speed() -> Section:
    figures = []
    for engine, option, target in ("compiled", "--aot", 20), ("interpreted", "--sealed", None):
        costs = run_beside("bulk", "--board", "lm3s6965evb", option, "--count", "--net", "-cp", classes_of(FOLDER),
                           "Bulk", str(BULK_PORT), str(BULK_BYTES)).split()
        jobs = [f"{verb} over {count}" for count in ("one connection", "ten") for verb in ("Receiving", "Sending")]
        figures += [Figure(f"{job}, {engine}: instructions a byte", round(int(cost) / BULK_BYTES, 1), target)
                    for job, cost in zip(jobs, costs, strict=True)]
    return figure_section("Bulk TCP on the lm3s6965evb", figures, exact=False)


def measure_flash() -> list[Section]:
    costs = {board: flash_of(board) for board in BOARDS}
    return [boards_section("The network", costs)]


def measure_runs() -> list[Section]:
    """These have a real peer, so they vary a little."""
    at_work = boards_section("The network at work", {board: ram_of(board) for board in BOARDS}, exact=False)
    at_work.rows.append(node_row())
    return [at_work, speed()]
