"""Pins that a board gives a job of its own."""

import pytest

from harness.registers import GPIO, I2C, field

CONSOLE = 7


def test_the_netduinos_console_and_i2c_are_where_its_header_has_them(start):
    chip = start("netduinoplus2")
    assert [chip.hal_pin_owner(chip.pin(name)) for name in ("PC6", "PC7")] == [CONSOLE] * 2
    assert list(chip.claim(I2C, "SCL", "SDA").pins[:2]) == [chip.pin("PB6"), chip.pin("PB7")]


@pytest.mark.parametrize("board, name, port, bit", [
    ("netduinoplus2", "PB2", 0x40020400, 2), ("stm32f4discovery", "PE3", 0x40021000, 3)])
def test_a_pin_that_starts_high_is_high_again_once_it_is_closed(start, board, name, port, bit):
    chip = start(board)
    chip.hal_port_release(chip.claim(GPIO, name))
    assert (field(chip[port], 2 * bit, 2), chip[port + 0x18]) == (1, 1 << bit)
