"""barebean.Store, on each board whose emulator can program flash."""

import collections
import struct

import pytest

from harness import barebean, run
from harness.wired import Qemu, blank_flash, board_number, open_firmware


@pytest.mark.parametrize("board, options", [
    ("host-checked", []), ("mps2-an505", []), ("mps2-an385", ["--sealed"]), ("microbit", ["--sealed"]),
    ("pico", ["--sealed"]),
])
def test_it_agrees_with_a_map(classes, board, options):
    steps = "20" if board == "pico" else "100"
    result = barebean("run", "--board", board, *options, "-cp", classes("Settings"), "Settings", steps).check()
    assert result.stdout == (f"{board_number(board, 'STORE_PAGE_SIZE') - 16} true 0 null\n"
                             "a key must have from 1 to 255 bytes, not 0\n"
                             "a key must have from 1 to 255 bytes, not 256\n")


def test_it_outlasts_a_reset_and_an_upload(build):
    with Qemu("mps2-an385", build("mps2-an385", "Counter xx", kind="elf")) as board:
        board.expect("found 0 nothing(?s:.*)done")
        board.command("system_reset")
        board.expect("found 2 bean(?s:.*)done")
        board.upload(build("mps2-an385", "Counter x").read_bytes())
        board.expect("found 4 bean")


def test_the_pages_wear_evenly(build, tmp_path):
    """A page's sequence number changes when it is erased, and no run turns the page twice."""
    flash = blank_flash(tmp_path / "flash", build("host", "Counter xxx").read_bytes())
    sequences = collections.defaultdict(set)
    for _ in range(60):
        run(open_firmware("host"), "--flash", flash).check()
        for page in range(4):
            sequences[page].add(struct.unpack_from("<I", flash.read_bytes(), 8192 + 1024 * page + 8)[0])
    erases = [len(seen - {0xFFFFFFFF}) for seen in sequences.values()]
    assert min(erases) >= 5 and max(erases) - min(erases) <= 1


@pytest.mark.parametrize("board", ["lm3s6965evb", "netduinoplus2", "stm32vldiscovery"])
def test_flash_that_takes_nothing_is_reported(classes, board):
    result = barebean("run", "--board", board, "--sealed", "-cp", classes("Counter"), "Counter", "x")
    assert (result.status, result.stdout) == (1, "found 0 nothing\n") and "did not take the data" in result.stderr
