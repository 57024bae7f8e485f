"""The Ethernet controllers as their datasheets have them, for an image on harness.silicon. They insist on what QEMU
ignores: clocks, resets, the PHY, the duplex mode, the filter, CRCs, and FIFOs that are small and take their time.
What a driver does wrong is noted in `faults`."""

import zlib
from collections import deque

from unicorn import arm_const

from harness.silicon import Silicon, SysTick
from harness.wired import board_number

EVERYONE = b"\xff" * 6
NVIC_ISER, NVIC_ICER, VTOR = 0xE000E100, 0xE000E180, 0xE000ED08
BUSY_POLLS = 3


def words_of(data):
    data += b"\xee" * (-len(data) % 4)
    return [int.from_bytes(data[at:at + 4], "little") for at in range(0, len(data), 4)]


def bytes_of(words):
    return b"".join(word.to_bytes(4, "little") for word in words)


def with_crc(frame):
    return frame + zlib.crc32(frame).to_bytes(4, "little")


class Countdown:
    """Is true for a few looks after each start."""

    left = 0

    def start(self, looks=BUSY_POLLS):
        self.left = looks

    def look(self):
        self.left, was_busy = max(self.left - 1, 0), self.left > 0
        return was_busy


class Controller:
    """A subclass has `read`, `write`, `is_asserting`, `store`, `accepts`, `is_full_duplex` and `note_carrier`."""

    def __init__(self, board, image):
        self.chip = chip = Silicon(board, image)
        self.irq, self.is_unmasked = board_number(board, "NETWORK_IRQ"), False
        self.faults, self.sent = [], []
        self.carrier = self.full_duplex = self.lost_carrier = False
        self.sending = Countdown()
        base = board_number(board, "NETWORK_BASE")
        for offset in range(0, 0x100, 4):
            chip.readers[base + offset] = lambda offset=offset: self.read(offset)
            chip.writers[base + offset] = lambda value, offset=offset: self.write(offset, value)
        for address, unmasks in (NVIC_ISER, True), (NVIC_ICER, False):
            chip.writers[address + self.irq // 32 * 4] = lambda bits, unmasks=unmasks: self.mask(bits, unmasks)

    def mask(self, bits, unmasks):
        self.is_unmasked = unmasks if bits >> self.irq % 32 & 1 else self.is_unmasked

    def demand(self, condition, fault):
        if not condition:
            self.faults.append(fault)
        return condition

    def interrupt(self, irq):
        """Runs the handler as a plain call, and then the program up to its next WFI."""
        core, back = self.chip.core, self.chip.flash.start + 0x10
        context = core.context_save()
        core.reg_write(arm_const.UC_ARM_REG_XPSR, 1 << 24 | 16 + irq)
        core.reg_write(arm_const.UC_ARM_REG_LR, back | 1)
        core.emu_start(int.from_bytes(core.mem_read(self.chip.registers[VTOR] + 4 * (16 + irq), 4), "little"), back)
        core.context_restore(context)
        core.emu_start(core.reg_read(arm_const.UC_ARM_REG_PC) | 1, 0xFFFFFFFE, timeout=100_000_000)
        assert self.chip.exceptions == []

    def settle(self):
        """Lets the board work until it sleeps with the line quiet, and returns what it has sent."""
        for _ in range(20):
            if self.is_unmasked and self.is_asserting():
                self.interrupt(self.irq)
        assert self.faults == [] and self.is_unmasked and not self.is_asserting()
        sent, self.sent = self.sent, []
        return sent

    def plug(self, carrier, full_duplex=False):
        self.lost_carrier |= self.carrier
        self.carrier, self.full_duplex = carrier, full_duplex
        self.note_carrier()

    def read_link(self):
        """The status of either PHY, in which a loss stays until it is read."""
        is_up, self.lost_carrier = self.carrier and not self.lost_carrier, False
        return 0x7809 | is_up << 2

    def arrive(self, frame, is_damaged=False):
        if self.carrier and self.accepts(frame[:6]):
            self.store(with_crc(frame), is_damaged)

    def emit(self, frame):
        self.sending.start()
        if self.carrier and self.demand(self.is_full_duplex() == self.full_duplex, "the duplex modes differ"):
            self.sent.append(frame)


class Stellaris(Controller):
    SRCR2, RCGC2, UNITS = 0x400FE048, 0x400FE108, 1 << 28 | 1 << 30
    RIS, IM, RCTL, TCTL, DATA, IA0, IA1, MCTL, MDV, MTXD, MRXD, NP, TR = 0, 4, 8, 12, 16, 20, 24, 32, 36, 44, 48, 52, 56

    def __init__(self, image, address):
        super().__init__("lm3s6965evb", image)
        chip = self.chip
        ticks = SysTick(chip, 50e6)
        chip.readers[0xE000E018] = lambda: ticks.tick(500) or ticks.count
        chip.registers.update({0x400FE050: 1 << 6, 0x400FE1E0: int.from_bytes(address[:3] + b"\x7f", "little"),
                               0x400FE1E4: int.from_bytes(address[3:] + b"\x7f", "little")})
        chip.writers[self.SRCR2] = self.write_reset
        self.management = Countdown()
        self.reset()

    def reset(self):
        self.values = dict.fromkeys(range(0, 0x100, 4), 0) | {self.IM: 0x7F, self.RCTL: 8, self.MDV: 0x80}
        self.frames, self.outgoing, self.phy_events, self.phy_mask = deque(), [], 0, 0

    def write_reset(self, value):
        self.chip.registers[self.SRCR2] = value
        if value & self.UNITS:
            self.reset()

    def check_clocks(self):
        registers = self.chip.registers
        self.demand(registers[self.RCGC2] & ~registers[self.SRCR2] & self.UNITS == self.UNITS, "no clock, or in reset")

    def read(self, offset):
        self.check_clocks()
        if offset == self.DATA and self.demand(self.frames, "read an empty FIFO"):
            word = self.frames[0].pop(0)
            self.frames[0] or self.frames.popleft()
            return word
        self.demand(offset != self.MRXD or not self.management.left, "took the PHY's answer early")
        looks = {self.MCTL: self.management.look, self.TR: self.sending.look, self.NP: lambda: len(self.frames)}
        return int(looks[offset]()) if offset in looks else self.values[offset]

    def write(self, offset, value):
        self.check_clocks()
        values = self.values
        if offset == self.RIS:
            self.outgoing = [] if value & 2 else self.outgoing
            values[offset] &= ~value
            return self.raise_phy_events(0)
        values[offset] = value
        if offset == self.RCTL and value & 0x10:
            self.demand(not value & 1, "emptied the FIFO while receiving")
            self.frames.clear()
        elif offset == self.DATA:
            self.demand(not self.sending.left, "wrote over a frame that was being sent")
            self.outgoing.append(value)
        elif offset == self.TR and self.demand(values[self.TCTL] & 7 == 7, "sent with no transmitter, padding or CRC"):
            data, self.outgoing = bytes_of(self.outgoing), []
            length = int.from_bytes(data[:2], "little") + 14
            self.demand(0 <= len(data) - 2 - length < 4, "the length is not that of the words")
            self.emit(data[2:2 + length])
        elif offset == self.MCTL and value & 1:
            self.access_phy(value >> 3, value & 2)

    def access_phy(self, register, writes):
        self.demand(not self.management.left and 50e6 / 2 / (self.values[self.MDV] + 1) <= 2.5e6, "rushed the PHY")
        self.management.start()
        if writes:
            self.demand(register == 17, "changed the PHY's settings")
            self.phy_mask = self.values[self.MTXD] >> 8
        elif register == 17:
            self.values[self.MRXD], self.phy_events = self.phy_events, 0
        else:
            self.values[self.MRXD] = self.read_link() if register == 1 else {18: self.full_duplex << 11}[register]

    def raise_phy_events(self, events):
        self.phy_events |= events
        self.values[self.RIS] |= 0x40 if self.phy_events & self.phy_mask else 0

    def note_carrier(self):
        self.raise_phy_events(5 if self.carrier else 4)

    def is_asserting(self):
        return self.values[self.RIS] & self.values[self.IM] != 0

    def is_full_duplex(self):
        return self.values[self.TCTL] & 0x10 != 0

    @property
    def address(self):
        return bytes_of([self.values[self.IA0], self.values[self.IA1]])[:6]

    def accepts(self, destination):
        return self.values[self.RCTL] & 1 and (destination in (EVERYONE, self.address) or self.values[self.RCTL] & 6)

    def store(self, data, is_damaged):
        words = words_of((len(data) + 2).to_bytes(2, "little") + data)
        if is_damaged and self.values[self.RCTL] & 8:
            self.values[self.RIS] |= 0x10
        elif sum(map(len, self.frames)) + len(words) > 512:
            self.values[self.RIS] |= 8
        else:
            self.frames.append(words)
            self.values[self.RIS] |= 1

    def give_up_sending(self):
        """As after sixteen collisions, with the write pointer left behind the frame."""
        self.values[self.RIS] |= 2
        self.outgoing = [0] * 20


class Lan9118(Controller):
    """It has no EEPROM. The address is what the board's start-up left in the MAC, and the chip is asleep at first."""

    IRQ_CFG, INT_STS, INT_EN, BYTE_TEST, TX_CFG, HW_CFG, PMT_CTRL, CSR_CMD, CSR_DATA = \
        0x54, 0x58, 0x5C, 0x64, 0x70, 0x74, 0x84, 0xA4, 0xA8
    MAC_CR, ADDRH, ADDRL, MII_ACC, MII_DATA = 1, 2, 3, 6, 7

    def __init__(self, image, address):
        super().__init__("mps2-an385", image)
        self.ticks = 0
        self.chip.readers[0x40000004] = self.read_timer
        self.resetting, self.command, self.management = Countdown(), Countdown(), Countdown()
        self.is_asleep = True
        self.reset()
        self.mac[self.ADDRL], self.mac[self.ADDRH] = words_of(address + bytes(2))

    def read_timer(self):
        self.ticks += 250
        return ~self.ticks & 0xFFFFFFFF

    def wait(self, seconds):
        self.ticks += seconds * 25_000_000
        self.interrupt(9)

    def reset(self):
        self.values = dict.fromkeys(range(0, 0x100, 4), 0) | {self.HW_CFG: 5 << 16, self.BYTE_TEST: 0x87654321}
        self.mac = {self.MAC_CR: 1 << 18, self.ADDRH: 0xFFFF, self.ADDRL: 0x0FFFFFFF, self.MII_DATA: 0}
        self.statuses, self.incoming, self.outgoing = deque(), deque(), []
        self.phy_events = self.phy_mask = 0

    def read(self, offset):
        is_ready = not (self.is_asleep or self.resetting.left)
        self.demand(is_ready or offset in (self.BYTE_TEST, self.PMT_CTRL, self.HW_CFG), "read a chip too early")
        self.demand(offset != self.CSR_DATA or not self.command.left, "took the MAC's answer early")
        fifo = {0: self.incoming, 0x40: self.statuses}.get(offset)
        if fifo is not None:
            return fifo.popleft() if self.demand(fifo, "read an empty FIFO") else 0
        looks = {self.INT_STS: self.events, 0x7C: lambda: len(self.statuses) << 16 | 4 * len(self.incoming),
                 0x80: lambda: 40 if self.sending.look() else 4608, self.CSR_CMD: lambda: self.command.look() << 31,
                 self.HW_CFG: lambda: self.values[offset] & ~1 | self.resetting.look(),
                 self.PMT_CTRL: lambda: int(not (self.is_asleep or self.resetting.look()))}
        return looks[offset]() if offset in looks else self.values[offset]

    def write(self, offset, value):
        if offset == self.BYTE_TEST:
            self.is_asleep = False
            return self.resetting.start()
        self.demand(not (self.is_asleep or self.resetting.left), "wrote to a chip that was not ready")
        self.demand(offset not in (self.CSR_CMD, self.CSR_DATA) or not self.command.left, "rushed the MAC")
        self.values[offset] = self.values[offset] & ~value if offset == self.INT_STS else value
        if offset == self.HW_CFG and value & 1:
            self.reset()
            self.resetting.start()
        elif offset == self.CSR_CMD and value >> 31:
            self.access_mac(value & 0xFF, value >> 30 & 1)
        elif offset == 0x20:
            self.take_word(value)

    def take_word(self, word):
        self.demand(not self.sending.left, "overran the FIFO")
        self.outgoing.append(word)
        length = self.outgoing[0] & 0x7FF
        if len(self.outgoing) == 2 + (length + 3) // 4:
            words, self.outgoing = self.outgoing, []
            self.demand(words[:2] == [0x3000 | length, length], "wrong commands")
            self.demand(self.values[self.TX_CFG] & 6 == 6, "the transmitter is off, or will stop at its statuses")
            self.demand(self.values[self.HW_CFG] == 1 << 20 | 5 << 16, "a frame may start before it is whole")
            self.demand(self.mac[self.MAC_CR] & 8, "the MAC does not send")
            self.emit(bytes_of(words[2:])[:length])

    def access_mac(self, register, reads):
        self.command.start()
        values = self.values
        self.demand(register != self.MII_DATA or not self.management.left, "rushed the PHY")
        if reads:
            values[self.CSR_DATA] = int(self.management.look()) if register == self.MII_ACC else self.mac[register]
        elif register != self.MII_ACC:
            self.mac[register] = values[self.CSR_DATA]
        elif self.demand(values[self.CSR_DATA] & 0xF801 == 0x801, "spoke to no PHY"):
            self.access_phy(values[self.CSR_DATA] >> 6 & 31, values[self.CSR_DATA] & 2)

    def access_phy(self, register, writes):
        self.management.start()
        if writes:
            self.demand(register == 30, "changed the PHY's settings")
            self.phy_mask = self.mac[self.MII_DATA]
        elif register == 29:
            self.mac[self.MII_DATA], self.phy_events = self.phy_events, 0
        else:
            # The partner for half duplex offers it at 100 Mbit/s, which goes before its full duplex at 10.
            offers = {4: 0x1E1, 5: (0x1E1 if self.full_duplex else 0xE1) * self.carrier}
            self.mac[self.MII_DATA] = self.read_link() if register == 1 else offers[register]

    def note_carrier(self):
        self.phy_events |= 0xC0 if self.carrier else 0x10

    def events(self):
        return self.values[self.INT_STS] | (1 << 18 if self.phy_events & self.phy_mask else 0)

    def is_asserting(self):
        return self.values[self.IRQ_CFG] == 0x111 and self.events() & self.values[self.INT_EN] != 0

    def is_full_duplex(self):
        return self.mac[self.MAC_CR] >> 20 & 1 == 1

    @property
    def address(self):
        return bytes_of([self.mac[self.ADDRL], self.mac[self.ADDRH]])[:6]

    def accepts(self, destination):
        control = self.mac[self.MAC_CR]
        return control & 4 and (destination in (EVERYONE, self.address) or control & 3 << 18)

    def store(self, data, is_damaged):
        if 4 * len(self.incoming) + len(data) <= 10560:
            self.incoming += words_of(data)
            self.statuses.append(len(data) << 16 | (0x8002 if is_damaged else 0))
            self.values[self.INT_STS] |= 8
