"""The far end of a board's link: frames that are made by hand, and an emulator with a bare cable."""

import functools
import random
import select
import socket
import struct
import tempfile
import time
from pathlib import Path

from harness.command import BUILD, ROOT, barebean, board_setting
from harness.jdk import compile_java
from harness.wired import PATIENCE, Wired

PEER, EVERYONE = bytes.fromhex("020000000001"), b"\xff" * 6
PEER_IP, BOARD_IP = bytes([10, 0, 0, 1]), bytes([10, 0, 0, 2])
IPV4, ARP = b"\x08\x00", b"\x08\x06"
HEADERS = 14 + 20 + 8
WHO_HAS = EVERYONE + PEER + ARP + bytes.fromhex("0001080006040001") + PEER + PEER_IP + bytes(6) + BOARD_IP + bytes(18)

# Each remainder of a word, at both ends of the range.
SIZES = [60, 61, 62, 63, 64, 700, 1511, 1512, 1513, 1514]

IMAGES = tempfile.TemporaryDirectory()


@functools.cache
def image_of(board, main, options=("--sealed",), suffix="bin"):
    classes = compile_java({f"{main}.java": (ROOT / "tests/network/links" / f"{main}.java").read_text()})
    image = Path(IMAGES.name) / f"{board}-{main}{''.join(options)}.{suffix}"
    barebean("build", "--board", board, *options, "-cp", classes, "-o", image, main).check()
    return image


def checksum(data):
    return (-int.from_bytes(data + bytes(len(data) % 2)) % 0xFFFF).to_bytes(2)


def noise(length):
    return random.Random(length).randbytes(length)


def ping_packet(payload):
    message = b"\x08\0" + checksum(b"\x08\0\0\0\0\0\0\0" + payload) + bytes(4) + payload
    header = struct.pack(">BBHIBB2x", 0x45, 0, 20 + len(message), 0, 64, 1) + PEER_IP + BOARD_IP
    return header[:10] + checksum(header) + header[12:] + message


def ping_frame(address, size):
    return address + PEER + IPV4 + ping_packet(noise(size - HEADERS))


def is_answer(frame, address, size):
    """Whether it is the whole answer to that ping, and no more."""
    return frame[:14] == PEER + address + IPV4 and frame[34] == 0 and frame[HEADERS:] == noise(size - HEADERS)


class Cabled(Wired):
    """`cable` carries Ethernet frames, or with `serial` the second UART's bytes. The pico takes `wiring` after
    --ethernet's descriptor, or None for no W5500."""

    def __init__(self, network, board, image, *options, serial=False, wiring=""):
        self.cable, far = socket.socketpair()
        self.control, controlled = socket.socketpair()
        self.cable.settimeout(PATIENCE)
        self.control.settimeout(PATIENCE)

        def command(line):
            if board == "pico":
                words = ["node", BUILD / "lib/barebean/rp2040js/run.js", f"--image={image}",
                         f"--control={controlled.fileno()}"]
                words += [] if wiring is None else [f"--ethernet={far.fileno()}{wiring}"]
            else:
                words = ["qemu-system-arm", "-M", board_setting(board, "QEMU_MACHINE"), "-nodefaults",
                         "-display", "none", "-kernel", image, "-add-fd", f"fd={line},set=1",
                         "-chardev", "pipe,id=line,path=/dev/fdset/1", "-serial", "chardev:line",
                         "-chardev", f"socket,id=control,fd={controlled.fileno()}", "-mon", "chardev=control"]
                words += ["-nic", "none", "-chardev", f"socket,id=far,fd={far.fileno()}", "-serial", "chardev:far"] \
                    if serial else ["-netdev", f"socket,id=far,fd={far.fileno()}", "-net", "nic,netdev=far"]
            return network.command("timeout", 200, *words, *options), (line, far.fileno(), controlled.fileno())
        with far, controlled:
            super().__init__(command)
        self.answers = self.control.makefile("r")

    def __exit__(self, *_):
        super().__exit__()
        for each in self.answers, self.cable, self.control:
            each.close()

    def send(self, *frames):
        self.cable.sendall(b"".join(len(frame).to_bytes(4) + frame for frame in frames))

    def read(self, count):
        data = b""
        while len(data) < count:
            more = self.cable.recv(count - len(data))
            assert more, "the emulator has ended"
            data += more
        return data

    def next_frame(self):
        return self.read(int.from_bytes(self.read(4)))

    def receive(self, kind):
        """The next frame of that kind."""
        while (frame := self.next_frame())[12:14] != kind:
            pass
        return frame

    def find(self):
        """Asks by ARP, and keeps the board's address."""
        self.send(WHO_HAS)
        while (frame := self.receive(ARP))[:6] != PEER:
            pass
        self.address = frame[6:12]
        return self.address

    def ping(self, *sizes):
        """Sends all before it looks at any answer."""
        self.send(*(ping_frame(self.address, size) for size in sizes))
        for size in sizes:
            assert is_answer(self.receive(IPV4), self.address, size), size

    def drain(self):
        """Returns the frames that have come."""
        frames = []
        while select.select([self.cable], [], [], 0)[0]:
            frames.append(self.next_frame())
        return frames

    def send_until_answered(self, size):
        self.drain()
        deadline = time.monotonic() + PATIENCE
        while not any(is_answer(frame, self.address, size) for frame in self.drain()):
            assert time.monotonic() < deadline, "the link does not recover"
            self.send(WHO_HAS, ping_frame(self.address, size))
            select.select([self.cable], [], [], 0.05)

    def order(self, line):
        """Gives the pico's emulator a command, and returns its answer."""
        self.control.sendall(line.encode() + b"\n")
        verdict, *rest = self.answers.readline().split()
        assert verdict == "OK"
        return rest

    def set(self, name, value):
        """One of the properties of the pico's W5500."""
        self.order(f"set_property ethernet {name} {value}")

    def pass_seconds(self, seconds):
        """Of the pico's own time."""
        end = float(*self.order("clock")) + seconds
        while float(*self.order("clock")) < end:
            pass
