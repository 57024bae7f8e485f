"""The SPI and UART drivers: rates, formats, pins, and the flags that guard each byte."""

import ctypes
import random
from ctypes import c_uint32

import pytest

from harness.registers import BUSY, LM3S, NRF51, OK, OUT_OF_RANGE, RP2040, SPI, STM32F1, STM32F4, UART, field

STM32 = (STM32F1, STM32F4)


@pytest.mark.parametrize("hertz, mode", [(400_000, 0), (1_000_000, 1), (3_300_000, 2), (10_000_000, 3)])
@pytest.mark.parametrize("board, pins, base, megahertz, function", [
    (STM32F4, "PA5 PA7 PA6", 0x40013000, 84, 5), (STM32F4, "PB13 PB15 PB14", 0x40003800, 42, 5),
    (STM32F4, "PC10 PC12 PC11", 0x40003C00, 42, 6), (STM32F1, "PA5 PA7 PA6", 0x40013000, 24, 1),
    (STM32F1, "PB13 PB15 PB14", 0x40003800, 24, 1), (LM3S, "PA2 PA5 PA4", 0x40008000, 50, 1),
    (RP2040, "GP18 GP19 GP16", 0x4003C000, 125, 1), (RP2040, "GP10 GP11 GP12", 0x40040000, 125, 1),
    ("mps2-an385", "SCK MOSI MISO", 0x40026000, 25, 1), ("mps2-an505", "SCK MOSI MISO", 0x5020A000, 20, 1)])
def test_spi(start, board, pins, base, megahertz, function, hertz, mode):
    chip = start(board)
    port = chip.claim(SPI, *pins.split())
    assert chip.hal_spi_start(port, 100, mode) == OUT_OF_RANGE and chip.writes == []
    rate = chip.hal_spi_start(port, hertz, mode)
    control = chip[base]
    if board in STM32:
        divisor, polarity, phase = 2 << field(control, 3, 3), field(control, 1), field(control, 0)
        assert control & ~0x3B == 0x344
        status, data, waiting, ready = base + 8, base + 0x0C, [0x02, 0x83], 0x03
    else:
        divisor, polarity, phase = chip[base + 0x10] * (field(control, 8, 8) + 1), field(control, 6), field(control, 7)
        assert (field(control, 0, 6), chip[base + 4], chip[base + 0x10] % 2) == (7, 2, 0)
        status, data, waiting, ready = base + 0x0C, base + 8, [0x03, 0x17], 0x07
    assert hertz / 2 < rate <= hertz and 0 <= rate - megahertz * 1e6 / divisor < 1 and 2 * polarity + phase == mode
    for pin, is_output in zip(pins.split(), (True, True, False)):
        chip.assert_connected(pin, is_output if board == STM32F1 else function)

    chip.hal_spi_send(port, 0x5A)
    assert chip.writes[-1] == (data, 0x5A)
    chip[data] = 0xC3
    for chip[status] in waiting:
        assert chip.hal_spi_receive(port) == BUSY
    chip[status] = ready
    assert chip.hal_spi_receive(port) == 0xC3


@pytest.mark.parametrize("board", [LM3S, NRF51, RP2040, STM32F1, STM32F4])
def test_spi_asked_for_the_rate_that_it_reports_keeps_it(start, board):
    chip, generator = start(board), random.Random(1)
    port = chip.claim(SPI, "SCK", "MOSI", "MISO")
    rates = [chip.hal_spi_start(port, int(10 ** generator.uniform(3.5, 8)), 0) for _ in range(200)]
    rates = [rate for rate in rates if rate != OUT_OF_RANGE]
    assert len(rates) > 100 and [chip.hal_spi_start(port, rate, 0) for rate in rates] == rates


@pytest.mark.parametrize("hertz, mode, rate, setting", [
    (125_000, 0, 125_000, 0x02000000), (1_500_000, 1, 1_000_000, 0x10000000), (9_000_000, 2, 4_000_000, 0x40000000)])
def test_nrf51_spi(start, hertz, mode, rate, setting):
    chip = start(NRF51)
    port = chip.claim(SPI, "P0.23", "P0.21")
    assert chip.hal_spi_start(port, hertz, mode) == rate and chip.writes[-1] == (0x40003500, 1)
    assert [chip[0x40003000 + offset] for offset in (0x508, 0x50C, 0x510, 0x524)] == [23, 21, 0xFFFFFFFF, setting]
    assert [field(chip[0x40003554], bit) for bit in range(3)] == [0, mode & 1, mode >> 1]
    assert chip.written(0x50000508, 0x5000050C) == [(0x50000508 if mode >> 1 else 0x5000050C, 1 << 23)]
    chip.hal_spi_send(port, 0x5A)
    assert chip[0x4000351C] == 0x5A and chip.hal_spi_receive(port) == BUSY
    chip[0x40003108], chip[0x40003518] = 1, 0xC3
    assert [chip.hal_spi_receive(port), chip.hal_spi_receive(port)] == [0xC3, BUSY]


class Format(ctypes.Structure):
    _fields_ = [("baud", c_uint32), ("parity", c_uint32), ("stop_bits", c_uint32)]


UARTS = [
    (STM32F4, "PA2 PA3", 0x40004400, 42, 7, 38), (STM32F4, "PD8 PD9", 0x40004800, 42, 7, 39),
    (STM32F4, "PA0 PA1", 0x40004C00, 42, 8, 52), (STM32F4, "PC12 PD2", 0x40005000, 42, 8, 53),
    (STM32F4, "PC6 PC7", 0x40011400, 84, 8, 71), (STM32F1, "PA2 PA3", 0x40004400, 24, 1, 38),
    (STM32F1, "PB10 PB11", 0x40004800, 24, 1, 39), (LM3S, "PD3 PD2", 0x4000D000, 50, 1, 6),
    (LM3S, "PG1 PG0", 0x4000E000, 50, 1, 33), (RP2040, "GP8 GP9", 0x40038000, 125, 2, 21),
]


@pytest.mark.parametrize("baud, parity, stop_bits", [(2400, 0, 2), (115_200, 1, 1), (921_600, 2, 1)])
@pytest.mark.parametrize("board, pins, base, megahertz, function, irq", UARTS)
def test_uart_format(start, board, pins, base, megahertz, function, irq, baud, parity, stop_bits):
    chip = start(board)
    if board not in STM32:
        chip[base + 0x18] = 0x10
    port = chip.claim(UART, *pins.split())
    assert chip.hal_uart_start(port, Format(20_000_000, 0, 1)) == OUT_OF_RANGE and not chip.interrupt(irq)
    assert chip.hal_uart_start(port, Format(baud, parity, stop_bits)) == OK and chip.interrupt(irq)
    if board in STM32:
        control, divisor = chip[base + 0x0C], chip[base + 8]
        assert control & 0x202C == 0x202C and 8 + field(control, 12) - field(control, 10) == 8
        seen = field(control, 10) * (1 + field(control, 9)), 1 + field(chip[base + 0x10], 12, 2) // 2
    else:
        line, divisor = chip[base + 0x2C], 16 * (chip[base + 0x24] + chip[base + 0x28] / 64)
        assert field(line, 4, 3) == 7 and chip[base + 0x30] == 0x301
        assert chip.written(base + 0x24, base + 0x28, base + 0x2C)[-1] == (base + 0x2C, line)
        seen = field(line, 1) * (2 - field(line, 2)), 1 + field(line, 3)
    assert seen == (parity, stop_bits) and megahertz * 1e6 / divisor == pytest.approx(baud, rel=0.01)
    for pin, is_output in zip(pins.split(), (True, False)):
        chip.assert_connected(pin, is_output if board == STM32F1 else function)
    chip.hal_port_release(port)
    assert not chip.has_clock(base) and not chip.interrupt(irq)


@pytest.mark.parametrize("board, irq, status, data, empty, arrivals", [
    (STM32F4, 38, 0x40004400, 0x40004404, 0x80, [(0xA0, 1), (0xA1, 2), (0xA2, 3), (0xA8, 4), (0xA0, 5)]),
    (LM3S, 6, 0x4000D018, 0x4000D000, 0x10, [(0, 1), (0, 0x202), (0, 0x103), (0, 0x804), (0, 5)]),
])
def test_a_uart_drops_and_counts_damaged_bytes(start, board, irq, status, data, empty, arrivals):
    """A good byte, a wrong parity, a missing stop bit, a good byte beside an overrun, and a good byte."""
    chip, waiting, received = start(board), [], ctypes.create_string_buffer(9)
    chip.readers.update({status: lambda: waiting[0][0] if waiting else empty, data: lambda: waiting.pop(0)[1]})
    port = chip.claim(UART, "TX", "RX")
    chip.hal_uart_start(port, Format(9600, 1, 1))
    waiting += arrivals
    chip.interrupt(irq)
    assert (chip.hal_uart_read(port, received, 9), received.value, chip.hal_uart_errors(port)) == (3, b"\1\4\5", 3)


@pytest.mark.parametrize("polls_per_byte, streamed", [(0, 64), (3, 64), (50, 5), (300, 0)])
def test_a_pl022_streams_with_one_byte_in_flight_until_the_bus_proves_slow(start, polls_per_byte, streamed):
    chip, data, status = start(RP2040), 0x4003C008, 0x4003C00C
    port = chip.claim(SPI, "GP18", "GP19", "GP16")
    chip.hal_spi_start(port, 1_000_000, 0)
    flying, polls = [], []

    def answer():
        assert len(flying) == 1 and len(polls) > polls_per_byte
        polls.clear()
        return flying.pop() ^ 0x80
    chip.writers[data], chip.readers[data] = flying.append, answer
    chip.readers[status] = lambda: polls.append(1) or (0x07 if len(polls) > polls_per_byte else 0x13)
    chip.hal_spi_send(port, 0)
    both = ctypes.create_string_buffer(bytes(range(65)), 65)
    assert chip.hal_spi_stream(port, ctypes.byref(both, 1), both, 64) == streamed
    assert flying == [streamed] and both.raw == bytes([*range(0x80, 0x80 + streamed), *range(streamed, 65)])
