"""A wire between a board and the Linux kernel of a Namespace, which can be made to lose and spoil frames.

    with Namespace() as network, Wire(network, Faults(drop=0.05, reorder=0.05), seed=1) as wire:
        wire.serve_dhcp()
        network.barebean("run", "--net-socket", wire.path, "Node.java")

The kernel is 10.0.2.2/24, on the device tap0. Boards of every kind connect in turn, and each replaces the last.

    wire.faults = Faults()      changes what happens to the frames from now on, in both directions
    wire.is_cut = True          loses every frame
    wire.inject(frame)          sends the board an Ethernet frame as it is, past the faults and the cut
    wire.sent                   lists every frame that the board sent, before any fault
    wire.await_sent(test)       waits for one of those that passes the test, from index `start` on, and returns it
    wire.counts                 says how often each fault was applied, as in counts["drop"]
"""

import collections
import os
import random
import select
import socket
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from harness.command import TIME_LIMIT

HOST = "10.0.2.2"
BOARD = "10.0.2.15"
HOST_MAC = bytes.fromhex("52550a000202")

# A frame that is held back goes after the next, or after this many seconds.
HOLD_SECONDS = 0.02

# Runs inside, since a tap belongs to the namespace in which it was opened.
OPEN_TAP = f"""
import fcntl, os, socket, struct, subprocess
TUNSETIFF, IFF_TAP, IFF_NO_PI = 0x400454CA, 0x2, 0x1000
tap = os.open("/dev/net/tun", os.O_RDWR)
fcntl.ioctl(tap, TUNSETIFF, struct.pack("16sH22x", b"tap0", IFF_TAP | IFF_NO_PI))
subprocess.run(["ip", "-batch", "-"], check=True, text=True, input='''
    link set tap0 address {HOST_MAC.hex(":")} addrgenmode none
    address add {HOST}/24 broadcast + dev tap0
    link set tap0 up
''')
socket.send_fds(socket.socket(fileno=0), [b"+"], [tap])
"""


@dataclass(frozen=True)
class Faults:
    """The chance of each, for every frame. Damage flips one bit, which a checksum always finds."""
    drop: float = 0
    repeat: float = 0
    reorder: float = 0
    damage: float = 0


class Lane:
    """One direction. It has its own generator, so its nth frame meets the same fate in every run."""

    def __init__(self, wire, seed, deliver):
        self.wire = wire
        self.random = random.Random(seed)
        self.deliver = deliver
        self.held = []
        self.due = 0

    def happens(self, fault):
        does = self.random.random() < getattr(self.wire.faults, fault)
        self.wire.counts[fault] += does
        return does

    def carry(self, frame):
        if self.wire.is_cut:
            return
        drop, repeat, reorder, damage = map(self.happens, ("drop", "repeat", "reorder", "damage"))
        place = self.random.random()
        # Only IPv4 has checksums. The rest relies on Ethernet's CRC, for which a controller would drop it.
        if drop or damage and (frame[12:14] != b"\x08\x00" or len(frame) <= 14):
            return
        if damage:
            bit = 14 * 8 + int(place * (len(frame) - 14) * 8)
            frame = bytearray(frame)
            frame[bit // 8] ^= 1 << bit % 8
        copies = [bytes(frame)] * (1 + repeat)
        if reorder and not self.held:
            self.held, self.due = copies, time.monotonic() + HOLD_SECONDS
        else:
            self.held[:0] = copies
            self.release()

    def release(self):
        while self.held:
            self.deliver(self.held.pop(0))


class Wire:
    def __init__(self, network, faults=Faults(), seed=0):
        self.network = network
        self.faults = faults
        self.is_cut = False
        self.sent = []
        self.counts = collections.Counter()
        self.lanes = Lane(self, f"{seed} up", self.give_kernel), Lane(self, f"{seed} down", self.give_board)
        self.changed = threading.Condition()
        self.board = None
        self.unread = bytearray()
        self.unsent = bytearray()
        self.is_open = True

    def __enter__(self):
        ours, theirs = socket.socketpair()
        with ours, theirs:
            subprocess.run(self.network.command(sys.executable, "-IS", "-c", OPEN_TAP), stdin=theirs, check=True)
            self.tap = socket.recv_fds(ours, 1, 1)[1][0]
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name) / "wire"
        self.listener = socket.socket(socket.AF_UNIX)
        self.listener.bind(str(self.path))
        self.listener.listen()
        self.bell = os.eventfd(0)
        self.thread = threading.Thread(target=self.relay, daemon=True)
        self.thread.start()
        return self

    def __exit__(self, *failure):
        self.is_open = False
        os.eventfd_write(self.bell, 1)
        self.thread.join()
        self.replace_board(None)
        self.listener.close()
        os.close(self.tap)
        os.close(self.bell)
        self.folder.cleanup()

    def serve_dhcp(self, *options):
        """Starts dnsmasq, to lease 10.0.2.15 and be the name server. It knows only names that the options give it."""
        leases = Path(self.folder.name) / "leases"
        server = self.network.start(
            "dnsmasq", "--no-daemon", "--conf-file=/dev/null", "--no-resolv", "--no-hosts", "--no-ping",
            "--bind-interfaces", "--interface=tap0", "--except-interface=lo", "--dhcp-authoritative",
            f"--dhcp-range={BOARD},{BOARD}", f"--dhcp-leasefile={leases}", *options, stderr=subprocess.DEVNULL)
        self.network.await_port(53)
        return server

    def inject(self, frame):
        """Waits for a board, if there is none yet."""
        with self.changed:
            assert self.changed.wait_for(lambda: self.board, TIME_LIMIT), "no board has connected"
            self.give_board(frame)
        os.eventfd_write(self.bell, 1)

    def await_sent(self, test, start=0):
        deadline = time.monotonic() + TIME_LIMIT
        while True:
            with self.changed:
                assert self.changed.wait_for(lambda: len(self.sent) > start, deadline - time.monotonic()), \
                    "the board sent no such frame"
            if test(self.sent[start]):
                return self.sent[start]
            start += 1

    def give_board(self, frame):
        if self.board:
            self.unsent += len(frame).to_bytes(4, "big") + frame

    def give_kernel(self, frame):
        if len(frame) >= 14:
            os.write(self.tap, frame)

    def replace_board(self, board):
        if self.board:
            self.board.close()
        self.board = board
        self.unread.clear()
        self.unsent.clear()

    def read_board(self):
        try:
            more = self.board.recv(1 << 16)
        except ConnectionError:
            more = b""
        self.unread += more
        while len(self.unread) >= (end := 4 + int.from_bytes(self.unread[:4], "big")):
            self.sent.append(bytes(self.unread[4:end]))
            del self.unread[:end]
            self.lanes[0].carry(self.sent[-1])
        if not more:
            self.replace_board(None)

    def write_board(self):
        try:
            del self.unsent[:self.board.send(self.unsent, socket.MSG_DONTWAIT)]
        except BlockingIOError:
            pass
        except ConnectionError:
            self.unsent.clear()

    def relay(self):
        while self.is_open:
            readers = [self.bell, self.listener, self.tap, *filter(None, [self.board])]
            patience = HOLD_SECONDS if any(lane.held for lane in self.lanes) else None
            ready = select.select(readers, [self.board] if self.unsent else [], [], patience)[0]
            with self.changed:
                if self.bell in ready:
                    os.eventfd_read(self.bell)
                if self.board in ready:
                    self.read_board()
                elif self.listener in ready:
                    self.replace_board(self.listener.accept()[0])
                if self.tap in ready:
                    self.lanes[1].carry(os.read(self.tap, 1 << 16))
                for lane in self.lanes:
                    if time.monotonic() >= lane.due:
                        lane.release()
                if self.unsent:
                    self.write_board()
                self.changed.notify_all()
