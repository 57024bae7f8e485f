"""Starting on a real chip, in the states that boot loaders and debug probes leave it in."""

import re

import pytest

from harness import ROOT, barebean, compile_java, run
from harness.hal_check import image
from harness.silicon import Silicon, Stm32Clocks, SysTick, Uart

GREETING = b"Hello from Java on a Cortex-M\n"
VTOR, NVIC_ICER = 0xE000ED08, 0xE000E180


def hello_on(board, folder):
    barebean("build", "--board", board, "--sealed", "-o", folder / "a.bin", "-cp",
             compile_java(ROOT / "examples" / "hello" / "Hello.java"), "Hello").check()
    return Silicon(board, folder / "a.bin")


@pytest.mark.parametrize("board, console, loaders_pll, our_pll, resets", [
    ("netduinoplus2", 0x40011400, 0x25403C19, 0x27405419, [0x10, 0x14, 0x20, 0x24]),
    ("stm32vldiscovery", 0x40013800, 0x00100000, 0x00050000, [0x0C, 0x10])])
def test_after_sts_boot_loader(board, console, loaders_pll, our_pll, resets, tmp_path):
    chip = hello_on(board, tmp_path)
    SysTick(chip, 1)
    uart, clocks, were_reset = Uart(chip, console, False), Stm32Clocks(chip, board == "netduinoplus2"), []
    chip.registers.update({VTOR: 0x1FFF0000, clocks.control: clocks.HSE | clocks.PLL, clocks.pll: loaders_pll})
    chip.registers[clocks.choice] |= 2
    for offset in resets:
        chip.writers[clocks.control + offset] = lambda value, offset=offset: were_reset.append((offset, value))
    chip.run()
    assert uart.sent == GREETING and chip.registers[VTOR] == 0x08000000
    assert (chip.registers[clocks.pll] & clocks.pll_mask, chip.registers[clocks.choice] & 3) == (our_pll, 2)
    assert [chip.registers[NVIC_ICER + 4 * word] for word in (0, 1)] == [0xFFFFFFFF] * 2
    assert sorted(were_reset) == [(offset, value) for offset in resets for value in (0, 0xFFFFFFFF)]


def test_a_real_microbit_meets_no_breakpoint(tmp_path):
    """With halting debug left on, one would stop it for good."""
    chip, sent = hello_on("microbit", tmp_path), bytearray()
    chip.registers.update({0x10000064: 0x5EED1234, 0x40000100: 1})
    chip.readers[0x4000211C] = lambda: 1
    chip.writers[0x4000251C] = sent.append
    chip.run()
    assert sent == GREETING


def test_the_stm32f4_sleeps_clear_of_its_erratum():
    code = run("arm-none-eabi-objdump", "-d", "--no-show-raw-insn", image("netduinoplus2")).check().stdout
    sleeps = re.findall(r"(\w+):\twfi\n.*:\t(\w+).*\n.*:\t(\w+).*\n.*:\t(\w+)", code)
    assert len(sleeps) >= 2
    assert {(int(address, 16) % 8, *following) for address, *following in sleeps} == {(0, "nop", "nop", "nop")}
