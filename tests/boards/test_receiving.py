"""Input that arrives while flash is erased or programmed, the sizes of buffers, and the count of what is lost."""

import functools
import os
import random
import subprocess
from pathlib import Path

import pytest

from harness import barebean, compile_java, run
from harness.command import TIME_LIMIT
from harness.hal_check import RP2040JS
from harness.silicon import BYTE_SECONDS, Silicon, Stm32Clocks, SysTick, Uart, lm3s_flash, stm32_flash

HERE = Path(__file__).parent

# The console, the UART on TX and RX, SysTick's rate, and the longest that the data sheet lets an erase take.
CHIPS = {
    "netduinoplus2": (0x40011400, 0x40004400, 21e6, 2.0),
    "stm32f4discovery": (0x40011000, 0x40004400, 21e6, 2.0),
    "stm32vldiscovery": (0x40013800, 0x40004400, 24e6, 0.04),
    "lm3s6965evb": (0x4000C000, 0x4000D000, 50e6, 0.02),
}


def data(seed, count):
    """It starts with what would be messages of the link."""
    return b"\xff\xff\xff\x05\xff\x06" + random.Random(seed).randbytes(count - 6)


def line(name, received, errors=0):
    return f"{name} {len(received)} {functools.reduce(lambda a, b: (a * 31 + b) % 1_000_003, received)} {errors}"


def build(path, board, *arguments):
    barebean("build", "--board", board, "--sealed", "-o", path, "-cp", compile_java(HERE / "Receiving.java"),
             "Receiving", *arguments).check()
    return path


def run_on_silicon(board, image, to_console, to_uart):
    """Gives the program's lines, and the chip."""
    console_base, uart_base, hertz, erase_seconds = CHIPS[board]
    chip, is_lm3s, is_f4 = Silicon(board, image), board == "lm3s6965evb", erase_seconds > 1
    SysTick(chip, hertz)
    console, uart = Uart(chip, console_base, is_lm3s), Uart(chip, uart_base, is_lm3s)
    console.coming += to_console
    uart.coming += to_uart

    def step():
        return 0.9 * BYTE_SECONDS if console.coming or uart.coming else 0.01
    if not is_lm3s:
        Stm32Clocks(chip, is_f4)
    flash = lm3s_flash(chip, erase_seconds, step) if is_lm3s else stm32_flash(chip, is_f4, erase_seconds, step)
    chip.run()
    assert (flash.touched, console.overruns, uart.overruns) == ([], 0, 0) and flash.erases > 0
    return console.sent.decode().splitlines(), chip


@pytest.mark.parametrize("board", ["netduinoplus2", "stm32vldiscovery", "lm3s6965evb"])
def test_nothing_is_lost_and_flash_is_not_touched(board, tmp_path):
    image = build(tmp_path / "a.bin", board, 500, 500, 115200)
    (*lines, millis), chip = run_on_silicon(board, image, data(1, 500), data(2, 500))
    assert lines == ["ready", line("console", data(1, 500)), line("uart", data(2, 500))]
    assert int(millis) == pytest.approx(1000 * chip.seconds, abs=2)


def test_the_console_counts_each_byte_that_finds_no_room(tmp_path):
    image = build(tmp_path / "a.bin", "stm32f4discovery", 1000, 0, 0)
    lines, _ = run_on_silicon("stm32f4discovery", image, data(1, 1000), b"")
    assert lines[1] == line("console", data(1, 1000)[:256], 744)


def run_on_a_real_pico(image, to_console, to_uart):
    """With no link, rp2040js loses what a real UART would, and stops at any use of flash during an erase."""
    pipes = image.with_name("uart")
    os.mkfifo(f"{pipes}.in")
    command = ["timeout", str(TIME_LIMIT), "node", RP2040JS, f"--image={image}",
               f"--uart1={pipes}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as pico:
        try:
            assert pico.stdout.readline() == b"ready\n"
            pico.stdin.write(to_console)
            Path(f"{pipes}.in").write_bytes(to_uart)
            return [pico.stdout.readline().decode().strip() for _ in range(2 if to_uart else 1)]
        finally:
            pico.terminate()


def test_the_pico_loses_nothing(tmp_path):
    image = build(tmp_path / "a.elf", "pico", 3000, 3000, 921600)
    assert run_on_a_real_pico(image, data(1, 3000), data(2, 3000)) == [
        line("console", data(1, 3000)), line("uart", data(2, 3000))]


def test_the_picos_console_counts_each_byte_that_finds_no_room(tmp_path):
    image = build(tmp_path / "a.elf", "pico", 2000, 0, 0)
    assert run_on_a_real_pico(image, data(1, 2000), b"") == [line("console", data(1, 2000)[:256], 1744)]


@pytest.mark.parametrize("board", ["pico", "microbit"])
def test_the_link_is_decoded_across_erases(board):
    result = barebean("run", "--board", board, "--sealed", "-cp", compile_java(HERE / "Receiving.java"), "Receiving",
                      1000, 1000, 0, stdin=data(1, 1000)).check()
    assert result.stdout.splitlines()[1] == line("console", data(1, 1000))


def test_a_buffer_grows_with_its_contents_and_outlasts_collections(tmp_path):
    text = "".join(f"\\x{byte:02x}" for byte in data(1, 1000))
    scenario = tmp_path / "a.scenario"
    scenario.write_text(f'attach uart\nexpect "ready"\ntype uart "{text}"\nexpect uart "{text}"\nexpect exit 0\n')
    result = barebean("run", "--board", "lm3s6965evb", "--sealed", "--scenario", scenario, "-cp",
                      compile_java(HERE / "Buffers.java"), "Buffers").check()
    assert result.stdout.split() == ["ready", "java.lang.IllegalArgumentException", "java.lang.OutOfMemoryError",
                                     "java.lang.OutOfMemoryError", "closed", "1024"]


@pytest.mark.parametrize("board", ["pico", "netduinoplus2"])
def test_a_program_that_writes_no_flash_has_no_code_in_ram(board, tmp_path):
    barebean("build", "--board", board, "--sealed", "-o", tmp_path / "a.elf", "-cp",
             compile_java(HERE / "Buffers.java"), "Buffers").check()
    symbols = run("arm-none-eabi-nm", tmp_path / "a.elf").check().stdout
    assert "hal_uart_read" in symbols
    assert [name for name in ("stall", "ram_vectors", "count_wrap") if name in symbols] == []
