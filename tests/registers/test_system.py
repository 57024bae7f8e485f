"""The watchdogs, noise sources and reset flags that no emulator has."""

from ctypes import c_int64

import pytest

from harness.registers import BUSY, LM3S, NRF51, RP2040, STM32F1, STM32F4, field

POWER_ON, PIN, SOFTWARE, WATCHDOG, BROWN_OUT, LOCKUP = range(6)


@pytest.mark.parametrize("millis", [1, 600, 5000, None])
@pytest.mark.parametrize("board, kilohertz", [(STM32F4, 32), (STM32F1, 40)])
def test_stm32_watchdog(start, board, kilohertz, millis):
    chip, key, prescaler, reload = start(board), 0x40003000, 0x40003004, 0x40003008
    millis = millis or chip.constant("hal_watchdog_longest_millis")
    chip.hal_watchdog_start(millis)
    assert chip.written(key, prescaler, reload) == [
        (key, 0xCCCC), (key, 0x5555), (prescaler, chip[prescaler]), (reload, chip[reload]), (key, 0xAAAA)]
    assert chip[prescaler] <= 6
    assert millis <= (4 << chip[prescaler]) * (field(chip[reload], 0, 12) + 1) / kilohertz <= millis * 1.001


@pytest.mark.parametrize("update_millis, least, most", [(49, 49, 50), (10 ** 6, 90, 101)])
def test_stm32_watchdog_is_fed_once_its_settings_have_arrived_or_cannot(start, update_millis, least, most):
    chip = start(STM32F4)
    clock = c_int64.in_dll(chip.library, "bridge_nanos")
    chip.readers[0x4000300C] = lambda: 3 if clock.value < update_millis * 1e6 else 0
    chip.hal_watchdog_start(30_000)
    assert chip.writes[-1] == (0x40003000, 0xAAAA) and least <= clock.value / 1e6 <= most


@pytest.mark.parametrize("history, reason, cause", [
    ("armed", 1, WATCHDOG), ("armed", 2, SOFTWARE), ("", 1, SOFTWARE), ("armed released", 1, SOFTWARE),
    ("armed copied", 1, SOFTWARE), ("armed read", 1, SOFTWARE)])
def test_rp2040_tells_its_watchdog_from_the_boot_roms_restart(start, history, reason, cause):
    """The ROM, too, restarts by the watchdog's timer when a .uf2 has been copied."""
    chip = start(RP2040)
    events = {"armed": lambda: chip.watchdog_arm(100), "released": chip.watchdog_disarm, "read": chip.reset_take_flags,
              "copied": lambda: chip.registers.update({0x4005801C: 0})}
    for event in history.split():
        events[event]()
    chip[0x40058008] = reason
    assert chip.hal_reset_cause() == cause


@pytest.mark.parametrize("millis", [1, 5000, None])
def test_nrf51_watchdog(start, millis):
    chip = start(NRF51)
    millis = millis or chip.constant("hal_watchdog_longest_millis")
    chip.hal_watchdog_start(millis)
    assert chip.writes[-1] == (0x40010000, 1) and (chip[0x40010508], chip[0x4001050C]) == (1, 1)
    assert millis <= (chip[0x40010504] + 1) / 32.768 <= millis + 0.031
    chip.hal_watchdog_feed()
    assert chip.writes[-1] == (0x40010600, 0x6E524635)


def test_stm32f4_noise_skips_the_first_word_a_repeat_and_a_seed_error(start):
    chip, words = start(STM32F4), [0x111, 0x222, 0x222, 0x333, 0x444, 0x555]
    chip.readers[0x50060808] = lambda: words.pop(0)
    seen = []
    for chip[0x50060804] in (0, 1, 1, 1, 1, 0x45, 1, 1):
        seen.append(chip.hal_random_byte())
    assert seen == [BUSY, BUSY, 0x22, BUSY, 0x33, BUSY, BUSY, 0x55]
    assert [value for _, value in chip.written(0x50060800)][4:7] == [4, 0, 4]


def test_rp2040_noise_takes_a_bit_from_each_pair_that_differs(start):
    chip, bits = start(RP2040), []
    chip.readers[0x4006001C] = lambda: bits.pop(0)
    for pair in "10 11 01 00 10 01 01 10 11 01 10".split():
        bits += [int(pair[0])] * 65 + [int(pair[1])] * 65
    assert [chip.hal_random_byte() for _ in range(11)] == [BUSY] * 10 + [0b10100101]


def stm32_cases(board, register):
    """Every reset sets the pin's flag."""
    flags = {27: POWER_ON, 26: PIN, 28: SOFTWARE, 29: WATCHDOG}
    return [(board, register, 1 << 26 | 1 << bit, cause, 1 << 24) for bit, cause in flags.items()]


@pytest.mark.parametrize("board, register, flags, cause, clearing", [
    *stm32_cases(STM32F4, 0x40023874), *stm32_cases(STM32F1, 0x40021024),
    (STM32F4, 0x40023874, 3 << 25, BROWN_OUT, 1 << 24), (STM32F4, 0x40023874, 7 << 25, POWER_ON, 1 << 24),
    *((LM3S, 0x400FE05C, 1 << bit, cause, 0)
      for bit, cause in enumerate([PIN, POWER_ON, BROWN_OUT, WATCHDOG, SOFTWARE])),
    *((NRF51, 0x40000400, 1 << bit, cause, 1 << bit) for bit, cause in enumerate([PIN, WATCHDOG, SOFTWARE, LOCKUP])),
    (RP2040, 0x40064008, 1 << 16, PIN, None), (RP2040, 0x40064008, 1 << 8, POWER_ON, None),
])
def test_reset_cause(start, board, register, flags, cause, clearing):
    """`clearing` is the bits that a write must have to clear the flags, if they need it."""
    chip = start(board)
    chip[register] = flags
    chip.writers[register] = lambda value: value & clearing == clearing and chip.registers.pop(register, 0)
    assert [chip.hal_reset_cause(), chip.hal_reset_cause()] == [cause] * 2
    assert clearing is None or chip[register] == 0
