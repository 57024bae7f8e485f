"""The hardware API on the emulated boards."""

import random
import re
from pathlib import Path

import pytest

from harness import board_names, board_setting

ABSENT = "absent"

# What is not simply "done". A time-out is a controller that QEMU lacks, so that it never becomes ready.
SURVEY = {
    "lm3s": {"I2C": "NO_DEVICE", "RANDOM": ABSENT},
    "nrf51": {"UART": ABSENT, "I2C": "TIMEOUT", "ADC": "TIMEOUT"},
    "mps2": {"I2C": "NO_DEVICE", "ADC": ABSENT, "PWM": ABSENT, "RANDOM": ABSENT},
    "an505": {"I2C": "NO_DEVICE", "ADC": ABSENT, "PWM": ABSENT, "RANDOM": ABSENT},
    "stm32f4": {"I2C": "TIMEOUT", "ADC": "TIMEOUT", "RANDOM": "TIMEOUT"},
    "stm32f1": {"I2C": "TIMEOUT", "ADC": "TIMEOUT", "RANDOM": ABSENT},
    "rp2040": {"I2C": "NO_DEVICE"},
}
REAL_TIME = ["--sealed"]


@pytest.mark.parametrize("board", board_names())
def test_each_peripheral_works_or_says_why_not(drive, board):
    outcomes = SURVEY[board_setting(board, "CHIP")]
    assert drive("Survey", board=board).stdout.splitlines() == [
        f"{name} (absent): UNSUPPORTED" if outcomes.get(name) == ABSENT else f"{name}: {outcomes.get(name, 'done')}"
        for name in "GPIO UART I2C SPI ADC PWM RANDOM IRQ timer WATCHDOG".split()]


def test_mistakes_are_explained(drive):
    assert drive("Mistakes").stdout == Path(__file__).with_name("Mistakes.txt").read_text()


@pytest.mark.parametrize("image", ["--sealed", "--aot=**"])
def test_edges_are_queued_and_losses_counted(drive, image):
    result = drive("Edges", options=[image, "--count"])
    assert result.stdout.splitlines() == [
        "RISING: 11",
        "FALLING: 00",
        "BOTH: 1010",
        "32 edges, 0 lost so far: q" + "10" * 16,
        "40 edges, 7 lost so far: q" + "10" * 16 + "1",
        "2 edges, 7 lost so far: q10",
        "sharer: qq",
        "failing: [listener of input PB0: java.lang.IllegalStateException: high]priority 10",
        "debounced, 0 lost: 1010",
        "closed with its input: ",
    ]
    assert result.stderr == "barebean: the listener of input PB0 is too slow and loses events; see lostEvents()\n"


@pytest.mark.parametrize("board, pins", [
    ("lm3s6965evb", ["PD7"]), ("microbit", ["P0.16", "P0.18"]), ("pico", ["GP20", "GP21"]),
    ("netduinoplus2", ["PA1"]), ("stm32f4discovery", ["PA12"]),
])
def test_edges_from_outside_and_pulls(drive, board, pins):
    pulses = f'set {pins[0]} high\nexpect "rose\\n"\nset {pins[0]} low\nwait 0.2\n' * 2
    result = drive("Watching", *pins, board=board, options=REAL_TIME, scenario=f'expect "watching"\n{pulses}')
    assert result.stdout == ("UP high\nDOWN low\n" if pins[1:] else "") + "watching\nrose\nrose\n"


@pytest.mark.parametrize("board", ["lm3s6965evb", "microbit", "stm32vldiscovery"])
def test_timers_neither_drift_nor_lose_silently(drive, board):
    result = drive("Ticking", board=board)
    assert result.stdout.splitlines() == [
        "steady: 0 missing, on time true",
        "sleeping in a listener: done",
        "late by 20 ticks: 100 delivered, 0 lost",
        "sleeping in a listener: done",
        "late by 50 ticks: 82 delivered, 18 lost",
        "once: 0 then 1, open false",
        "a timer keeps the program alive",
    ]
    assert result.stderr.count("loses events") == 1


@pytest.mark.parametrize("board", ["lm3s6965evb", "mps2-an385", "mps2-an505", "pico"])
def test_the_watchdog_resets_a_program_that_stops_feeding_it(drive, board):
    assert drive("Resets", "watchdog", board=board).stdout.splitlines() == [
        "POWER_ON", "SOFTWARE", "second start: IN_USE", "fed in time", "WATCHDOG"]


@pytest.mark.parametrize("board", ["microbit", "netduinoplus2", "stm32vldiscovery"])
def test_reset(drive, board):
    assert drive("Resets", board=board).stdout == "POWER_ON\nSOFTWARE\n"


@pytest.mark.parametrize("board", ["lm3s6965evb", "mps2-an385", "mps2-an505", "netduinoplus2", "stm32vldiscovery",
                                   "pico"])
def test_a_uart_loses_nothing_of_more_than_its_buffer(drive, board):
    text = "".join(f"\\x{byte:02x}" for byte in random.Random(1).randbytes(300))
    result = drive("Serial", 300, board=board, options=REAL_TIME,
                   scenario=f'attach uart\nexpect "silence"\ntype uart "{text}"\nexpect uart "{text}"\nexpect exit 0')
    assert result.stdout.splitlines() == [
        "silence: java.io.InterruptedIOException",
        "errors: 0",
        "closed under a reader: java.io.IOException",
        "writing when closed: java.io.IOException",
        "opening again: done",
    ]


def test_pwm_has_its_frequency_and_duty_cycle(drive, tmp_path):
    result = drive("Pulses", board="pico", options=["--sealed", "--count", "--trace-pins", "a.vcd"])
    assert result.stdout.splitlines() == [
        "opened: 0 Hz, 0%", "a quarter: 50 Hz, 25%", "faster: 100 Hz, 25%", "7500 us: 100 Hz, 75%", "full: 0 Hz, 100%"]
    trace = (tmp_path / "a.vcd").read_text()
    pin = re.search(r"\$var wire 1 (\S+) PWM_GP14 ", trace)[1]
    times = [int(time) for time in re.findall(rf"^#([1-9]\d*)\n[01]{pin}$", trace, re.MULTILINE)]
    widths = [round(later - earlier, -1) for earlier, later in zip(times, times[1:])]
    assert widths[:10] == [5000, 15000] * 5 and widths[-10:] == [7500, 2500] * 5


def test_pwm_keeps_its_duty_cycle_through_any_frequency(drive):
    assert drive("Sweep", board="pico").stdout.splitlines() == [
        "3125 of 31250", "10417 of 31250", "25000 of 31250",
        "too fast: UNSUPPORTED", "too wide: java.lang.IllegalArgumentException", "3125 of 31250"]
