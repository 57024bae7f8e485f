"""Uploads of archives that have a module: the whole application, or the library classes that a firmware lacks."""

import os
import struct
import subprocess

import pytest

from harness import barebean, run
from harness.archive import for_other_firmware
from harness.wired import Qemu, blank_flash, host, open_firmware

KINDS = [("mps2-an385", ["--linked"]), ("microbit", ["--linked"]), ("microbit", [])]


def has_module(archive):
    return struct.unpack_from("<I", archive.read_bytes(), 4) == (2,)


@pytest.mark.parametrize("name, options", KINDS)
def test_one_signed_file_serves_both_slots(build, make_key, name, options):
    private, public = make_key("ours")
    archive = build(name, "Queued new", *options)
    barebean("sign", "--key", private, archive).check()
    assert has_module(archive)
    with Qemu(name, build(name, "Queued old", *options, "--trust", public, "--key", private, kind="elf")) as board:
        board.expect("<old>")
        for block_size in (1024, 128):
            assert board.upload(archive.read_bytes(), block_size) == "accepted"
            assert board.expect("<(.*)>") == "new"
        assert "another key" in board.upload(build(name, "Queued x", *options, "--key", make_key("x")[0]).read_bytes())
        assert board.expect("<(.*)>") == "new"


@pytest.mark.parametrize("name, options", KINDS)
def test_deploying_and_falling_back_to_either_slot(build, classes, name, options):
    def deploy(*arguments):
        barebean("deploy", "--port", board.port, *options, "-cp", classes("Queued"), "Queued", *arguments).check()

    with Qemu(name, build(name, "Queued first", *options, kind="elf")) as board:
        board.expect("<first>")
        for good in ("second", "third"):
            deploy(good)
            board.expect(f"<{good}>")
            deploy("bad", "throw")
            assert [board.expect("<(.*)>") for _ in range(2)] == ["bad", good]


def test_lrzsz_sends_a_file_that_is_larger_than_the_slot(build, tmp_path):
    """What the command keeps for linking again goes over the line, and not into flash."""
    archive = build("host", "Name new", "--linked")
    size = struct.unpack_from("<I", archive.read_bytes(), 12)[0]
    archive = build("host", f"Name new {'x' * (4056 - size - 4)}", "--linked")
    assert archive.stat().st_size > 4056
    flash = blank_flash(tmp_path / "flash")
    with host(flash, board="host") as board:
        board.expect("no application")
        board.write(b"\x10barebean-upload")
        line = os.open(board.port, os.O_RDWR | os.O_NOCTTY)
        done = subprocess.run(["sb", "--1k", archive], stdin=line, stdout=line, stderr=subprocess.PIPE, timeout=120)
        os.close(line)
        assert done.returncode == 0, done.stderr
    assert run(open_firmware("host"), "--flash", flash).check().stdout == "<new>\n"


def test_a_module_for_other_firmware_is_refused_and_deploy_links_it_again(build, tmp_path):
    archive = build("host-checked", "Queued new", "--linked")
    with host(blank_flash(tmp_path / "flash", build("host", "Name old").read_bytes())) as board:
        board.expect("<old>")
        assert "other firmware; 'barebean deploy' links it again" in board.upload(archive.read_bytes())
        board.expect("<old>")
        assert "packed again for host" in barebean("deploy", "--port", board.port, archive).check().stderr
        board.expect("<new>")


def test_new_firmware_passes_over_a_module_in_a_slot(build, tmp_path):
    flash = blank_flash(tmp_path / "flash", build("host", "Name old").read_bytes())
    with host(flash) as board:
        assert board.upload(build("host", "Name new", "--linked").read_bytes()) == "accepted"
        board.expect("<new>")
    assert run(open_firmware("host"), "--flash", flash).check().stdout == "<new>\n"
    assert run(open_firmware("host-checked"), "--flash", flash).check().stdout == "<old>\n"


def test_a_signed_module_for_other_firmware_needs_the_key(build, make_key, tmp_path):
    private, public = make_key("ours")
    archive = build("microbit", "Queued new")
    archive.write_bytes(for_other_firmware(archive.read_bytes()))
    barebean("sign", "--key", private, archive).check()
    with Qemu("microbit", build("microbit", "Name old", "--trust", public, "--key", private, kind="elf")) as board:
        board.expect("<old>")
        result = barebean("deploy", "--port", board.port, archive)
        assert result.status == 1 and "give the private key with --key" in result.stderr
        board.expect("<old>")
        barebean("deploy", "--port", board.port, "--key", private, archive).check()
        board.expect("<new>")


@pytest.mark.parametrize("uploads", [0, 1, 2])
def test_a_module_that_decays_in_flash_never_runs(build, tmp_path, uploads):
    """It came with the firmware, or was confirmed in the second slot or the first."""
    archives = [build("host", f"Name {name}", "--linked").read_bytes() for name in ("a", "b", "c")[:uploads + 1]]
    flash = blank_flash(tmp_path / "flash", archives[0])
    for archive in archives[1:]:
        with host(flash) as board:
            assert board.upload(archive) == "accepted"
            board.expect("<.>")
        run(open_firmware("host"), "--flash", flash).check()
    whole, start = flash.read_bytes(), 4096 * (uploads % 2)
    for offset in range(start + struct.unpack_from("<I", archives[-1], 52)[0],
                        start + struct.unpack_from("<I", archives[-1], 12)[0], 13):
        flash.write_bytes(whole[:offset] + bytes([whole[offset] ^ 4]) + whole[offset + 1:])
        result = run(open_firmware("host"), "--flash", flash)
        assert result.stdout == ["", "<a>\n", "<b>\n"][uploads], offset
        assert ("running the one before it" if uploads else "the application in flash is damaged") in result.stderr
