"""The stack against the Linux kernel, dnsmasq and chrony, through a tap."""

import random
import socket
import struct
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from harness import BAREBEAN, compile_java
from harness.namespace import Namespace
from harness.wire import BOARD, HOST, HOST_MAC, Faults, Wire

ROUGH = Faults(drop=0.01, repeat=0.01, reorder=0.01, damage=0.01)
SYN = 2


class Node:
    def __init__(self, network, wire, process):
        self.network, self.wire, self.process = network, wire, process

    def ask(self, order):
        print(order, file=self.process.stdin, flush=True)
        return self.process.stdout.readline().strip()

    def connect(self):
        client = self.network.socket()
        client.connect((BOARD, 7))
        return client

    def listen(self):
        server = self.network.socket()
        server.bind((HOST, 0))
        server.listen()
        return server


@contextmanager
def node(board, *options, engine="--sealed", seconds=240):
    """The options are dnsmasq's."""
    classes = compile_java(Path(__file__).parent / "peers" / "Node.java")
    with Namespace() as network, Wire(network, seed=1) as wire:
        wire.serve_dhcp(*options)
        process = network.start(BAREBEAN, "run", "--board", board, engine, "--net-socket", wire.path, "-cp", classes,
                                "Node", stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, seconds=seconds)
        with process.stdin, process.stdout:
            assert process.stdout.readline() == "started\n"
            started = Node(network, wire, process)
            assert started.ask("address") == BOARD
            yield started


def read_all(connection):
    with connection, connection.makefile("rb") as stream:
        return stream.read()


def echoed(client, data):
    """Closes its own half when it has sent everything, and reads on."""
    def send():
        client.sendall(data)
        client.shutdown(socket.SHUT_WR)
    with ThreadPoolExecutor() as pool:
        pool.submit(send)
        return read_all(client)


def checksum(data):
    return struct.pack("!H", 0xffff - sum(struct.unpack(f"!{len(data) // 2}H", data)) % 0xffff)


def syn_frame(board_mac, source, port):
    addresses = socket.inet_aton(source) + socket.inet_aton(BOARD)
    tcp = struct.pack("!HHIIBBH", port, 7, port * 7919, 0, 0x50, SYN, 1000)
    ip = struct.pack("!BBHIBB", 0x45, 0, 40, 0, 64, 6)
    return (board_mac + HOST_MAC + b"\x08\x00" + ip + checksum(ip + addresses) + addresses
            + tcp + checksum(addresses + struct.pack("!HH", 6, 20) + tcp) + b"\0\0")


def is_syn(frame):
    return frame[12:14] == b"\x08\x00" and frame[23] == 6 and frame[47] == SYN


def is_renewal(frame):
    return frame[23] == 17 and frame[26:38] == socket.inet_aton(BOARD) + socket.inet_aton(HOST) + b"\0\x44\0\x43"


@pytest.mark.parametrize("board", ["lm3s6965evb", *(pytest.param(name, marks=pytest.mark.soak)
                                                    for name in ("mps2-an385", "pico", "stm32f4discovery"))])
def test_a_board_uses_the_services_of_its_network_and_no_others(board, tmp_path):
    with node(board, "--host-record=broker.test,10.0.2.77", "--cname=alias.test,broker.test", "--local=/test/",
              f"--dhcp-option=option:ntp-server,{HOST}", "--dhcp-option=option:T1,3") as it:
        it.network.start("chronyd", "-d", "-x", "-u", "root", f"bindaddress {HOST}", f"allow {BOARD}",
                         "local stratum 5", "cmdport 0", "bindcmdaddress /", f"pidfile {tmp_path}/pid",
                         stderr=subprocess.DEVNULL)
        assert it.ask("find alias.test") == "10.0.2.77"
        assert it.ask("find absent.test") == "java.net.UnknownHostException: absent.test: Name or service not known"
        assert it.ask(f"ping {HOST} 60000") == "true"
        assert it.ask(f"tell {HOST} 9") == "java.net.ConnectException: Connection refused"
        for size in 0, 1472, 2900:
            it.network.run("ping", "-n", "-c", 1, "-w", 60, "-s", size, BOARD).check()
            with it.network.socket(kind=socket.SOCK_DGRAM) as port:
                data = random.Random(size).randbytes(size)
                port.sendto(data, (BOARD, 7))
                assert port.recv(4000) == data
        with it.network.socket() as client, pytest.raises(ConnectionRefusedError):
            client.connect((BOARD, 8))
        with it.network.socket(kind=socket.SOCK_DGRAM) as port, pytest.raises(ConnectionRefusedError):
            port.connect((BOARD, 8))
            port.send(b"?")
            port.recv(1)
        while "no time server answers" in (told := it.ask("time")):
            pass
        assert abs(int(told) / 1000 - time.time()) < 60
        it.wire.await_sent(is_renewal)
        assert echoed(it.connect(), b"still here") == b"still here"
        assert {socket.inet_ntoa(frame[30:34]) for frame in it.wire.sent if frame[12:14] == b"\x08\x00"} == {
            HOST, "255.255.255.255"}


@pytest.mark.parametrize("board, connections, size, faults", [
    ("mps2-an385", 32, 64 << 10, ROUGH),
    *(pytest.param(*case, marks=pytest.mark.soak) for case in [
        ("mps2-an385", 1, 4 << 20, ROUGH), ("lm3s6965evb", 4, 256 << 10, Faults(0.05, 0.05, 0.05, 0.05)),
        ("pico", 4, 256 << 10, ROUGH), ("stm32f4discovery", 4, 256 << 10, ROUGH)])])
def test_megabytes_cross_a_faulty_link_both_ways(board, connections, size, faults):
    with node(board, seconds=1500) as it, ThreadPoolExecutor(connections) as pool:
        clients = [it.connect() for _ in range(connections)]
        it.wire.faults = faults
        data = [random.Random(seed).randbytes(size) for seed in range(connections)]
        assert [len(back) for back, sent in zip(pool.map(echoed, clients, data), data) if back != sent] == []
        assert min(it.wire.counts.values()) > 10


def test_a_board_outlasts_a_flood_a_cut_and_a_reset():
    with node("lm3s6965evb") as it, it.listen() as server:
        def flood(ports):
            for port in ports:
                it.wire.inject(syn_frame(it.wire.sent[0][6:12], f"10.0.2.{100 + port % 100}", port))

        def serves():
            return echoed(it.connect(), bytes(5000)) == bytes(5000)

        flood(range(1000, 1100))
        assert serves()
        before = int(it.ask("heap"))
        flood(range(2000, 5000))
        assert serves()
        # For a while it may hold the last connection's buffer, and 4 KiB of answers that wait for ARP. A leak of one
        # word for each SYN would be more. TcpRules has the exact check, in virtual time.
        assert int(it.ask("heap")) < before + 8 * 1024

        client = it.connect()
        client.sendall(b"before")
        assert client.recv(6) == b"before"
        it.wire.is_cut = True
        client.sendall(b"during")
        assert it.ask(f"ping {HOST} 300") == "false"
        it.wire.is_cut = False
        assert echoed(client, b" and after") == b"during and after"

        # What was written arrives, though the board is reset or the program ends before that.
        tell = f"tell {HOST} {server.getsockname()[1]}"
        assert it.ask(tell) == "told"
        assert it.ask("reset") == "started"
        assert read_all(server.accept()[0]) == bytes(5000)
        assert it.ask(tell) == "told"
        it.process.stdin.close()
        assert read_all(server.accept()[0]) == bytes(5000)
        assert it.process.wait() == 0
        first, *_, last = filter(is_syn, it.wire.sent)
        assert first[38:42] != last[38:42]
