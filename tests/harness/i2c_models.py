"""I2C controllers as their manuals describe them. Each `tick` does at most one thing on the wire."""


class Wire:
    """A bus with one device, at 0x48, which refuses the byte 0xEE and sends 0xA0, 0xA1 and so on."""

    def __init__(self):
        self.events = []
        self.sent = 0

    def note(self, byte, acknowledged):
        self.events.append(f"{byte:02X}{'+' if acknowledged else '-'}")
        return acknowledged

    def start(self):
        self.events.append("S")
        self.sent = 0

    def address(self, byte):
        return self.note(byte, byte >> 1 == 0x48)

    def write(self, byte):
        return self.note(byte, byte != 0xEE)

    def read(self, acknowledge):
        self.sent += 1
        self.note(0x9F + self.sent, acknowledge)
        return 0x9F + self.sent

    def stop(self):
        self.events.append("P")


class Stm32:
    """I2C1. It holds two received bytes, and goes on clocking until both places are full or it is told to stop."""

    CR1, DR, SR1, SR2 = 0x40005400, 0x40005410, 0x40005414, 0x40005418
    ENABLE, START, STOP, ACK, POS = 1, 1 << 8, 1 << 9, 1 << 10, 1 << 11

    def __init__(self, chip, wire):
        self.chip, self.wire = chip, wire
        self.phase = "idle"
        self.outgoing = None
        self.received = []
        self.failed = self.drained = self.receiving = self.saw_status = self.earlier_ack = self.reading = False
        chip.readers.update({self.SR1: self.status, self.SR2: self.second_status, self.DR: self.take})
        chip.writers.update({self.SR1: self.clear_failure, self.DR: self.give})

    def control(self, bit):
        return self.chip[self.CR1] & bit != 0

    def status(self):
        self.saw_status = self.phase in ("started", "addressed")
        empty = self.phase == "writing" and self.outgoing is None
        flags = {0: self.phase == "started", 1: self.phase == "addressed",
                 2: empty and self.drained or len(self.received) == 2, 6: self.received, 7: empty, 10: self.failed}
        return sum(1 << bit for bit, raised in flags.items() if raised)

    def second_status(self):
        if self.phase == "addressed" and self.saw_status:
            self.phase, self.receiving, self.drained = "reading" if self.reading else "writing", self.reading, False
        return 0 if self.phase == "idle" else 3

    def clear_failure(self, value):
        self.failed = self.failed and value & 1 << 10 != 0

    def take(self):
        return self.received.pop(0)

    def give(self, value):
        assert self.outgoing is None and (self.phase in ("writing", "refused") or self.saw_status)
        self.outgoing = value if self.phase != "refused" else None
        self.phase = "addressing" if self.phase == "started" else self.phase

    def tick(self):
        if not self.control(self.ENABLE):
            return
        if self.receiving:
            self.received.append(self.wire.read(self.earlier_ack if self.control(self.POS) else self.control(self.ACK)))
            self.receiving, self.earlier_ack = False, self.control(self.ACK)
        elif self.outgoing is not None:
            self.send()
        elif self.control(self.STOP) and self.phase != "addressed":
            self.wire.stop()
            self.phase = "idle"
            self.chip[self.CR1] &= ~self.STOP
        elif self.control(self.START):
            self.wire.start()
            self.phase = "started"
            self.chip[self.CR1] &= ~self.START
        elif self.phase == "reading":
            self.receiving = len(self.received) < 2

    def send(self):
        byte, self.outgoing = self.outgoing, None
        if self.phase == "addressing":
            self.failed = not self.wire.address(byte)
            self.phase, self.reading, self.earlier_ack = "addressed", byte & 1 == 1, self.control(self.ACK)
            self.saw_status = False
        else:
            self.failed, self.drained = not self.wire.write(byte), True
        self.phase = "refused" if self.failed else self.phase


class Nrf51:
    """TWI1. The shortcuts that are set when a byte begins decide what follows it."""

    BASE = 0x40004000
    STOPPED, RXDREADY, TXDSENT, ERROR, SHORTS, ERRORSRC, RXD = (
        0x40004104, 0x40004108, 0x4000411C, 0x40004124, 0x40004200, 0x400044C4, 0x40004518)

    def __init__(self, chip, wire):
        self.chip, self.wire = chip, wire
        self.phase, self.starting, self.outgoing, self.shorts = "idle", None, None, 0
        self.stopping = self.suspended = False
        chip.writers.update({
            self.BASE: lambda _: setattr(self, "starting", 1), self.BASE + 8: lambda _: setattr(self, "starting", 0),
            self.BASE + 0x14: lambda _: setattr(self, "stopping", True), self.BASE + 0x20: self.resume,
            self.BASE + 0x51C: lambda byte: setattr(self, "outgoing", byte),
            self.ERRORSRC: lambda bits: chip.registers.update({self.ERRORSRC: chip[self.ERRORSRC] & ~bits})})

    def resume(self, _):
        self.suspended, self.shorts = False, self.chip[self.SHORTS]

    def fail(self, cause):
        self.chip[self.ERROR], self.chip[self.ERRORSRC], self.phase, self.outgoing = 1, cause, "refused", None

    def tick(self):
        chip = self.chip
        if chip[self.BASE + 0x500] != 5 or self.suspended:
            return
        if self.starting is not None:
            self.wire.start()
            self.phase, self.shorts = "reading" if self.starting else "writing", chip[self.SHORTS]
            if not self.wire.address(chip[self.BASE + 0x588] << 1 | self.starting):
                self.fail(2)
            self.starting = None
        elif self.stopping:
            self.wire.stop()
            self.phase, self.stopping, chip[self.STOPPED] = "idle", False, 1
        elif self.phase == "reading":
            self.suspended, self.stopping = self.shorts == 1, self.shorts == 2
            chip[self.RXD], chip[self.RXDREADY] = self.wire.read(not self.stopping), 1
        elif self.phase == "writing" and self.outgoing is not None:
            byte, self.outgoing, chip[self.TXDSENT] = self.outgoing, None, 1
            if not self.wire.write(byte):
                self.fail(4)


class Lm3s:
    """I2C0, with the repeated START and the report of a missing device that QEMU's model lacks.

    BUSY rises only some readings after a command.
    """

    MSA, MCS, MDR, MCR = 0x40020000, 0x40020004, 0x40020008, 0x40020020
    RUN, START, STOP, ACK = 1, 2, 4, 8

    def __init__(self, chip, wire):
        self.chip, self.wire = chip, wire
        self.command = self.errors = self.stale_readings = 0
        self.holding = False
        chip.readers[self.MCS] = self.status
        chip.writers[self.MCS] = self.obey

    def status(self):
        if self.command and not self.stale_readings:
            return 1
        self.stale_readings -= self.stale_readings > 0
        return self.errors | (0x40 if self.holding else 0x20)

    def obey(self, command):
        assert self.command == 0
        self.command, self.stale_readings = command, 3

    def tick(self):
        if self.stale_readings:
            return
        chip, command, self.command = self.chip, self.command, 0
        if not command or not chip[self.MCR] & 0x10:
            return
        self.errors = 0
        if command & self.START:
            self.wire.start()
            self.holding, self.errors = True, 0 if self.wire.address(chip[self.MSA]) else 6
        if command & self.RUN and not self.errors and chip[self.MSA] & 1:
            chip[self.MDR] = self.wire.read(command & self.ACK)
        elif command & self.RUN and not self.errors:
            self.errors = 0 if self.wire.write(chip[self.MDR]) else 10
        if command & self.STOP:
            self.wire.stop()
            self.holding = False


class Lm3sInQemu:
    """A controller as QEMU has it: never busy, and a missing device is a lost arbitration."""

    def __init__(self, chip, base, addresses):
        self.chip, self.base, self.addresses = chip, base, addresses
        self.status = 0
        self.received = []
        chip.readers[base + 4] = lambda: self.status | 0x20
        chip.writers[base + 4] = self.obey

    def obey(self, command):
        if not self.chip[self.base + 0x20] & 0x10:
            return
        if command & 2 and not self.status & 0x40:
            self.status = 0x40 if self.chip[self.base] >> 1 in self.addresses else 0x12
        if self.status & 0x40:
            self.received += [self.chip[self.base + 8]] * (command & 1)
            self.status = 0 if command & 4 else 0x40
