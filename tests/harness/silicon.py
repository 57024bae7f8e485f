"""An image on Unicorn's bare core, among models of what QEMU leaves out: a flash controller that takes its time, a
clock controller, UARTs that overrun, and the registers that tell a real chip. No interrupt is ever taken."""

from collections import defaultdict

import unicorn
from unicorn import arm_const

from harness.command import board_setting
from harness.wired import board_number

CORES = {"m0": arm_const.UC_CPU_ARM_CORTEX_M0, "m3": arm_const.UC_CPU_ARM_CORTEX_M3,
         "m4f": arm_const.UC_CPU_ARM_CORTEX_M4}
BYTE_SECONDS = 10 / 115200
ROM_TABLE_ID, SYSTICK = 0xE00FFFF0, 0xE000E010
NRF_FACTORY_DATA = 0x10000000
CCM, AHB1ENR, CCM_CLOCK = range(0x10000000, 0x10010000), 0x40023830, 1 << 20


class Silicon:
    """A register is plain memory unless it has a reader or a writer. Time passes only when a model says so."""

    def __init__(self, board, image, has_ccm=True):
        self.registers = defaultdict(int, {ROM_TABLE_ID: 0x0D})
        self.readers, self.writers = {}, {}
        self.seconds = 0
        self.clocked = []
        self.exceptions = []
        self.flash = range(board_number(board, "FLASH_START"),
                           board_number(board, "FLASH_START") + board_number(board, "FLASH_SIZE"))
        self.core = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
        self.core.ctl_set_cpu_model(CORES[board_setting(board, "CORE")])
        self.core.mem_map(self.flash.start, len(self.flash))
        self.core.mem_write(self.flash.start, image.read_bytes().ljust(len(self.flash), b"\xff"))
        self.core.mem_map(board_number(board, "RAM_START"), board_number(board, "RAM_SIZE"))
        devices = [(0x40000000, 0x10100000), (0xE0000000, 0x100000)]
        if board_setting(board, "CHIP") != "stm32f4":
            devices.append((NRF_FACTORY_DATA, 0x1000))
        elif has_ccm:
            self.core.mem_map(CCM.start, len(CCM))
        else:
            self.writers[AHB1ENR] = lambda value: self.registers.update({AHB1ENR: value & ~CCM_CLOCK})
        for start, size in devices:
            self.core.mmio_map(start, size, self.read, start, self.write, start)
        self.core.hook_add(unicorn.UC_HOOK_INTR, self.stop_at_exception)

    def read(self, _core, offset, _size, start):
        address = start + offset
        return self.readers[address]() if address in self.readers else self.registers[address]

    def write(self, _core, offset, _size, value, start):
        address = start + offset
        if address in self.writers:
            self.writers[address](value)
        else:
            self.registers[address] = value

    def stop_at_exception(self, core, number, _):
        self.exceptions.append((number, hex(core.reg_read(arm_const.UC_ARM_REG_PC))))
        core.emu_stop()

    def pass_time(self, seconds):
        self.seconds += seconds
        for device in self.clocked:
            device(seconds)

    def run(self):
        """From the reset vector to the first WFI. A fault or a breakpoint fails."""
        stack, reset = (int.from_bytes(self.core.mem_read(self.flash.start + at, 4), "little") for at in (0, 4))
        self.core.reg_write(arm_const.UC_ARM_REG_SP, stack)
        self.core.emu_start(reset, 0xFFFFFFFE, timeout=100 * unicorn.UC_SECOND_SCALE)
        assert self.exceptions == []


class SysTick:
    def __init__(self, chip, hertz):
        self.chip, self.hertz = chip, hertz
        self.count, self.has_wrapped = 0, False
        chip.readers.update({SYSTICK: self.read_flag, SYSTICK + 8: self.read_count})
        chip.writers[SYSTICK + 8] = self.clear
        chip.clocked.append(lambda seconds: self.tick(round(seconds * hertz)))

    def tick(self, ticks):
        while ticks > 0:
            step = min(ticks, self.count) or 1
            self.count = self.count - step if self.count else self.chip.registers[SYSTICK + 4]
            self.has_wrapped |= self.count == 0
            ticks -= step

    def read_count(self):
        self.tick(1)
        return self.count

    def read_flag(self):
        flag, self.has_wrapped = self.has_wrapped, False
        return flag << 16

    def clear(self, _):
        self.count, self.has_wrapped = 0, False


class Uart:
    """An STM32's USART, or a PL011. What is `coming` arrives at 115200 baud, whenever time passes."""

    def __init__(self, chip, base, is_pl011):
        self.coming, self.fifo, self.sent = bytearray(), bytearray(), bytearray()
        self.depth = 16 if is_pl011 else 1
        self.overruns = self.begun = 0
        data = base if is_pl011 else base + 4
        chip.writers[data] = self.sent.append
        chip.readers[data] = lambda: self.fifo.pop(0)
        if is_pl011:
            chip.readers[base + 0x18] = lambda: 0 if self.fifo else 0x10
        else:
            chip.readers[base] = lambda: 0xE0 if self.fifo else 0xC0
        chip.clocked.append(self.receive)

    def receive(self, seconds):
        self.begun += seconds / BYTE_SECONDS
        while self.coming and self.begun >= 1:
            self.begun -= 1
            byte = self.coming.pop(0)
            if len(self.fifo) < self.depth:
                self.fifo.append(byte)
            else:
                self.overruns += 1


class FlashController:
    """While it is busy, a fetch or a read from flash would stall the core. That ends the run, and is in `touched`."""

    WORD_SECONDS = 1e-4

    def __init__(self, chip, status, busy_mask, step):
        """`step` gives the time that passes between two looks at the status."""
        self.chip, self.left, self.touched, self.erases = chip, 0, [], 0
        chip.readers[status] = lambda: busy_mask if self.work(step()) else 0
        for kind in unicorn.UC_HOOK_BLOCK, unicorn.UC_HOOK_MEM_READ:
            chip.core.hook_add(kind, self.touch, begin=chip.flash.start, end=chip.flash.stop - 1)

    def work(self, seconds):
        seconds = min(seconds, self.left)
        self.left -= seconds
        self.chip.pass_time(seconds)
        return self.left > 0

    def touch(self, core, *_):
        if self.left > 0:
            self.touched.append(hex(core.reg_read(arm_const.UC_ARM_REG_PC)))
            core.emu_stop()

    def erase(self, address, size, seconds):
        self.chip.core.mem_write(address, b"\xff" * size)
        self.left = seconds
        self.erases += 1

    def program(self, *_):
        self.left = self.WORD_SECONDS


def stm32_flash(chip, is_f4, erase_seconds, step):
    base = 0x40023C00 if is_f4 else 0x40022000
    controller = FlashController(chip, base + 0x0C, 1 << 16 if is_f4 else 1, step)

    def control(value):
        if is_f4 and value & 1 << 16:
            sizes, sector = [0x4000] * 4 + [0x10000] + [0x20000] * 7, value >> 3 & 15
            controller.erase(chip.flash.start + sum(sizes[:sector]), sizes[sector], erase_seconds)
        elif not is_f4 and value & 1 << 6:
            controller.erase(chip.registers[base + 0x14], 0x400, erase_seconds)
    chip.writers[base + 0x10] = control
    chip.core.hook_add(unicorn.UC_HOOK_MEM_WRITE, controller.program, begin=chip.flash.start, end=chip.flash.stop - 1)
    return controller


def lm3s_flash(chip, erase_seconds, step):
    controller = FlashController(chip, 0x400FD008, 3, step)

    def control(value):
        address = chip.registers[0x400FD000]
        if value & 2:
            controller.erase(address, 0x400, erase_seconds)
        else:
            chip.core.mem_write(address, chip.registers[0x400FD004].to_bytes(4, "little"))
            controller.program()
    chip.writers[0x400FD008] = control
    chip.registers[0x400FE050] = 1 << 6
    return controller


class Stm32Clocks:
    """As the manuals have it: a source in use cannot be stopped, and a running PLL takes no setting."""

    HSI, HSE, PLL = 1 << 0, 1 << 16, 1 << 24

    def __init__(self, chip, is_f4):
        self.registers = chip.registers
        self.control = 0x40023800 if is_f4 else 0x40021000
        self.choice, self.pll = self.control + (8 if is_f4 else 4), self.control + 4
        self.pll_mask = 0xFFFFFFFF if is_f4 else 0x3F0000
        self.registers[self.control] = self.HSI
        chip.readers[self.control] = self.read_control
        chip.readers[self.choice] = lambda: self.registers[self.choice] & ~12 | (self.registers[self.choice] & 3) << 2
        chip.writers[self.control] = self.write_control
        chip.writers[self.pll] = self.write_pll

    def read_control(self):
        running = self.registers[self.control] & (self.HSI | self.HSE | self.PLL)
        return running | running << 1

    def write_control(self, value):
        in_use = (self.HSI, self.HSE, self.PLL)[self.registers[self.choice] & 3]
        self.registers[self.control] = value | in_use

    def write_pll(self, value):
        locked = self.pll_mask if self.registers[self.control] & self.PLL else 0
        self.registers[self.pll] = value & ~locked | self.registers[self.pll] & locked
