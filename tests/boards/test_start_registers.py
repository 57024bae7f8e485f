"""Clocks, pins and baud rates, which emulators ignore: the registers that start-up leaves, decoded as each
chip's manual describes them."""

import re

import pytest

from harness.command import BUILD, ROOT, board_setting, run

MEGAHERTZ = 1_000_000
BAUD = pytest.approx(115200, rel=0.005)
HSI_READY, HSE_READY, PLL_READY = 1 << 1, 1 << 17, 1 << 25
ROM_TABLE_ID = 0xE00FFFF0


@pytest.fixture
def start(tmp_path):
    def start_board(board, before, *addresses, **keys):
        headers = BUILD / "obj" / "boards" / board
        description = (headers / "description.h").read_text()
        (tmp_path / "board.h").write_text((headers / "board.h").read_text())
        for key, value in keys.items():
            description = re.sub(f"{key} .*", f"{key} {value}", description)
        (tmp_path / "description.h").write_text(description)
        sources = [name for name in board_setting(board, "SOURCES").split()
                   if "timebase" not in name and name.endswith(".c")]
        run("gcc", "-m32", "-I.", f"-I{tmp_path}", "tests/boards/registers.c", *sources,
            "-o", tmp_path / "start", cwd=ROOT).check()
        settings = [f"{address}={value}" for address, value in before.items()]
        return [int(line) for line in run(tmp_path / "start", *settings, *addresses).check().stdout.split()]
    return start_board


def field(word, low, width=1):
    return word >> low & (1 << width) - 1


STM32F4_BOARDS = {
    # The console's USART, its bit of APB2ENR, its port and its function; and the port and pin that are held high.
    "stm32f4discovery": (0x40011000, 4, "B", 7, "E", 3),
    "netduinoplus2": (0x40011400, 5, "C", 8, "B", 2),
}


@pytest.mark.parametrize("board, crystal", [("stm32f4discovery", 8), ("netduinoplus2", 25), ("netduinoplus2", None)])
def test_stm32f4(start, board, crystal):
    usart, usart_gate, console_port, function, high_port, high_pin = STM32F4_BOARDS[board]
    ports = [ord(letter) - ord("A") for letter in (console_port, high_port)]
    console, high = (0x40020000 + 0x400 * port for port in ports)
    pll, cfgr, acr, ahb1, apb2, moder, afrl, brr, high_moder, high_bsrr = start(
        board, {0x40023800: HSI_READY | PLL_READY | (HSE_READY if crystal else 0), ROM_TABLE_ID: 0x0D},
        0x40023804, 0x40023808, 0x40023C00, 0x40023830, 0x40023844, console, console + 0x20, usart + 8, high,
        high + 0x18)
    vco = (crystal if field(pll, 22) else 16) / field(pll, 0, 6) * field(pll, 6, 9)
    assert (vco / (2 * field(pll, 16, 2) + 2), vco / field(pll, 24, 4)) == (168, 48)
    assert field(pll, 22) == bool(crystal) and field(cfgr, 0, 2) == 2 and field(acr, 0, 3) == 5
    assert [168 >> field(cfgr, low, 3) - 3 for low in (10, 13)] == [42, 84]
    assert all(field(ahb1, port) for port in ports) and field(apb2, usart_gate)
    assert (field(high_moder, 2 * high_pin, 2), high_bsrr) == (1, 1 << high_pin)
    assert [(field(moder, 2 * pin, 2), field(afrl, 4 * pin, 4)) for pin in (6, 7)] == [(2, function)] * 2
    assert 84 * MEGAHERTZ / brr == BAUD


@pytest.mark.parametrize("crystal", [8, None])
def test_stm32f1(start, crystal):
    cfgr, apb2, crh, brr = start(
        "stm32vldiscovery",
        {0x40021000: HSI_READY | PLL_READY | (HSE_READY if crystal else 0), 0x40010804: 0x44444444},
        0x40021004, 0x40021018, 0x40010804, 0x40013808)
    assert (crystal if field(cfgr, 16) else 4) * (field(cfgr, 18, 4) + 2) == 24 and field(cfgr, 0, 2) == 2
    assert field(apb2, 2) and field(apb2, 14) and crh == 0x444448A4
    assert 24 * MEGAHERTZ / brr == BAUD


def test_lm3s(start):
    rcc, rcgc1, rcgc2, afsel, den, ibrd, fbrd = start(
        "lm3s6965evb", {0x400FE060: 0x078E3AD1, 0x400FE050: 1 << 6},
        0x400FE060, 0x400FE104, 0x400FE108, 0x40004420, 0x4000451C, 0x4000C024, 0x4000C028)
    assert [field(rcc, 0), field(rcc, 4, 2), field(rcc, 11), field(rcc, 13)] == [0, 0, 0, 0]
    assert field(rcc, 6, 4) == 0xE and field(rcc, 22) and 200 / (field(rcc, 23, 4) + 1) == 50
    assert field(rcgc1, 0) and field(rcgc1, 19) and field(rcgc2, 0) and afsel == den == 3
    assert 50 * MEGAHERTZ / 16 / (ibrd + fbrd / 64) == BAUD


def test_nrf51(start):
    crystal, tx, rx, baud, tx_pin = start("microbit", {}, 0x40000000, 0x4000250C, 0x40002514, 0x40002524, 0x50000760)
    assert (crystal, tx, rx, field(tx_pin, 0)) == (1, 24, 25, 1)
    assert baud * 16 * MEGAHERTZ / 2 ** 32 == BAUD


def test_rp2040(start):
    *plls, ref, system, peri, tick, resets, tx, rx, ibrd, fbrd = start(
        "pico", {}, 0x40028008, 0x4002800C, 0x4002C008, 0x4002C00C, 0x40008030, 0x4000803C, 0x40008048,
        0x4005802C, 0x4000C000, 0x40014004, 0x4001400C, 0x40034024, 0x40034028)
    for (feedback, dividers), output in zip((plls[:2], plls[2:]), (125, 48)):
        assert 750 <= 12 * feedback <= 1600
        assert 12 * feedback / field(dividers, 16, 3) / field(dividers, 12, 3) == output
    assert (ref, system, peri, tick, tx, rx) == (2, 1, 1 << 11, 1 << 9 | 12, 2, 2)
    assert [field(resets, block) for block in (5, 6, 8, 9, 12, 13, 19, 21, 22)] == [0] * 9
    assert 125 * MEGAHERTZ / 16 / (ibrd + fbrd / 64) == BAUD


def test_the_high_pin_may_be_one_of_jtags(start):
    moder, = start("stm32f4discovery", {0x40020000: 0xA8000000}, 0x40020000, HIGH_PIN=15)
    assert moder == 0x68000000


def crystals(board):
    return [int(hertz) for hertz in board_setting(board, "USABLE_CRYSTALS").split()]


@pytest.mark.parametrize("crystal", crystals("stm32f4discovery"))
def test_stm32f4_from_any_crystal(start, crystal):
    pll, = start("stm32f4discovery", {0x40023800: HSI_READY | PLL_READY | HSE_READY}, 0x40023804,
                 CRYSTAL_HZ=crystal)
    assert 4 * MEGAHERTZ <= crystal <= 26 * MEGAHERTZ and field(pll, 22)
    assert (crystal / field(pll, 0, 6), field(pll, 6, 9), field(pll, 16, 2)) == (MEGAHERTZ, 336, 0)


@pytest.mark.parametrize("crystal", crystals("stm32vldiscovery"))
def test_stm32f1_from_any_crystal(start, crystal):
    cfgr, = start("stm32vldiscovery", {0x40021000: HSI_READY | PLL_READY | HSE_READY}, 0x40021004,
                  CRYSTAL_HZ=crystal)
    assert field(cfgr, 16) and crystal / (1 + field(cfgr, 17)) * (field(cfgr, 18, 4) + 2) == 24 * MEGAHERTZ


LM3S_CRYSTAL_CODES = {3579545: 4, 3686400: 5, 4000000: 6, 4096000: 7, 4915200: 8, 5000000: 9, 5120000: 10, 6000000: 11,
                      6144000: 12, 7372800: 13, 8000000: 14, 8192000: 15}


@pytest.mark.parametrize("crystal", crystals("lm3s6965evb"))
def test_lm3s_from_any_crystal(start, crystal):
    rcc, = start("lm3s6965evb", {0x400FE060: 0x078E3AD1, 0x400FE050: 1 << 6}, 0x400FE060, CRYSTAL_HZ=crystal)
    assert field(rcc, 6, 4) == LM3S_CRYSTAL_CODES[crystal] and not field(rcc, 11)


@pytest.mark.parametrize("crystal", crystals("microbit"))
def test_nrf51_from_any_crystal(start, crystal):
    frequency, = start("microbit", {0x40000550: 0xFF}, 0x40000550, CRYSTAL_HZ=crystal)
    assert {0xFF: 16, 0x00: 32}[frequency] * MEGAHERTZ == crystal


@pytest.mark.parametrize("crystal", crystals("pico"))
def test_rp2040_from_any_crystal(start, crystal):
    *plls, tick = start("pico", {}, 0x40028008, 0x4002800C, 0x4002C008, 0x4002C00C, 0x4005802C, CRYSTAL_HZ=crystal)
    for (feedback, dividers), output in zip((plls[:2], plls[2:]), (125, 48)):
        assert 16 <= feedback <= 320
        assert crystal * feedback / field(dividers, 16, 3) / field(dividers, 12, 3) == output * MEGAHERTZ
    assert crystal / field(tick, 0, 9) == MEGAHERTZ and 5 * MEGAHERTZ <= crystal <= 15 * MEGAHERTZ
