"""The GPIO drivers: modes, the stores that set a level, and edge detectors."""

import ctypes
from ctypes import c_uint32

import pytest

from harness.registers import BUSY, IN_USE, LM3S, NRF51, OK, PWM, STM32F1, STM32F4, UNSUPPORTED, field

INPUT, PULL_UP, PULL_DOWN, PUSH_PULL, OPEN_DRAIN = range(5)
RISING, FALLING, BOTH = 1, 2, 3
MPS2 = [("mps2-an385", 0x40011000, 7), ("mps2-an505", 0x50101000, 69)]


class Access(ctypes.Structure):
    _fields_ = [("words", c_uint32 * 6)]


def access(chip, pin, mode):
    """The address and mask that read the pin, and the address and value that set it high, and low."""
    chip.hal_gpio_access.restype = Access
    return list(chip.hal_gpio_access(chip.pin(pin), mode).words)


@pytest.mark.parametrize("mode, fields", enumerate([(0, 0, 0), (0, 0, 1), (0, 0, 2), (1, 0, 0), (1, 1, 0)]))
def test_stm32f4_modes(start, mode, fields):
    chip, port = start(STM32F4), 0x40020C00
    chip[port] = chip[port + 4] = chip[port + 0x0C] = 0xFFFFFFFF
    chip.hal_gpio_configure(chip.pin("PD12"), mode, False)
    assert (field(chip[port], 24, 2), field(chip[port + 4], 12), field(chip[port + 0x0C], 24, 2)) == fields
    assert chip[port] | 3 << 24 == 0xFFFFFFFF and chip.writes[-1][0] == port
    assert chip.written(port + 0x18) == [(port + 0x18, 1 << 28)] * (mode >= PUSH_PULL)
    assert access(chip, "PD12", mode) == [port + 0x10, 1 << 12, port + 0x18, 1 << 12, port + 0x18, 1 << 28]


@pytest.mark.parametrize("mode, pad, level", [
    (INPUT, 4, 0), (PULL_UP, 8, 1 << 9), (PULL_DOWN, 8, 1 << 25), (PUSH_PULL, 1, 1 << 9), (OPEN_DRAIN, 5, 1 << 9)])
def test_stm32f1_modes(start, mode, pad, level):
    chip, port = start(STM32F1), 0x40011000
    chip[port + 4] = 0x44444444
    chip.hal_gpio_configure(chip.pin("PC9"), mode, True)
    assert (chip.writes[-1], chip[port + 0x10]) == ((port + 4, 0x44444404 | pad << 4), level)
    assert access(chip, "PC9", mode) == [port + 8, 1 << 9, port + 0x10, 1 << 9, port + 0x10, 1 << 25]


@pytest.mark.parametrize("mode, bits", enumerate(["0000", "0010", "0001", "1000", "1100"]))
def test_lm3s_modes(start, mode, bits):
    chip, port = start(LM3S), 0x40025000
    chip.hal_gpio_configure(chip.pin("PF2"), mode, True)
    assert "".join(str(chip[port + offset] >> 2) for offset in (0x400, 0x50C, 0x510, 0x514)) == bits
    assert chip.writes[-2:] == [(port + 0x10, 0xFF), (port + 0x51C, 4)]


@pytest.mark.parametrize("board, block, irq", MPS2)
def test_mps2_modes(start, board, block, irq):
    chip = start(board)
    pin, bit, masked = chip.pin("EXP25"), 1 << 9, block + 0x808
    assert [chip.hal_gpio_configure(pin, mode, True) for mode in (PULL_UP, PUSH_PULL)] == [UNSUPPORTED, OK]
    assert chip.writes == [(masked, 0xFFFF), (block + 0x10, bit), (block + 0x1C, bit)]
    assert access(chip, "EXP25", PUSH_PULL) == [block, bit, masked, bit, masked, 0]
    assert access(chip, "EXP25", OPEN_DRAIN) == [block, bit, block + 0x14, bit, block + 0x10, bit]


@pytest.mark.parametrize("board, block, irq", MPS2)
def test_mps2_turns_its_detector_round(start, board, block, irq):
    chip, bit = start(board), 1 << 9
    slot = chip.hal_listener_attach_pin(chip.pin("EXP25"), BOTH)
    assert chip.writes == [(block + offset, bit) for offset in (0x28, 0x30, 0x38, 0x20)]
    for chip[block], polarity in ((bit, 0x34), (0, 0x30)):
        assert chip.interrupt(irq) and chip.writes[-2:] == [(block + 0x38, bit), (block + polarity, bit)]
    assert [chip.hal_listener_take(slot) for _ in range(3)] == [1, 0, BUSY]


@pytest.mark.parametrize("pin, line, irq, edges", [
    ("PB0", 0, 6, RISING), ("PC7", 7, 23, FALLING), ("PB15", 15, 40, BOTH)])
@pytest.mark.parametrize("board, exti, selectors, input_register", [
    (STM32F4, 0x40013C00, 0x40013808, 0x40020410), (STM32F1, 0x40010400, 0x40010008, 0x40010C08)])
def test_stm32_edges(start, board, exti, selectors, input_register, pin, line, irq, edges):
    chip = start(board)
    chip.writers[exti + 0x14] = lambda bits: chip.registers.update({exti + 0x14: chip[exti + 0x14] & ~bits})
    chip.hal_gpio_configure(chip.pin(pin), INPUT, False)
    slot = chip.hal_listener_attach_pin(chip.pin(pin), edges)
    assert chip.hal_listener_attach_pin(chip.pin(f"PA{line}"), edges) == IN_USE
    assert chip[selectors + line // 4 * 4] == "ABC".index(pin[1]) << line % 4 * 4
    assert [chip[exti + offset] >> line for offset in (0, 8, 0x0C)] == [1, edges & 1, edges >> 1]
    chip[exti + 0x14] = chip[input_register] = 1 << line
    assert chip.interrupt(irq) and chip.interrupt(irq)
    assert [chip.hal_listener_take(slot), chip.hal_listener_take(slot)] == [edges != FALLING, BUSY]
    chip.hal_listener_detach(slot)
    assert chip[exti] == 0 and not chip.interrupt(irq)


def test_nrf51_edges_share_four_channels_with_pwm(start):
    chip = start(NRF51)
    port = chip.claim(PWM, "P0.2")
    chip.hal_pwm_write(port, 0, chip.hal_pwm_start(port, 50))
    slots = [chip.hal_listener_attach_pin(pin, edges) for pin, edges in ((17, RISING), (26, FALLING), (3, BOTH))]
    assert [chip[0x40006514 + 4 * index] for index in range(3)] == [0x11101, 0x21A01, 0x30301]
    assert [bits for _, bits in chip.written(0x40006304)] == [2, 4, 8]
    assert chip.hal_listener_attach_pin(4, BOTH) == IN_USE
    chip[0x4000610C], chip[0x50000510] = 1, 1 << 3
    assert chip.interrupt(6) and chip[0x4000610C] == 0
    assert [chip.hal_listener_take(slot) for slot in slots] == [BUSY, BUSY, 1]
    chip.hal_listener_detach(slots[0])
    assert (chip[0x40006514], chip[0x40006308]) == (0, 2) and chip.interrupt(6)
    assert chip.hal_listener_attach_pin(4, BOTH) >= 0
