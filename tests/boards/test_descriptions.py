"""Reading a user's description: what it inherits, how it may be saved, and the file and line of each mistake."""

import random
import re

import pytest

from harness import ROOT, barebean


def describe(folder, text, encoding="utf-8"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "board.mk").write_bytes(text.encode(encoding))
    return folder


def row(board, **settings):
    return barebean("boards", "--board", board, **settings).check().stdout.splitlines()[1].split()


def refusal(board, **settings):
    result = barebean("boards", "--board", board, **settings)
    assert (result.status, result.stdout, result.stderr.count("\n")) == (1, "", 1), result
    return result.stderr


@pytest.mark.parametrize("base, line, cause", [
    ("pico", "RAM_SIZ = 4K", "no key RAM_SIZ; the nearest is RAM_SIZE"),
    ("pico", "crystal_hz = 12000000", "the nearest is CRYSTAL_HZ"),
    ("pico", "RAM_SIZE := 4K", "not `KEY = value`"),
    ("pico", "RAM_SIZE = lots", "RAM_SIZE is 'lots', which is not"),
    ("pico", "RAM_SIZE = $(OTHER)", "which is not a 32-bit number"),
    ("pico", "RAM_SIZE = -1", "which is not a 32-bit number"),
    ("pico", "RAM_SIZE = 4096M", "which is not a 32-bit number"),
    ("pico", "STORE_START = 010000", "which is not a 32-bit number"),
    ("pico", "RAM_SIZE += 4K", "RAM_SIZE takes one value"),
    ("pico", "RAM_SIZE =", "needs a value for RAM_SIZE"),
    ("pico", "RAM_SIZE = 64K", "RAM_SIZE is 65536 bytes, but OPEN_STACK_SIZE, METHOD_AREA_SIZE"),
    ("pico", "METHOD_AREA_SIZE = 1M", "RAM_SIZE is 270336 bytes, but"),
    ("pico", "RAM_START = 0x10100000", "overlap"),
    ("pico", "RAM_START = 0xFFFFF000", "end below 4G"),
    ("pico", "OPEN_STACK_SIZE = 4100", "must be a multiple of 8"),
    ("pico", "FLASH_SIZE = 1M", "the application partition, from 0x10110000 to 0x101B0000, must lie in flash"),
    ("pico", "STORE_START = 0x10200000", "the store, from 0x10200000 to 0x10208000, must lie in flash"),
    ("pico", "STORE_START = 0x10160000", "overlap"),
    ("pico", "STORE_START = 0x10100000", "parts the firmware from the application partition"),
    ("pico", "STORE_START = 0x101F7100", "must be a multiple of 4096"),
    ("pico", "STORE_SIZE = 4K", "the store needs two pages"),
    ("pico", "VOLUME_SIZE = 1M", "the volume, from 0x101B0000 to 0x102B0000, must lie in flash"),
    ("pico", "VOLUME_SIZE = 292K", "and the store, from 0x101F8000 to 0x10200000, overlap"),
    ("pico", "VOLUME_START = 0x101AF000", "must be a multiple of 65536"),
    ("pico", "VOLUME_SIZE = 65K", "must be a multiple of 4096"),
    ("microbit", "VOLUME_SIZE = 23K", "needs at least 24K"),
    ("stm32f4discovery", "VOLUME_SIZE = 128K", "and two pages"),
    ("stm32f4discovery", "VOLUME_START = 0x08010000", "must be a multiple of 131072"),
    ("pico", "APPLICATION_START = 0x10140100", "must be a multiple of 4096"),
    ("pico", "APPLICATION_SIZE = 12K", "must be a multiple of 8192"),
    ("pico", "APPLICATION_SIZE = 32K", "must end on a multiple of 65536"),
    ("stm32f4discovery", "STORE_START = 0x0800C000", "has a sector of 65536 bytes, but STORE_PAGE_SIZE is 16K"),
    ("stm32f4discovery", "FLASH_PAGE_SIZE = 16K", "has a sector of 131072 bytes"),
    ("microbit", "STORE_PAGE_SIZE = 512", "has a sector of 1024 bytes"),
    ("lm3s6965evb", "FLASH_PAGE_SIZE = 4K", "has a sector of 1024 bytes"),
    ("pico", "STORE_PAGE_SIZE = 1K", "erases multiples of 4K"),
    ("pico", "FLASH_SIZE = 32M", "at most 16M"),
    ("pico", "FLASH_START = 0x10010000", "starts at 0x10000000"),
    ("pico", "RAM_SIZE = 520K", "RAM ends 264K after"),
    ("stm32vldiscovery", "FLASH_SIZE = 256K", "STORE_PAGE_SIZE is 1K, but an STM32F1 erases"),
    ("stm32f4discovery", "FLASH_SIZE = 2M", "only the first 1M"),
    ("stm32f4discovery", "HIGH_PIN = 23", "one of the console's pins"),
    ("netduinoplus2", "HIGH_PIN = 38", "one of the console's pins"),
    ("pico", "HIGH_PIN = 23", "only an STM32F4 takes HIGH_PIN"),
    ("pico", "CONSOLE_USART = 1", "only an STM32F4 takes CONSOLE_USART"),
    ("pico", "ANALOG_MILLIVOLTS = 3", "such as 3300"),
    ("pico", "CORE = m3", "the rp2040 has the core m0, which cannot run code for m3"),
    ("lm3s6965evb", "CORE = m4f", "cannot run code for m4f"),
    ("stm32f4discovery", "CORE = m33", "cannot run code for m33"),
    ("mps2-an505", "CORE = m7", "cannot run code for m7"),
    ("pico", 'OPENOCD += -c "init', "open quote"),
    ("stm32f4discovery", "CONSOLE_USART = 2", "as 1 or 6"),
    ("stm32f4discovery", "CRYSTAL_HZ = 12288000", "the stm32f4 can make its clocks only from: 4000000 "),
    ("stm32vldiscovery", "CRYSTAL_HZ = 25000000", "can make its clocks only from"),
    ("stm32vldiscovery", "IMAGES = open sealed", "needs a value for APPLICATION_START"),
    ("lm3s6965evb", "CRYSTAL_HZ = 12000000", "can make its clocks only from"),
    ("microbit", "CRYSTAL_HZ = 8000000", "can make its clocks only from"),
    ("pico", "CRYSTAL_HZ = 8000000", "can make its clocks only from"),
    ("pico", "CONSOLE_BUFFER_SIZE = 100", "a power of two"),
    ("pico", "CORE = m5", "must be one of: m0, m3, m4f, m7, m33"),
    ("pico", "CHIP = z80", "there is no mine/z80.h; the built-in chips are: "),
    ("pico", "EMULATOR = other", "EMULATOR is 'other'"),
    ("pico", "EMULATOR = qemu", "needs a value for QEMU_MACHINE"),
    ("pico", "FIT_LIBRARY = maybe", "must be one of: yes, no"),
    ("pico", "PINS += LED = GP2", "is not NAME=PIN"),
    ("pico", "PINS += LED=GP2,high", "followed by any of"),
    ("pico", "PINS += LED=GP2,up,down", "both up and down"),
    ("pico", f"PINS += {'N' * 24}=GP2", "longer than 23 bytes"),
    ("pico", "PINS -= LAMP", "PINS has no 'LAMP'"),
    ("pico", "DRIVERS += sensor.c", "there is no source mine/sensor.c"),
    ("pico", "DRIVERS += my sensor.c", "put a path with spaces in quotes"),
    ("pico", 'DRIVERS += "sensor.c', "open quote"),
    ("pico", "NAME = my board", "NAME may have"),
    ("pico", "EXTENDS = ../absent", "mine/../absent is not a folder with a board.mk"),
    ("pico", "EXTENDS = .", "goes in a circle"),
    ("pico", "VERSION = 2", "this Barebean reads version 1"),
])
def test_a_mistake_gets_its_file_and_line(tmp_path, base, line, cause):
    describe(tmp_path / "mine", f"EXTENDS = {base}\n\n# A comment\n{line}\nTITLE = Mine\n")
    message = refusal("mine", cwd=tmp_path)
    assert message.startswith("barebean: mine/board.mk:4: ") and cause in message


def test_sectors_count_from_the_chips_first_though_a_boot_loader_has_that(tmp_path):
    describe(tmp_path, "EXTENDS = stm32f4discovery\nFLASH_START = 0x08020000\nFLASH_SIZE = 896K\n"
             "STORE_START = 0x08024000\n")
    assert "board.mk:4: the store, from 0x08024000 to 0x0802C000, has a sector of 131072" in refusal(tmp_path)


@pytest.mark.parametrize("text", [
    "EXTENDS = stm32vldiscovery\nFLASH_SIZE = 512K\nSTORE_PAGE_SIZE = 2K\n",
    "EXTENDS = pico\nSTORE_PAGE_SIZE = 8K\n",
    "EXTENDS = microbit\nVOLUME_SIZE = 24K\n",
    "EXTENDS = pico\nVOLUME_SIZE = 0\n",
    "EXTENDS = stm32f4discovery\nCORE = m3\nHIGH_PIN =\n",
])
def test_what_a_chip_can_do_is_taken(tmp_path, text):
    assert row(describe(tmp_path / "mine", text))[0] == "mine"


def test_a_later_version_is_named_before_what_it_adds(tmp_path):
    assert "board.mk:3: VERSION is '2'" in refusal(describe(tmp_path, "[memory]\nNEW_KEY = 1\nVERSION = 2\n"))


def test_a_mistake_in_a_base_names_the_base(tmp_path):
    describe(tmp_path / "base", "EXTENDS = pico\nCRYSTAL_HZ = 1\n")
    describe(tmp_path / "top", "EXTENDS = ../base\n")
    assert refusal("top", cwd=tmp_path).startswith("barebean: top/../base/board.mk:2: ")
    describe(tmp_path / "base", "TITLE = Base\nEXTENDS = ../top\n")
    assert "base/board.mk:2: EXTENDS goes in a circle" in refusal("top", cwd=tmp_path)


def test_folders_extend_one_another_from_where_they_lie(tmp_path):
    describe(tmp_path / "Bob's base #1", "VERSION = 1\nEXTENDS = microbit\nRAM_SIZE = 32K\nTITLE = Base\nNAME = base\n")
    top = describe(tmp_path / "deep" / "Carte é $(x)", 'TITLE += and more\nEXTENDS = "../../Bob\'s base #1" # why\n')
    expected = ["Carte-e---x-", "m0", "256", "KiB", "32", "KiB", "open,", "sealed", "Base", "and", "more"]
    assert row(top) == row(top / "board.mk") == row(".", cwd=top) == expected


def test_a_source_is_known_by_its_file(tmp_path):
    base = describe(tmp_path / "a=b" / "base", "EXTENDS = pico\nDRIVERS += one.c two.c\n")
    (base / "one.c").touch()
    (base / "two.c").touch()
    top = describe(tmp_path / "a=b" / "top", "EXTENDS = ../base\nDRIVERS -= ../base/one.c ../base/two.c\n")
    assert row(top)[0] == "top"
    describe(top, "EXTENDS = ../base\nDRIVERS -= ../base/one.c\nDRIVERS -= ../base/one.c\n")
    assert "board.mk:3: DRIVERS has no" in refusal(top)


def test_a_folder_never_takes_a_built_in_name(tmp_path):
    describe(tmp_path / "pico", "EXTENDS = pico\nFLASH_SIZE = 4M\n")
    assert row("./pico", cwd=tmp_path)[:4] == ["own-pico", "m0", "4", "MiB"]
    assert row("pico", cwd=tmp_path)[:4] == ["pico", "m0", "2", "MiB"]


def test_a_sealed_board_needs_no_partition(tmp_path):
    describe(tmp_path, "EXTENDS = microbit\nIMAGES = sealed\nFLASH_SIZE = 128K\nSTORE_SIZE = 0\n")
    assert row(tmp_path)[2:7] == ["128", "KiB", "16", "KiB", "sealed"]


@pytest.mark.parametrize("end, encoding", [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r", "utf-8")])
def test_line_ends_and_a_byte_order_mark(tmp_path, end, encoding):
    lines = ["EXTENDS = pico", "\tTITLE\t=\tCarte d'été  # déjà", "FLASH_SIZE=0X400000"]
    assert row(describe(tmp_path, end.join(lines), encoding))[2:] == "4 MiB 264 KiB open, sealed Carte d'été".split()
    assert "board.mk:4: " in refusal(describe(tmp_path, end.join([*lines, "?"]), encoding))


def test_other_encodings(tmp_path):
    assert row(describe(tmp_path, "# été\nEXTENDS = pico\nTITLE = X # é\n", "latin-1"))[-1] == "X"
    assert "board.mk:2: the value of TITLE is not UTF-8" in refusal(
        describe(tmp_path, "EXTENDS = pico\nTITLE = été\n", "latin-1"))
    assert "board.mk:1: this is not UTF-8" in refusal(describe(tmp_path, "EXTENDS = pico\n", "utf-16"))


def test_what_is_no_description(tmp_path):
    assert "is not a folder with a board.mk" in refusal(tmp_path)
    assert "board.mk:1: the description needs EXTENDS or CHIP" in refusal(describe(tmp_path, ""))
    assert "larger than the limit" in refusal(describe(tmp_path, "#\n" * 40000))


def test_a_released_description_gets_the_remedy_and_then_reads(tmp_path):
    released = ROOT / "tests" / "boards" / "version-1"
    assert re.search(r"board.mk:30: .* start it with `EXTENDS = ` .* keep only the lines", refusal(released))
    describe(tmp_path, re.sub(r"(?m)^(SOURCES|DRIVERS).*", "", (released / "board.mk").read_text()))
    assert row(tmp_path)[1:] == row("stm32f4discovery")[1:]


def test_any_damage_is_taken_or_refused_with_a_line(tmp_path):
    chance = random.Random(1)
    text = (ROOT / "hal" / "boards" / "stm32f4discovery" / "board.mk").read_text()
    for _ in range(150):
        at = chance.randrange(len(text))
        piece = chance.choice(["", "0", "9", "K", "M", "=", "-=", "\n", " ", "#", ",", '"', "é"])
        damaged = text[:at] + piece + text[at + chance.choice([0, 1, 4]):]
        result = barebean("boards", "--board", describe(tmp_path, damaged))
        assert result.status == 0 or (result.status == 1 and re.search(r"\.mk:\d+: ", result.stderr)), damaged
