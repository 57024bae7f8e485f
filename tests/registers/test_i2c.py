"""What the I2C drivers put on the wire, however slowly they are stepped, and at which rate."""

import ctypes
import random
from ctypes import c_uint8, c_uint32

import pytest

from harness import i2c_models
from harness.registers import (BUS_ERROR, BUSY, FINISHED, I2C, LM3S, NO_DEVICE, NRF51, OK, OUT_OF_RANGE, REFUSED,
                               RP2040, STM32F1, STM32F4, field)

READ, HOLD, RESTART = 1 << 8, 1 << 9, 1 << 10
MODELS = {LM3S: i2c_models.Lm3s, NRF51: i2c_models.Nrf51, STM32F4: i2c_models.Stm32, STM32F1: i2c_models.Stm32}


class Transfer(ctypes.Structure):
    _fields_ = [("command", c_uint32), ("bytes", ctypes.POINTER(c_uint8)), ("length", c_uint32), ("done", c_uint32),
                ("stage", c_uint8)]


def transfer(chip, port, command, data):
    """Returns the outcome and the bytes, or BUSY if the driver never finishes."""
    buffer = (c_uint8 * len(data))(*data)
    progress = Transfer(command, buffer, len(data))
    outcomes = (chip.hal_i2c_step(port, ctypes.byref(progress)) for _ in range(2000))
    return next((outcome for outcome in outcomes if outcome != BUSY), BUSY), list(buffer)


def answer(length):
    return " ".join(f"{0xA0 + index:02X}{'+' if index < length - 1 else '-'}" for index in range(length))


# Each is the transfers, the last one's outcome, and the wire. A plus is an acknowledgement.
TRANSACTIONS = [
    ([(0x48, [1])], FINISHED, "S 90+ 01+ P"),
    ([(0x48, [1, 2, 3])], FINISHED, "S 90+ 01+ 02+ 03+ P"),
    *(([(0x48 | READ, [0] * length)], FINISHED, f"S 91+ {answer(length)} P") for length in range(1, 7)),
    *(([(0x48 | HOLD, [7, 8]), (0x48 | READ | RESTART, [0] * length)], FINISHED,
       f"S 90+ 07+ 08+ S 91+ {answer(length)} P") for length in range(1, 5)),
    ([(0x21, [1])], NO_DEVICE, "S 42- P"),
    ([(0x21 | HOLD, [1])], NO_DEVICE, "S 42- P"),
    ([(0x21 | READ, [0])], NO_DEVICE, "S 43- P"),
    ([(0x21 | READ, [0, 0])], NO_DEVICE, "S 43- P"),
    ([(0x48, [1, 0xEE, 3])], REFUSED, "S 90+ 01+ EE- P"),
    ([(0x48, [0xEE])], REFUSED, "S 90+ EE- P"),
]


@pytest.mark.parametrize("ticks", [(0, 0, 0, 0, 0, 1), (0, 1), (0, 0, 0, 9), (9,)], ids=str)
@pytest.mark.parametrize("board", MODELS)
def test_transactions(start, board, ticks):
    """The controller moves on by one of `ticks` before each access that an interrupt could delay."""
    chip, wire, generator = start(board), i2c_models.Wire(), random.Random(1)
    model = MODELS[board](chip, wire)
    chip.before_access = lambda: [model.tick() for _ in range(generator.choice(ticks))]
    port = chip.claim(I2C, "SCL", "SDA")
    assert chip.hal_i2c_start(port, 100_000) == OK
    transactions = generator.sample(TRANSACTIONS * 4, 4 * len(TRANSACTIONS))
    for transfers, expected, _ in transactions:
        for command, data in transfers:
            outcome, data = transfer(chip, port, command, data)
        assert outcome == expected, wire.events[-12:]
        if command & READ and outcome == FINISHED:
            assert data == list(range(0xA0, 0xA0 + len(data)))
    model.tick()
    assert " ".join(wire.events) == " ".join(events for _, _, events in transactions)


@pytest.mark.parametrize("populated", [0x40020000, 0x40021000], ids=hex)
def test_lm3s_finds_a_scenarios_devices_on_its_default_pins_wherever_qemu_put_them(start, populated):
    chip = start(LM3S)
    chip.emulate()
    models = {base: i2c_models.Lm3sInQemu(chip, base, [0x7F] * (base == populated))
              for base in (0x40020000, 0x40021000)}
    outcomes = []
    for pins in (("PA6", "PA7"), ("SCL", "SDA")):
        port = chip.claim(I2C, *pins)
        assert chip.hal_i2c_start(port, 100_000) == OK
        outcomes += [transfer(chip, port, address, [1, 2])[0] for address in (0x7F, 0x48)]
    assert (outcomes, models[populated].received) == ([NO_DEVICE, NO_DEVICE, FINISHED, NO_DEVICE], [1, 2])


@pytest.mark.parametrize("board, status, flags", [
    (STM32F4, 0x40005414, 1 << 9), (STM32F1, 0x40005414, 1 << 8), (LM3S, 0x40020004, 0x52),
    (RP2040, 0x40044034, 1 << 6)])
def test_losing_the_bus(start, board, status, flags):
    chip = start(board)
    port = chip.claim(I2C, "SCL", "SDA")
    chip.hal_i2c_start(port, 100_000)
    chip.readers[status] = lambda: flags
    assert transfer(chip, port, 0x48, [1, 2])[0] == BUS_ERROR


@pytest.mark.parametrize("hertz", [100_000, 333_333, 400_000])
@pytest.mark.parametrize("board, scl, sda, base, megahertz", [
    (STM32F4, "PB8", "PB9", 0x40005400, 42), (STM32F4, "PB10", "PB11", 0x40005800, 42),
    (STM32F4, "PA8", "PC9", 0x40005C00, 42), (STM32F1, "PB6", "PB7", 0x40005400, 24),
    (STM32F1, "PB10", "PB11", 0x40005800, 24), (LM3S, "PB2", "PB3", 0x40020000, 50),
    (LM3S, "PA6", "PA7", 0x40021000, 50), (RP2040, "GP5", "GP4", 0x40044000, 125),
    (RP2040, "GP27", "GP6", 0x40048000, 125)])
def test_rate_and_pins(start, board, scl, sda, base, megahertz, hertz):
    chip = start(board)
    port = chip.claim(I2C, scl, sda)
    assert chip.hal_i2c_start(port, 500) == OUT_OF_RANGE and chip.hal_i2c_start(port, hertz) == OK
    if board == LM3S:
        clocks = 20 * (chip[base + 0x0C] + 1)
    elif board == RP2040:
        clocks = chip[base + 0x1C] + chip[base + 0x20]
        assert chip[base + 0x20] / megahertz >= (4.7 if hertz == 100_000 else 1.3)
    else:
        fast = field(chip[base + 0x1C], 15)
        clocks = field(chip[base + 0x1C], 0, 12) * (3 if fast else 2)
        assert (fast, chip[base + 4], chip[base]) == (hertz > 100_000, megahertz, 1)
        assert chip[base + 0x20] == int(megahertz * (0.3 if fast else 1)) + 1
    assert 0.88 * hertz <= megahertz * 1e6 / clocks <= hertz
    for pin in (scl, sda):
        chip.assert_connected(pin, 3 if board == RP2040 else 4, open_drain=True)
    chip.hal_port_release(port)
    assert not chip.has_clock(base)


@pytest.mark.parametrize("hertz, setting", [(100_000, 0x01980000), (300_000, 0x04000000), (1_000_000, 0x06680000)])
def test_nrf51_rate_and_pins(start, hertz, setting):
    chip = start(NRF51)
    port = chip.claim(I2C, "P0.0", "P0.30")
    assert chip.hal_i2c_start(port, hertz) == OK
    assert [chip[0x40004000 + offset] for offset in (0x508, 0x50C, 0x524)] == [0, 30, setting]
    assert chip.writes[-1] == (0x40004500, 5) and chip[0x50000700] == chip[0x50000778] == 0x60C
    chip.hal_port_release(port)
    assert chip[0x40004500] == 0
