"""The files in version-1 must open in every release, and so are never written again. Their bytes, and those that
the firmware writes today, are as docs/formats.md says."""

import shutil
import struct
from pathlib import Path

import pytest

from harness import barebean, run
from harness.archive import checksum
from harness.wired import blank_flash, host, open_firmware

KEPT = Path(__file__).parent / "version-1"
ERASED = 0xFFFFFFFF
SLOT_SIZE, STORE_START, PAGE_SIZE = 4096, 8192, 1024


def read_slot(flash, index):
    """The sequence number, and which marks are set."""
    record = flash[(index + 1) * SLOT_SIZE - 40:(index + 1) * SLOT_SIZE]
    magic, version, sequence, archive_sum, total, *marks = struct.unpack("<4s9I", record)
    assert (magic, version, total) == (b"BBSL", 1, checksum(0, record[:16]))
    assert struct.unpack_from("<4s4xI", flash, index * SLOT_SIZE) == (b"BBAR", archive_sum)
    return sequence, "".join("-" if mark == ERASED else letter for mark, letter in zip(marks, "123CR"))


def read_store(flash):
    pages = [flash[start:start + PAGE_SIZE] for start in range(STORE_START, len(flash), PAGE_SIZE)]
    pages = [page for page in pages if page[:4] == b"BBKV"]
    page = max(pages, key=lambda page: struct.unpack_from("<I", page, 8))
    assert struct.unpack_from("<I4xI", page, 4) == (1, checksum(0, page[:12]))
    entries, at = {}, 16
    while page[at:].strip(b"\xff"):
        key_length, removes, length = struct.unpack_from("<2BH", page, at)
        value = at + 4 + key_length + -key_length % 4
        end = value + length + -length % 4
        assert struct.unpack_from("<I", page, end) == (checksum(0, page[at:end]),)
        entries[page[at + 4:at + 4 + key_length].decode()] = None if removes else page[value:value + length]
        at = end + 4
    return entries


@pytest.mark.parametrize("board", ["host-checked", "mps2-an385"])
def test_a_signed_archive_and_a_scenario_of_version_1(board):
    options = ["--scenario", KEPT / "kept.scenario"] if board != "host-checked" else []
    result = barebean("run", "--board", board, *options, "--trust", KEPT / "key.pub", KEPT / "signed.bba").check()
    assert result.stdout == "signed € note true\nempty\n"


def test_slots_and_a_store_of_version_1(tmp_path):
    flash = Path(shutil.copy(KEPT / "flash.bin", tmp_path))
    assert [read_slot(flash.read_bytes(), index) for index in (0, 1)] == [(2, "1---R"), (1, "1--C-")]
    assert read_store(flash.read_bytes()) == {"clé": "ünï".encode(), "count": b"70", "gone": None}
    result = run(open_firmware("host-checked"), "--flash", flash).check()
    assert result.stdout == "confirmed € note true\nclé=ünï\ncount=70\n"


def test_an_archive_of_version_1_is_accepted_as_an_upload(tmp_path):
    with host(blank_flash(tmp_path / "flash")) as board:
        assert board.upload((KEPT / "signed.bba").read_bytes()) == "accepted"
        board.expect("signed € note true")


def test_what_is_written_today(build, tmp_path):
    flash = blank_flash(tmp_path / "flash")
    with host(flash) as board:
        board.upload(build("host", "Counter " + "x" * 12).read_bytes())
        board.expect("done")
        board.upload(build("host", "App new sleep").read_bytes())
        board.expect("<new>")
    assert [read_slot(flash.read_bytes(), index) for index in (0, 1)] == [(2, "1----"), (1, "1--C-")]
    assert read_store(flash.read_bytes()) == {"name": b"bean", "count": b"12", "filler": bytes(100)}


def test_a_newer_store_is_left_alone(build, tmp_path):
    flash = blank_flash(tmp_path / "flash", build("host", "Counter x").read_bytes())
    header = struct.pack("<4s2I", b"BBKV", 2, 7)
    before = (flash.read_bytes()[:STORE_START] + header + struct.pack("<I", checksum(0, header))).ljust(12288, b"?")
    flash.write_bytes(before)
    result = run(open_firmware("host"), "--flash", flash)
    assert result.status == 1 and "newer firmware wrote the store" in result.stderr
    assert flash.read_bytes() == before
