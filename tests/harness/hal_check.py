"""Running tests/boards/firmware, the C program that stands in the VM's place."""

import re

from harness.command import BUILD, TIME_LIMIT, board_names, board_setting, run

RP2040JS = BUILD / "lib" / "barebean" / "rp2040js" / "run.js"
DRIVER = BUILD / "obj" / "hal-check-driver"
HOSTS = ["host", "host-checked"]
EMULATED = board_names()

# One board for each UART and timebase.
CHIPS = list({board_setting(board, "CHIP"): board for board in EMULATED}.values())


def image(board):
    return BUILD / "obj" / "boards" / board / "hal-check.elf"


def command(board, *options, program=None):
    archive = ["--archive", "/dev/zero"] if board in HOSTS else []
    return [DRIVER, board, program or image(board), "--timeout", str(TIME_LIMIT - 10), *archive, *options]


def check(board, stdin, *options, **where):
    return run(*command(board, *options, **where), stdin=stdin)


def figures(result):
    """The program's lines of the form name=value."""
    return {name: int(value) for name, value in re.findall(r"^(\w+)=(-?\d+)$", result.stdout, re.MULTILINE)}


def raw(text):
    return text.encode(errors="surrogateescape")
