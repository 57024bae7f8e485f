"""The ways in which a test program runs on Barebean, and the comparison with OpenJDK."""

import difflib
import random
from dataclasses import dataclass, replace
from pathlib import Path

from harness.command import BAREBEAN, BUILD, board_setting, run

# Any program fits these. Each takes its turn, so that all four cores see a part of the suite.
LARGE_BOARDS = ["mps2-an385", "mps2-an386", "mps2-an500", "mps2-an505"]
NEWLIB_BOARD = "mps2-an385"
NEWLIB_COMMAND = BUILD / "newlib" / "bin" / "barebean"
NEWLIB_SHARE = 5
LINKED_BOARD_SHARE = 4
CRAMPED_BOARD = str(Path(__file__).with_name("cramped"))
CRAMPED_SHARE = 2
THUMB_1_BOARD = "pico"


@dataclass(frozen=True)
class Configuration:
    name: str
    board: str
    options: tuple = ()
    command: Path = BAREBEAN

    @property
    def label(self):
        has_one_board = self.board.startswith("host") or self.board == CRAMPED_BOARD
        return self.name if has_one_board else f"{self.name}-{self.board}"


def turn(program, name, count):
    """A number below `count` that depends only on the two names."""
    return random.Random(f"{program.name} {name}").randrange(count)


def configuration(program, name, board=None):
    large = board or LARGE_BOARDS[turn(program, name, len(LARGE_BOARDS))]
    stress = () if "stress" in program.words("skip") else ("-XX:+CollectAlways",)
    return {
        "open": Configuration(name, large),
        "sealed": Configuration(name, large, ("--sealed",)),
        "linked": Configuration(name, large, ("--linked",)),
        "cramped": Configuration(name, CRAMPED_BOARD),
        "compiled": Configuration(name, large, ("-Xcomp",)),
        "aot": Configuration(name, large, ("--aot=**",)),
        "estimated": Configuration(name, large, ("--aot",)),
        "linked-aot": Configuration(name, large, ("--linked", "--aot=**")),
        "host": Configuration(name, "host"),
        "host-sealed": Configuration(name, "host", ("--sealed",)),
        "host-linked": Configuration(name, "host", ("--linked",)),
        "checked": Configuration(name, "host-checked", stress),
        "newlib": Configuration(name, board or NEWLIB_BOARD, command=NEWLIB_COMMAND),
        "newlib-sealed": Configuration(name, board or NEWLIB_BOARD, ("--sealed",), NEWLIB_COMMAND),
    }[name]


NAMES = ["open", "sealed", "linked", "compiled", "aot", "linked-aot", "host", "host-sealed", "host-linked", "checked",
         "cramped", "newlib", "newlib-sealed", "estimated"]
ALWAYS = ["open", "sealed", "checked"]
COMPILERS = ["compiled", "aot", "linked-aot", "estimated"]
NEWLIB = ["newlib", "newlib-sealed"]
SEALED = {"sealed", "aot", "estimated", "host-sealed", "newlib-sealed"}


def is_skipped(program, name):
    skipped = program.words("skip")
    return name in skipped or (name == "estimated" and "aot" in skipped) or ("sealed" in skipped and name in SEALED)


def chosen_configurations(program, names, board=None):
    found = [configuration(program, name, board) for name in names if not is_skipped(program, name)]
    return [each for each in found if f"{each.name}-{each.board}" not in program.words("skip")]


def default_configurations(program):
    chosen = COMPILERS[turn(program, "compiler", len(COMPILERS))]
    compilers = ["compiled", "aot", chosen] if program.name.startswith(("language/", "optimized/")) else [chosen]
    newlib = [NEWLIB[turn(program, "image", 2)]] if turn(program, "newlib", NEWLIB_SHARE) == 0 else []
    on_a_board = "host" in program.words("skip") or turn(program, "linked", LINKED_BOARD_SHARE) == 0
    names = [*ALWAYS, "linked" if on_a_board else "host-linked", *compilers, *newlib]
    # The command reports the first use of that board on stderr.
    if turn(program, "cramped", CRAMPED_SHARE) == 0 and "stderr" not in program.directives:
        names.append("cramped")
    found = chosen_configurations(program, names)
    for word in program.words("boards"):
        word, _, area = word.partition("@")
        board, _, images = word.partition(":")
        for each in chosen_configurations(program, (images or board_setting(board, "IMAGES")).split(), board):
            found.append(replace(each, options=(*each.options, f"-XX:MaxMetaspaceSize={area}")) if area else each)
    return list({each.label: each for each in found}.values())


def thumb_1_configurations(program):
    """Each compiler on a Cortex-M0+, for the programs that aim at the language or the optimizer."""
    is_chosen = program.name.startswith(("language/", "optimized/"))
    return chosen_configurations(program, COMPILERS, THUMB_1_BOARD) if is_chosen else []


def run_program(program, setup):
    return run(setup.command, "run", "--board", setup.board, *setup.options, *program.barebean_arguments(),
               stdin=program.stdin)


def difference(program, actual):
    """Says how a result differs from OpenJDK's; empty if it does not."""
    expected = program.expected()
    if not expected.stdout and "stderr" not in program.directives:
        return f"The program prints nothing on OpenJDK, so it tests nothing.\n{expected!r}"
    lines = []
    for stream in ["stdout", "stderr"] if "stderr" in program.directives else ["stdout"]:
        texts = [getattr(result, stream).split("\n") for result in (expected, actual)]
        lines += list(difflib.unified_diff(*texts, f"OpenJDK's {stream}", f"Barebean's {stream}", n=1,
                                           lineterm=""))[:60]
    if actual.status != expected.status:
        lines.append(f"The status is {actual.status}; OpenJDK's is {expected.status}.")
    if not lines:
        return ""
    report = "\n".join([actual.command, *lines, "Barebean's stderr:", actual.stderr[:4000]])
    return report.encode(errors="backslashreplace").decode()
