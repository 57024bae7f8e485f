"""The STM32F4's core-coupled memory: at its real address, where QEMU has it, and on a chip without it."""

import pytest

from harness import barebean, compile_java
from harness.silicon import CCM, Silicon, Stm32Clocks, SysTick, Uart

BOARD, CONSOLE, K = "netduinoplus2", 0x40011400, 1024
MPU_BASE, MPU_ATTRIBUTES = 0xE000ED9C, 0xE000EDA0

SIZES = {"Main.java": """public class Main {
    record Link(int[] values, Link next) {}
    public static void main(String[] arguments) {
        Link kept = null;
        for (int i = 0; i < 300; i++) {
            int[] values = new int[200];
            values[199] = i;
            if (i % 10 == 0) kept = new Link(values, kept);
        }
        int sum = 0;
        for (; kept != null; kept = kept.next()) sum += kept.values()[199];
        System.out.println(sum + " " + barebean.MethodArea.totalBytes() + " " + Runtime.getRuntime().maxMemory());
    }
}"""}


def sizes(output):
    total, area, heap = map(int, output.split()[-3:])
    assert total == sum(range(0, 300, 10))
    return area, heap


def on_silicon(image, has_ccm):
    chip, regions = Silicon(BOARD, image, has_ccm), {}
    SysTick(chip, 1)
    Stm32Clocks(chip, True)
    uart = Uart(chip, CONSOLE, False)
    chip.writers[MPU_ATTRIBUTES] = lambda value: regions.update({chip.registers[MPU_BASE]: value})
    chip.run()
    # Writable and not executable, since flash's read-only region covers its addresses.
    assert regions.get(CCM.start) == (0x1302001F if has_ccm else None)
    return sizes(uart.sent.decode())


@pytest.mark.parametrize("kind", ["-Xint", "--sealed"])
def test_a_chip_with_it_and_one_without(kind, tmp_path):
    image = tmp_path / "a.bin"
    barebean("build", "--board", BOARD, kind, "-o", image, "-cp", compile_java(SIZES), "Main").check()
    (area, heap), (plain_area, plain_heap) = on_silicon(image, True), on_silicon(image, False)
    assert heap - plain_heap == pytest.approx(plain_heap / 32, abs=16)
    if kind != "--sealed":
        assert plain_area == 36 * K and 60 * K <= area < 64 * K
    assert sizes(barebean("run", image).check().stdout) == (area, heap)


def test_a_method_area_with_a_size():
    program = ["run", "--board", BOARD, "-cp", compile_java(SIZES), "Main"]
    found = {size: sizes(barebean(program[0], f"-XX:MaxMetaspaceSize={size}k", *program[1:]).check().stdout)
             for size in (12, 36, 56, 66)}
    assert [area for area, _ in found.values()] == [size * K for size in found]
    gains = [(heap - found[36][1]) / K for _, heap in found.values()]
    assert gains == pytest.approx([24, 0, 0, -30], abs=1)
