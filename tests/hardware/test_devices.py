"""The drivers in barebean.devices, against a scenario's devices."""

import random

import pytest
from PIL import Image

I2C_BOARDS = ["lm3s6965evb", "mps2-an385", "mps2-an505", "pico"]


@pytest.mark.parametrize("board", I2C_BOARDS)
def test_thermometers(drive, board):
    readings = {0x48: 21.5, 0x49: -0.125, 0x4A: -55, 0x4B: 124.875, 0x4C: 0}
    scenario = "".join(f"attach tmp105 name=t{address} address={address}\n" for address in readings)
    scenario += "".join(f"set t{address} temperature {value}\n" for address, value in readings.items())
    assert drive("Thermometers", board=board, scenario=scenario).stdout.splitlines() == [
        f"{address:x} {round(value * 1000)} {round(value * 10_000)}" for address, value in readings.items()]


def java_hash(contents):
    result = 1
    for byte in memoryview(contents).cast("b"):
        result = (31 * result + byte + 2 ** 31) % 2 ** 32 - 2 ** 31
    return result


@pytest.mark.parametrize("board, size", [
    ("lm3s6965evb", 4096), ("mps2-an385", 65536), ("pico", 256), ("pico", 2048), ("pico", 4096)])
def test_an_eeprom_holds_what_two_threads_wrote(drive, tmp_path, board, size):
    result = drive("Storing", size, board=board, scenario=f'attach at24c size={size} file="a, é.bin"')
    contents = (tmp_path / "a, é.bin").read_bytes()
    assert len(set(contents)) > 100
    assert result.stdout.splitlines() == [
        "past the end: java.lang.IndexOutOfBoundsException", "nothing: done", str(java_hash(contents))]


@pytest.mark.parametrize("size", [1 << 20, 2 << 30, 8 << 30], ids=["1M", "2G", "SDHC"])
def test_a_card_and_the_display_share_their_bus(drive, tmp_path, size):
    block = random.Random(size).randbytes(512)
    with open(tmp_path / "card", "w+b") as card:
        card.write(bytes(512) + block)
        card.truncate(size)
        lines = drive("Blocks", scenario="attach sdcard file=card\nexpect exit 0\nscreenshot a.png").stdout.splitlines()
        card.seek(size - 1024)
        assert card.read() == bytes(512) + bytes(255 - byte for byte in block)
    assert lines[:3] == [f"{size // 512} blocks", "past the end: java.lang.IndexOutOfBoundsException",
                         "short block: java.lang.IllegalArgumentException"]
    screen = Image.open(tmp_path / "a.png").convert("L")
    rows = ["".join(f"{screen.getpixel((4 * x, 4 * y)) // 17:x}" for x in range(128)) for y in range(64)]
    assert rows == lines[3:]
    assert [row[79:84] for row in rows[8:15]] == ["00f00", "0f0f0", "f000f", "f000f", "fffff", "f000f", "f000f"]
    assert set("".join(rows[42:])) == set("0123456789abcdef")


def test_shapes_match_their_definitions(drive):
    assert drive("Drawing", board="mps2-an385", options=[]).stdout.splitlines() == [
        "far line: java.lang.IllegalArgumentException", "odd width: java.lang.IllegalArgumentException", "366 shapes"]
