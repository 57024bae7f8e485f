"""The firmware moves a module to the slot that it lands in. These modules are random bytes, which need not run,
in archives that are put together as docs/formats.md says."""

import random
import struct

import pytest

from harness import run
from harness.archive import checksum
from harness.wired import blank_flash, host, open_firmware

SLOT_SIZE = 4096


def symbol(name):
    lines = run("nm", open_firmware("host-checked")).check().stdout.splitlines()
    return next(int(line.split()[0], 16) for line in lines if line.endswith(f" {name}"))


def random_module(generator):
    """Its bytes, and the offsets of its pointers."""
    pointers, end = [], 0
    for _ in range(generator.randrange(40)):
        long_gaps = [254, 255, 256, 510] if end < 2000 else []
        pointers.append(end + generator.choice([0, 0, 1, 2, 3, 7, 30, *long_gaps]))
        end = pointers[-1] + 4
    size = end + 4 - end % 4
    return bytes(generator.choice([0, 0xFF, 0xFF, generator.randrange(256)]) for _ in range(size)), pointers


def moved(data, pointers, distance):
    data = bytearray(data)
    for at in pointers:
        struct.pack_into("<I", data, at, (struct.unpack_from("<I", data, at)[0] + distance) % 2**32)
    return bytes(data)


def archive(module, pointers, address, firmware, padding=0):
    """Its bytes, and the offsets of all that moves."""
    gaps = [at - end for at, end in zip(pointers, [0, *(at + 4 for at in pointers)])]
    table = b"".join(b"\xff" * (gap // 255) + bytes([gap % 255]) for gap in gaps)
    table += b"\xff" * (-len(table) % 4)
    index = 76 + padding
    tail = table + struct.pack("<I", address) + module
    fields = struct.pack("<5I12x4x6I", index + len(tail), 0, firmware, index, 0,
                         address, index, index + len(table), checksum(0, tail), 72, 76) + b"Main" + bytes(padding)
    home = index + len(table)
    return (struct.pack("<4s2I", b"BBAR", 2, checksum(0, fields)) + fields + tail,
            [home, *(home + 4 + at for at in pointers)])


@pytest.fixture
def flash(build, tmp_path):
    return blank_flash(tmp_path / "flash", build("host", "Name old").read_bytes())


def test_every_pointer_moves_wherever_blocks_end(flash):
    generator = random.Random(1)
    second_slot, firmware = symbol("link_archive_start") + SLOT_SIZE, symbol("link_firmware_id")
    blank = flash.read_bytes()
    for _ in range(12):
        address = generator.choice([second_slot - SLOT_SIZE, second_slot, generator.randrange(2**32)])
        data, pointers = archive(*random_module(generator), address, firmware, 4 * generator.randrange(32))
        flash.write_bytes(blank)
        with host(flash, board="host-checked") as board:
            board.expect("<old>")
            rest = generator.randbytes(generator.choice([0, 1, 5000]))
            assert board.upload(data + rest, block_size=generator.choice([128, 1024])) == "accepted"
        stored = flash.read_bytes()[SLOT_SIZE:2 * SLOT_SIZE - 40]
        assert stored.rstrip(b"\xff") == moved(data, pointers, second_slot - address).rstrip(b"\xff")


def test_a_module_that_is_damaged_misplaced_or_foreign_is_refused(flash):
    module, pointers = bytes(range(200)), [1, 5, 190]
    address, firmware = symbol("link_archive_start"), symbol("link_firmware_id")
    good, moving = archive(module, pointers, address, firmware)
    with host(flash, board="host-checked") as board:
        board.expect("<old>")
        for data, reason in [
            (good[:-1] + b"?", "damaged"),
            (good[:77] + b"\1" + good[78:], "damaged"),
            (moved(good, moving, 8), "altered"),
            (archive(module, pointers, address, firmware ^ 2)[0], "other firmware; 'barebean deploy' links it again"),
            (archive(module, pointers, address, 0)[0], "other firmware"),
        ]:
            assert reason in board.upload(data)
            assert board.expect("<(.*)>") == "old"


@pytest.mark.parametrize("distance, other", [(SLOT_SIZE, 0), (0, 2)], ids=["misplaced", "foreign"])
def test_such_a_module_never_starts(tmp_path, distance, other):
    data, _ = archive(bytes(200), [], symbol("link_archive_start") + distance, symbol("link_firmware_id") ^ other)
    (tmp_path / "lone.bba").write_bytes(data)
    for arguments in [tmp_path / "lone.bba"], ["--flash", blank_flash(tmp_path / "flash", data)]:
        result = run(open_firmware("host-checked"), *arguments)
        assert result.status == 1 and "or for other firmware; build it again" in result.stderr
