"""A cut at any point leaves the old application or the new one, and the store's old value or its new one."""

import itertools
import random
import re
import subprocess

import pytest

from harness import BAREBEAN, run
from harness.snapshots import snapshots, tear, writable_start
from harness.wired import PowerCut, Qemu, blank_flash, host, open_firmware


def start_host(flash, cut=0):
    return run(open_firmware("host"), "--flash", flash, env={"BAREBEAN_CUT": str(cut)})


@pytest.mark.parametrize("earlier, options", [
    (0, []), (1, []), (0, ["--linked"]), (1, ["--linked"]), pytest.param(2, [], marks=pytest.mark.soak),
])
def test_every_write_of_an_upload_on_the_host_port(build, tmp_path, earlier, options):
    """Earlier uploads decide which slot is written, and what it held. The archive spans two pages."""
    flash = blank_flash(tmp_path / "flash", build("host", "Name old0", *options).read_bytes())
    new = build("host", f"Name new {'x' * 500}", *options).read_bytes()
    for version in range(1, earlier + 1):
        with host(flash) as board:
            assert board.upload(build("host", f"Name old{version}", *options).read_bytes()) == "accepted"
            board.expect(f"<old{version}>")
    start_host(flash).check()
    before = flash.read_bytes()
    started = []
    for cut in itertools.count(1):
        flash.write_bytes(before)
        with host(flash, cut) as board:
            try:
                board.expect("<old")
                board.upload(new)
                board.expect("<new>")
                break
            except PowerCut:
                started.append(start_host(flash).check().stdout)
    old_count = started.count(f"<old{earlier}>\n")
    assert started == [f"<old{earlier}>\n"] * old_count + ["<new>\n"] * (len(started) - old_count)
    size = int.from_bytes(new[12:16], "little")
    assert size > 1024 and size // 4 < old_count < len(started)


def test_every_write_of_the_store_on_the_host_port(build, tmp_path):
    """The run starts in the last page of the ring, and ends in the first, which has old contents."""
    flash = blank_flash(tmp_path / "flash", build("host", "Counter xxxx").read_bytes())
    while flash.read_bytes()[-200:] == b"\xff" * 200:
        first = int(re.findall(r"stored (\d+)", start_host(flash).check().stdout)[-1])
    before = flash.read_bytes()
    for cut in itertools.count(1):
        flash.write_bytes(before)
        interrupted = start_host(flash, cut)
        if interrupted.status == 0:
            break
        stored = first + interrupted.stdout.count("stored")
        found = re.match(r"found (\d+) bean\n.*done\n", start_host(flash).check().stdout, re.DOTALL)
        assert int(found[1]) in (stored, stored + 1), cut
    assert cut > 100 and flash.read_bytes()[-4096:-3072] != before[-4096:-3072]


def cuts(taken, every):
    """Each erase, before it and halfway, and some of the writes, among them the last."""
    generator = random.Random(1)
    for index, (is_erase, offset, flash) in enumerate(taken):
        if is_erase or index % every == 0 or index >= len(taken) - 3:
            yield flash
        if is_erase:
            yield tear(flash, offset, 1024, generator)


def start_microbit(tmp_path, flash, firmware, **settings):
    (tmp_path / "flash.bin").write_bytes(flash)
    loader = f"loader,file={tmp_path / 'flash.bin'},addr={writable_start('microbit')},force-raw=on"
    return Qemu("microbit", firmware, "-device", loader, **settings)


@pytest.mark.parametrize("every, versions", [(30, ["b"]), pytest.param(1, ["b", "c", "d"], marks=pytest.mark.soak)])
def test_an_upload_on_the_microbit(build, tmp_path, every, versions):
    firmware, old = open_firmware("microbit"), "a"
    flash = build("microbit", "Name a").read_bytes()
    for new in versions:
        archive = build("microbit", f"Name {new}")
        with start_microbit(tmp_path, flash, firmware, debugger=True) as board:
            with subprocess.Popen([BAREBEAN, "deploy", "--port", board.port, archive]) as deploy:
                taken = list(snapshots(board, "microbit", firmware,
                                       lambda: deploy.poll() is not None and board.has_said(f"<{new}>")))
        started = []
        for flash in cuts(taken, every):
            with start_microbit(tmp_path, flash, firmware) as board:
                started.append(board.expect("<(.*)>"))
        print(len(started), "cuts")
        assert started == sorted(started) and set(started) == {old, new}
        assert sum(is_erase for is_erase, _, _ in taken) > archive.stat().st_size // 1024
        old = new


@pytest.mark.parametrize("every, turns", [(40, 9), pytest.param(1, 40, marks=pytest.mark.soak)])
def test_the_store_on_the_microbit(build, tmp_path, every, turns):
    image = build("microbit", f"Counter {'x' * turns}", "--sealed", kind="elf")
    with Qemu("microbit", image, debugger=True) as board:
        taken = list(snapshots(board, "microbit", image, lambda: board.has_said("done")))
    counts = []
    for flash in cuts(taken, every):
        with start_microbit(tmp_path, flash, image) as board:
            count, name = board.expect("found (.*)\n").split()
            counts.append(int(count))
            assert name == "bean" or count == "0"
            board.expect("done")
    print(len(counts), "cuts")
    assert counts == sorted(counts) and (counts[0], counts[-1]) == (0, turns)
    assert sum(is_erase for is_erase, _, _ in taken) >= 2
