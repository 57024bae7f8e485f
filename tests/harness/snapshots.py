"""Power cuts under QEMU: the flash as it is just before each erase and each write, through the GDB stub."""

import select

from harness.command import run
from harness.wired import board_number

STOPS = ("flash_erase_page", "flash_write_words")


class Stub:
    def __init__(self, connection):
        self.connection = connection
        self.unread = b""

    def send(self, text):
        self.connection.sendall(b"$%s#%02x" % (text.encode(), sum(text.encode()) % 256))

    def receive(self):
        while b"#" not in self.unread[:-2]:
            self.unread += self.connection.recv(65536)
        packet, rest = self.unread.split(b"#", 1)
        self.unread = rest[2:]
        self.connection.sendall(b"+")
        return packet.split(b"$")[-1].decode()

    def ask(self, text):
        self.send(text)
        return self.receive()

    def read(self, start, size):
        return b"".join(bytes.fromhex(self.ask(f"m{at:x},800")) for at in range(start, start + size, 0x800))


def writable_start(name):
    return board_number(name, "APPLICATION_START")


def snapshots(board, name, image, is_done):
    """Runs a held Qemu until `is_done()`. Gives (is an erase, offset, flash from `writable_start` on) for each stop."""
    symbols = [line.split() for line in run("arm-none-eabi-nm", image).check().stdout.splitlines()]
    stops = {int(words[0], 16): words[-1] for words in symbols if words[-1] in STOPS}
    start = writable_start(name)
    size = board_number(name, "FLASH_START") + board_number(name, "FLASH_SIZE") - start
    stub = Stub(board.debugger)
    for address in stops:
        stub.ask(f"Z0,{address:x},2")
    stub.send("c")
    while not is_done():
        if not select.select([board.debugger], [], [], 0.05)[0]:
            continue
        stub.unread += board.debugger.recv(65536)
        if b"$" not in stub.unread:
            continue
        stub.receive()
        registers = bytes.fromhex(stub.ask("g")[:128])
        target, counter = (int.from_bytes(registers[4 * index:4 * index + 4], "little") for index in (0, 15))
        yield stops[counter] == STOPS[0], target - start, stub.read(start, size)
        stub.ask("s")
        stub.send("c")


def tear(flash, offset, size, generator):
    """The flash with some words of a range erased, as an erase that is cut short may leave it."""
    words = [generator.choice([flash[at:at + 4]] * 7 + [b"\xff" * 4]) for at in range(offset, offset + size, 4)]
    return flash[:offset] + b"".join(words) + flash[offset + size:]
