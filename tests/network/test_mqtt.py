"""The MQTT client, against a scripted broker on the board and against mosquitto."""

import itertools
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from harness import BAREBEAN, ROOT, barebean, compile_java, run
from harness.certificates import authority, pem
from harness.mosquitto import Mosquitto
from harness.namespace import Namespace

FOLDER = Path(__file__).parent / "mqtt"
NODE = ROOT / "examples" / "node"
LAST_PACKETS = ["at the end: taken", "at the end: ignored", "at the end: @<0><9>"]


def real_classes():
    return compile_java(*sorted((FOLDER / "real").glob("*.java")))


@pytest.fixture
def network():
    with Namespace() as made:
        yield made


def scripted(engine, *arguments):
    return barebean("run", "--board", "mps2-an385", "--count", "-Xmx400k", *engine.split(),
                    "-cp", compile_java(*sorted(FOLDER.glob("*.java"))), "Scripted", *arguments, timeout=1800)


@pytest.mark.parametrize("engine, seeds, extra", [("--sealed", 60, "none"), *(
    pytest.param(*row, marks=pytest.mark.soak)
    for row in [("--aot", 10_000, "wrap"), ("", 60, "none"), ("--linked", 60, "none")])])
def test_with_a_scripted_broker(engine, seeds, extra):
    result = scripted(engine, seeds, extra)
    assert (result.status, result.stderr) == (7, "barebean: MQTT at 127.0.0.1: closed with messages undelivered: 1\n")
    # The listener that ended the program is acknowledged, and no DISCONNECT takes the will away.
    assert result.stdout.splitlines()[-3:] == LAST_PACKETS


def test_a_shutdown_hook_can_close_the_client_whose_listener_exits():
    result = scripted("--sealed", 0, "hook")
    assert (result.status, result.stderr) == (7, "UNDELIVERED [r ignored]\n")
    assert result.stdout.splitlines() == [*LAST_PACKETS, "at the end: <e0>"]


class Puppet:
    """A board that does what it is told; see Puppet.java."""

    def __init__(self, network, *options, main="Puppet"):
        self.events = []
        self.process = network.start(BAREBEAN, "run", "--board", "mps2-an385", "--sealed", "--net", *options,
                                     "-cp", real_classes(), main, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                     encoding="utf-8", bufsize=1)

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.process.stdin.close()
        self.process.stdout.close()

    def read(self):
        line = self.process.stdout.readline()
        assert line, f"the board ended after {self.events}"
        return line.rstrip("\n")

    def outcome(self, command):
        print(command, file=self.process.stdin)
        while not (line := self.read()).startswith(("done", "threw")):
            self.events.append(line)
        return line

    def do(self, *commands):
        for command in commands:
            assert (command, self.outcome(command)) == (command, "done")

    def until(self, last):
        """What the listeners got, up to this."""
        while last not in self.events:
            self.events.append(self.read())
        end = self.events.index(last)
        before, self.events = self.events[:end], self.events[end + 1:]
        return before


def take(messages, count):
    return list(itertools.islice(messages, count))


def test_messages_in_both_directions(network, tmp_path):
    broker = Mosquitto(network, tmp_path)
    broker.watch("out/#")
    broker.publish("in/big", "-r", "-m", "x" * 5000)
    broker.publish("in/kept", "-r", "-m", "old")
    with Puppet(network) as board:
        board.do("new 10.0.2.2 1883 node", "connect", "subscribe in/+ 1", "subscribe quick/# 0")
        broker.publish("quick/é/b", "-m", "21°")
        assert sorted(board.until("got quick/é/b 21° qos=0")) == [
            "connected", "got in/kept old qos=1 retained", "problem TOO_LARGE"]

        board.do("unsubscribe in/+", "retain state é", "publish out/é ü", "flush", "echo ping out/pong")
        assert network.run("mosquitto_sub", "-h", "127.0.0.1", "-t", "state", "-C", 1).stdout == "é\n"
        broker.publish("in/late", "-m", "unwanted")
        broker.publish("ping", "-l", stdin="".join(f"{i}\n" for i in range(200)))
        assert take(broker.watched("out/#"), 201) == ["out/é ü", *(f"out/pong {i}" for i in range(200))]
        board.do("close")
        assert board.events == []


def test_sessions_wills_and_restarts(network, tmp_path):
    broker = Mosquitto(network, tmp_path)
    broker.watch("out/#")
    with Puppet(network) as board:
        # The broker keeps a command for the next client of that name, which even subscribes late.
        board.do("new 10.0.2.2 1883 node", "will out/will closed", "subscribe in 1", "connect", "close")
        broker.publish("in", "-m", "kept")
        board.do("new 10.0.2.2 1883 node", "connect", "subscribe in 1")
        assert not any(event.startswith("problem") for event in board.until("got in kept qos=1"))

        board.do("count out/n 0 50")
        broker.stop()
        board.do("count out/n 50 70")
        broker.start()
        board.do("count out/n 70 200", "close")

        # A clean session misses that command, and subscribes again after a restart.
        broker.publish("in", "-m", "missed")
        board.events.clear()
        board.do("new 10.0.2.2 1883 node", "clean", "subscribe in 1", "connect")
        board.until("connected")
        broker.stop()
        broker.start()
        events = board.until("connected")
        board.do("publish in again")
        assert not any(event.startswith("got") for event in events + board.until("got in again qos=1"))

        board.do("close", "new 10.0.2.2 1883 node", "will out/will gone", "connect", "count out/n 200 250")
        print("exit", file=board.process.stdin)
        assert board.process.wait() == 0
    seen = itertools.takewhile(lambda line: line != "out/will gone", broker.watched("out/#"))
    assert list(dict.fromkeys(seen)) == [f"out/n {i}" for i in range(250)]


def test_a_wrong_password_is_told_at_first_and_later(network, tmp_path):
    passwords = tmp_path / "passwords"
    run("mosquitto_passwd", "-b", "-c", passwords, "ann", "sésame").check()
    broker = Mosquitto(network, tmp_path, "listener 1884 127.0.0.1", f"password_file {passwords}")
    network.await_port(1884)
    with Puppet(network) as board:
        board.do("new 10.0.2.2 1884 node", "login ann wrong")
        assert board.outcome("connect") == "threw NOT_AUTHORIZED"
        board.do("login ann sésame", "connect")
        broker.stop()
        run("mosquitto_passwd", "-b", passwords, "ann", "changed").check()
        broker.start()
        board.until("problem NOT_AUTHORIZED")
        board.do("close")


def test_tls_checks_the_broker(network, tmp_path):
    root = authority("root")
    (tmp_path / "ca.pem").write_bytes(pem(root))
    servers = {8883: root.server(), 8884: root.server("other.test"), 8885: authority("stranger").server()}
    files = {port: server.save(tmp_path / f"{port}.pem") for port, server in servers.items()}
    broker = Mosquitto(network, tmp_path, *(f"listener {port} 127.0.0.1\nallow_anonymous true\ncertfile {file}\n"
                                            f"keyfile {file}" for port, file in files.items()))
    broker.watch("out/#")
    with Puppet(network, "--ca", tmp_path / "ca.pem", main="SecurePuppet") as board:
        for port, reason in (8884, "10.0.2.2"), (8885, "stranger"):
            board.do(f"new 10.0.2.2 {port} node")
            outcome = board.outcome("connect")
            assert outcome.startswith("threw javax.net.ssl.SSLHandshakeException") and reason in outcome
        board.do("new 10.0.2.2 8883 node", "will out/will gone", "echo ping out/pong", "connect")
        broker.publish("ping", "-l", stdin="1\n2\n3\n")
        assert take(broker.watched("out/#"), 3) == ["out/pong 1", "out/pong 2", "out/pong 3"]
        board.do("publish out/last 1", "close")
        assert board.events == ["connected"]
    broker.publish("out/end", "-m", "1")
    seen = list(itertools.takewhile(lambda line: line != "out/end 1", broker.watched("out/#")))
    assert "out/last 1" in seen and "out/will gone" not in seen


def test_a_plain_client_links_no_tls_and_a_secure_one_needs_an_authority(network):
    listing = barebean("size", "--board", "lm3s6965evb", "-cp", compile_java(NODE / "Node.java"), "Node").check().stdout
    assert "MqttClient" in listing and "tls" not in listing and "javax" not in listing
    with Puppet(network, main="SecurePuppet") as board:
        board.do("new 10.0.2.2 8883 node")
        assert "--ca" in board.outcome("connect")


@pytest.mark.parametrize("board", ["lm3s6965evb", "stm32f4discovery", "pico"])
def test_the_node_logs_and_publishes_through_a_pulled_cable(network, tmp_path, board):
    broker = Mosquitto(network, tmp_path)
    broker.publish("meter/led", "-r", "-m", "on")
    broker.watch("meter/#")
    # Here the run goes on until the readings have come.
    (tmp_path / "a.scenario").write_text((NODE / "node.scenario").read_text() + 'expect "The LED is off"\n')
    node = network.start(BAREBEAN, "run", "--board", board, "--sealed", "--net", "--volume", "flash.img", "--scenario",
                         "a.scenario", "-cp", compile_java(NODE / "Node.java"), "Node", "10.0.2.2", 1, cwd=tmp_path,
                         stdout=subprocess.DEVNULL)
    messages = broker.watched("meter/#")
    seen, readings = [], []
    while not any(reading.endswith(",1") for reading in readings[:-3]):
        seen.append(next(messages))
        readings = list(dict.fromkeys(line.split()[1] for line in seen if line.startswith("meter/pulses")))
    broker.publish("meter/led", "-m", "off")
    assert node.wait() == 0
    assert "meter/status online" in seen and "meter/status offline" in messages
    logged = run("mtype", "-i", tmp_path / "flash.img", "::pulses.csv").check().stdout.split()
    assert readings == logged[:len(readings)]
    assert sum(int(reading.split(",")[1]) for reading in logged) == 1


@pytest.mark.soak
def test_a_day_with_a_broker_that_restarts(network, tmp_path):
    """The command lets idle time pass in real time under --net. Day.java says why it is sound to skip it here."""
    hours = 25
    qemu = tmp_path / "qemu-system-arm"
    qemu.write_text(f'#!/bin/bash\nexec {shutil.which(qemu.name)} "${{@/sleep=on/sleep=off}}"\n')
    qemu.chmod(0o755)
    broker = Mosquitto(network, tmp_path, "max_queued_messages 100000")
    broker.watch("readings")
    node = network.start("env", f"PATH={tmp_path}:{os.environ['PATH']}", BAREBEAN, "run", "--board", "stm32f4discovery",
                         "--sealed", "--count", "--net", "--pcap", tmp_path / "day.pcap", "-cp", real_classes(), "Day",
                         hours, seconds=3600, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
    reports = []
    with node:
        for line in node.stdout:
            if line in ("start\n", "stop\n"):
                getattr(broker, line.strip())()
                print(file=node.stdin)
            else:
                print(line, end="")
                reports.append({name: int(value) for name, value in (word.split("=") for word in line.split())})
    assert node.returncode == 0 and len(reports) == hours
    assert [report["connections"] for report in reports] == list(range(2, hours + 2))
    assert max(report["heap"] for report in reports) - min(report["heap"] for report in reports) < 1024

    broker.publish("readings", "-m", "end")
    seen = list(itertools.takewhile(lambda line: line != "readings end", broker.watched("readings")))
    assert list(dict.fromkeys(seen)) == [f"readings {minute}" for minute in range(1, 60 * hours + 1)]

    # A lease lasts a day. A request to renew it comes from the address that it gave.
    dhcp = run("tcpdump", "-n", "-r", "-", "udp port 67", stdin=(tmp_path / "day.pcap").read_bytes()).check().stdout
    renewals = dhcp.count(" 10.0.2.15.68 > 10.0.2.2.67")
    print(f"{len(seen)} readings arrived, and DHCP asked {renewals} times to renew")
    assert renewals >= 2 and "0.0.0.0.68" not in dhcp[dhcp.index(" 10.0.2.15.68 > "):]
