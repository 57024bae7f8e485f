"""The command's network, as a user meets it: --net, --forward, --pcap, --net-socket and a scenario's cable."""

import os
import random
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from harness import BAREBEAN, ROOT, barebean, board_names, compile_java, run
from harness.command import TIME_LIMIT
from harness.namespace import Namespace
from harness.wire import BOARD, HOST_MAC, Faults, Wire

SOURCES = Path(__file__).parent / "command"
FILE = random.Random(1).randbytes(6000)
BLOCK = bytes(range(256))
ARP = b"\x08\x06"


def soak(*values):
    return pytest.param(*values, marks=pytest.mark.soak)


@pytest.fixture
def network():
    with Namespace() as made:
        yield made


def program(name, *arguments):
    return ["-cp", compile_java(SOURCES / f"{name}.java"), name, *arguments]


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    path = tmp_path_factory.mktemp("node") / "node.elf"
    barebean("build", "--sealed", "-o", path, *program("Node")).check()
    return path


def start(network, *arguments, **settings):
    """Returns once port 8080 leads to the board, which is long before that is up."""
    command = network.start(BAREBEAN, "run", "--forward", "8080:80", *arguments, stdin=subprocess.PIPE,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, bufsize=1, **settings)
    network.await_port(8080)
    return command


def expect(command, text):
    lines = []
    for line in command.stdout:
        if text in line:
            return
        lines.append(line)
    raise AssertionError(f"no {text} in {lines}")


def curl(network, path, server="127.0.0.1:8080"):
    return network.run("curl", "-sS", f"http://{server}/{path}").check().stdout.encode(errors="surrogateescape")


def request(client, path):
    client.connect(("127.0.0.1", 8080))
    client.sendall(f"GET /{path} HTTP/1.0\r\n\r\n".encode())
    return client


def answer(client):
    with client, client.makefile("rb") as stream:
        return stream.read().partition(b"\r\n\r\n")[2]


def children(pid):
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def own_process(command):
    """Namespace.start puts `timeout` above it."""
    return children(command.pid)[0]


def await_true(test):
    deadline = time.monotonic() + TIME_LIMIT
    while not test():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


def packets(path):
    result = run("tcpdump", "-nr", "-", stdin=path.read_bytes()).check()
    assert "truncated" not in result.stderr
    return result.stdout


def growing(path):
    """Its last frame may be half written."""
    return run("tcpdump", "-nr", "-", stdin=path.read_bytes()).stdout


def serve_a_file(network, folder):
    (folder / "file").write_bytes(FILE)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    network.start(sys.executable, "-m", "http.server", "--bind", "127.0.0.1", 8000, cwd=folder, **quiet)
    network.start("dnsmasq", "--no-daemon", "--conf-file=/dev/null", "--no-resolv", "--no-hosts", "--bind-interfaces",
                  "--listen-address=127.0.0.1", "--host-record=files.test,10.0.2.2", **quiet)
    network.await_port(8000)
    network.await_port(53)


def check_everything(network, folder, *arguments, address=BOARD):
    capture = folder / "all, é.pcap"
    command = start(network, "--forward=7007:7/udp", "--pcap", capture, *arguments)
    assert curl(network, "address").decode() == address
    listeners = network.run("ss", "-Hlntu").check().stdout.splitlines()
    assert sorted(line.split()[4] for line in listeners) == ["127.0.0.1:7007", "127.0.0.1:8080"]

    serve_a_file(network, folder)
    assert curl(network, "fetch/files.test") == FILE
    with network.socket(kind=socket.SOCK_DGRAM) as client:
        client.sendto(BLOCK, ("127.0.0.1", 7007))
        curl(network, "echo")
        assert client.recvfrom(1000) == (BLOCK, ("127.0.0.1", 7007))
    assert curl(network, "last/20") == BLOCK * 20
    assert command.communicate()[0].endswith("listening\n") and command.returncode == 0
    recorded = packets(capture)
    for line in ["> 10.0.2.3.53:", "A 10.0.2.2", "GET /last/20", "HTTP/1.0 200 OK"]:
        assert line in recorded


@pytest.mark.parametrize("board, kind", [
    ("lm3s6965evb", "--sealed"), ("microbit", "--sealed"), ("pico", "--sealed"), ("stm32f4discovery", "--sealed"),
    *(soak(board, "--sealed") for board in board_names() if board.startswith(("mps2", "netduino"))),
    *(soak(board, kind) for board in ["mps2-an385", "pico", "netduinoplus2"]
      for kind in ["-da", "--linked", "--count"]),
    soak("host", "-da"), soak("host-checked", "--sealed")])
def test_a_board_serves_and_fetches(network, tmp_path, board, kind):
    check_everything(network, tmp_path, "--board", board, kind, *program("Node"))


@pytest.mark.parametrize("board", ["stm32f4discovery", soak("mps2-an385"), soak("pico"), soak("microbit")])
def test_a_forward_finds_a_fixed_address(network, tmp_path, board):
    check_everything(network, tmp_path, "--board", board, "--sealed", *program("Node", "10.0.2.77/24"),
                     address="10.0.2.77")


@pytest.mark.parametrize("board", ["stm32vldiscovery", *(soak(name) for name in board_names() if "vl" not in name)])
def test_every_board_takes_a_lease_and_sends(network, board):
    with network.socket(kind=socket.SOCK_DGRAM) as listener:
        listener.bind(("127.0.0.1", 9000))
        network.barebean("run", "--net", "--sealed", "--board", board, *program("Greeter")).check()
        assert listener.recv(100) == b"hello"


@pytest.mark.soak
@pytest.mark.parametrize("description", [
    "EXTENDS = pico\nNETWORK = slip", "EXTENDS = pico\nPINS = ETH_CS=GP13 SCK=GP10 MOSI=GP11 MISO=GP12",
    "EXTENDS = stm32f4discovery\nPINS = TX=PB10 RX=PB11", "EXTENDS = lm3s6965evb\nNETWORK = slip",
    "EXTENDS = mps2-an385\nNETWORK = slip", "EXTENDS = netduinoplus2\nNETWORK = console"])
def test_a_users_board_has_the_link_that_it_names(network, tmp_path, description):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "board.mk").write_text(description + "\n")
    check_everything(network, tmp_path, "--board", tmp_path / "mine", "--sealed", *program("Node"))


def test_clients_wait_for_the_program_to_listen(network, tmp_path):
    capture = tmp_path / "late.pcap"
    command = start(network, "--sealed", "--pcap", capture, "--count", *program("Node", "late"))
    clients = [request(network.socket(), "address") for _ in range(5)]
    expect(command, "waiting")
    await_true(lambda: "Flags [R" in growing(capture))
    command.stdin.write("\n")
    assert [answer(client) for client in clients] == [BOARD.encode()] * 5


@pytest.mark.soak
def test_a_client_of_a_port_that_never_listens_is_turned_away(network, image):
    command = start(network, "--forward", "8081:81", image)
    assert network.run("curl", "-sS", "http://127.0.0.1:8081/").status in (52, 56)
    expect(command, "nothing listens on the board's port 81")


@pytest.mark.parametrize("board", [soak("mps2-an385"), soak("stm32f4discovery")])
def test_a_forward_follows_the_board_through_resets(network, board):
    """More often than the router has leases, and with another Ethernet address each time."""
    command = start(network, "--board", board, "--sealed", *program("Resetting"))
    for address in [*[BOARD] * 20, "10.0.2.50", BOARD]:
        expect(command, "started")
        client = request(network.socket(), "")
        print("d" if address == BOARD else "f", end="", file=command.stdin, flush=True)
        assert answer(client).decode() == address
        print("r", end="", file=command.stdin, flush=True)


def test_a_slow_reader_gets_what_an_ended_program_sent(network, image):
    network.run("sysctl", "net.ipv4.tcp_wmem=4096 4096 4096", "net.ipv4.tcp_rmem=4096 4096 4096").check()
    command = start(network, image)
    expect(command, "listening")
    client = request(network.socket(), "last/200")
    await_true(lambda: len(children(own_process(command))) == 1)
    assert answer(client) == BLOCK * 200
    assert command.wait() == 0


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_nothing_outlives_the_command_and_the_capture_is_whole(network, image, tmp_path, number):
    command = start(network, "--pcap", tmp_path / "a.pcap", image, env={**os.environ, "TMPDIR": str(tmp_path)})
    assert curl(network, "address") == BOARD.encode()
    helpers = children(own_process(command))
    assert len(helpers) == 3
    os.kill(own_process(command), number)
    assert command.wait() in (128 + number, -number)
    await_true(lambda: all(map(is_gone, helpers)))
    assert "HTTP/1.0 200 OK" in packets(tmp_path / "a.pcap")


@pytest.mark.soak
def test_an_idle_relay_sleeps_and_a_time_out_leaves_a_capture(network, image, tmp_path):
    command = start(network, "--pcap", tmp_path / "a.pcap", "--timeout", 15, image)
    curl(network, "address")
    with network.socket() as idle:
        idle.connect(("127.0.0.1", 8080))
        relay = Path(f"/proc/{children(own_process(command))[0]}/schedstat")
        before = int(relay.read_text().split()[0])
        time.sleep(5)
        assert int(relay.read_text().split()[0]) - before < 100_000_000
        assert command.wait() == 124
    assert "HTTP/1.0 200 OK" in packets(tmp_path / "a.pcap")


@pytest.mark.parametrize("options", [["--sealed"], soak([]), soak(["--board", "stm32f4discovery"])])
def test_watch_keeps_the_ports_and_the_capture(network, tmp_path, options):
    source = tmp_path / "Node.java"
    text = (SOURCES / "Node.java").read_text()
    source.write_text(text)
    command = start(network, "--watch", "--pcap", tmp_path / "a.pcap", *options, source)
    assert curl(network, "last/1") == BLOCK
    expect(command, "ended with status 0")
    client = request(network.socket(), "address")
    source.write_text(text.replace("datagrams = new", 'Network.setAddress("10.0.2.9/24", null, null); datagrams = new'))
    assert answer(client) == b"10.0.2.9"
    assert all(f"GET /{path}" in growing(tmp_path / "a.pcap") for path in ["last/1", "address"])


@pytest.mark.parametrize("board", ["mps2-an385", soak("pico"), soak("lm3s6965evb"), soak("stm32f4discovery"),
                                   soak("microbit")])
def test_a_scenario_pulls_the_cable(network, tmp_path, board):
    card = "attach sdcard select=GP22" if board == "pico" else ""
    (tmp_path / "a.scenario").write_text(f"""version 1\n{card}
        timeout {TIME_LIMIT}
        type "y"
        expect "reached"
        unplug network
        type "n"
        expect "silent"
        plug network
        type "y"
        expect "reached"
        type "y"
    """)
    capture = tmp_path / "a.pcap"
    command = start(network, "--sealed", "--board", board, "--scenario", tmp_path / "a.scenario", "--pcap", capture,
                    *program("Pinger"))
    assert [command.stdout.readline() for _ in range(4)] == ["reached\n", "silent\n", "reached\n", "reached\n"]
    # A board that hears of its cable asks for its address again.
    if board in ("mps2-an385", "pico"):
        await_true(lambda: "DHCP, Request" in growing(capture).partition("echo reply")[2])


@pytest.mark.parametrize("board, arguments", [
    ("mps2-an385", []), soak("stm32f4discovery", []), soak("stm32f4discovery", [f"{BOARD}/24"]), soak("pico", []),
    soak("microbit", [])])
def test_linux_is_the_peer_of_a_socket(network, board, arguments):
    with Wire(network) as wire:
        wire.serve_dhcp()
        command = network.start(BAREBEAN, "run", "--net-socket", wire.path, "--sealed", "--board", board,
                                *program("Node", *arguments))
        await_true(lambda: network.run("curl", "-sSm1", f"http://{BOARD}/address").stdout == BOARD)
        asked = len(wire.sent)
        wire.inject(b"\xff" * 6 + HOST_MAC + ARP + bytes.fromhex("0001080006040001") + HOST_MAC +
                    socket.inet_aton("10.0.2.200") + bytes(6) + socket.inet_aton(BOARD))
        wire.await_sent(lambda frame: frame[12:14] == ARP and frame[38:42] == socket.inet_aton("10.0.2.200"), asked)
        wire.faults = Faults(repeat=0.2, reorder=0.2)
        assert curl(network, "last/100", BOARD) == BLOCK * 100
        assert command.wait() == 0
        assert wire.counts["repeat"] > 0 and wire.counts["reorder"] > 0


@pytest.mark.parametrize("reply, message", [(b"", "has closed"), (b"HTTP/1.0 400", "4 big-endian bytes")])
def test_a_socket_that_fails_is_named(network, image, tmp_path, reply, message):
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(tmp_path / "wire"))
        listener.listen()
        command = network.start(BAREBEAN, "run", "--net-socket", "wire", image, cwd=tmp_path, text=True,
                                stderr=subprocess.PIPE)
        with listener.accept()[0] as peer:
            peer.sendall(reply)
    assert message in command.stderr.readline()


def test_there_is_no_network_unless_it_is_asked_for(network):
    result = network.barebean("run", "--sealed", "--count", *program("Greeter"))
    assert result.status == 1
    assert "Network is unreachable" in result.stderr and result.stderr.endswith("add --net\n")


def test_mistakes_are_named(network, image, tmp_path):
    def refusal(*options):
        result = network.barebean("run", *options, image, cwd=tmp_path)
        return result.status, result.stderr

    with network.socket() as taken, network.socket(kind=socket.SOCK_DGRAM) as taken_too:
        taken.bind(("127.0.0.1", 8080))
        taken.listen()
        taken_too.bind(("127.0.0.1", 8081))
        for options, status, message in [
            *((["--forward", bad], 2, f"not '{bad}'") for bad in [
                "80", "", ":80", "0:80", "80:65536", "a:80", "80:80/sctp", "1:2:3", "0.0.0.0:80:80", "-1:80", " 1:80"]),
            (["--forward=1:2", "--forward=1:3/tcp"], 2, "port 1 twice"),
            (["--forward=1:2/udp", "--forward=3:2/udp"], 2, "UDP port 2 twice"),
            (["--forward=8080:80"], 1, "TCP port 8080 of 127.0.0.1: Address already in use"),
            (["--forward=8081:80/udp"], 1, "UDP port 8081 of 127.0.0.1: Address already in use"),
            (["--forward=1:2", "--net-socket=s"], 2, "give one of them"),
            (["--pcap=a.pcap"], 2, "add --net"),
            (["--net", "--pcap=none/a.pcap"], 1, "cannot write none/a.pcap"),
            (["--net", "--pcap=/dev/full"], 1, "No space left"),
            (["--net-socket=none"], 1, "cannot connect to none: No such file"),
            (["--net-socket", "s" * 200], 1, "at most 107 bytes"),
        ]:
            found, errors = refusal(*options)
            assert found == status and message in errors, options


@pytest.mark.parametrize("board, options, line, message", [
    ("mps2-an385", [], "unplug network", "the board has no network; add --net"),
    ("mps2-an385", ["--net"], "unplug cable", "expected 'unplug network'"),
    ("stm32f4discovery", ["--net"], "attach uart", "UART 1 carries the network"),
    ("pico", ["--net"], "attach sdcard", "the network's W5500 has GP17"),
    ("pico", ["--net"], "attach sdcard select=GP21", "the network's W5500 has GP21"),
    ("pico", [], "attach sdcard select=GP18", "GP18 is the bus's SCK"),
    ("pico", [], "attach sdcard select=GP99", "pico has no pin 'GP99'"),
    ("lm3s6965evb", [], "attach sdcard select=PA1", "select pin fixed"),
])
def test_a_scenario_that_clashes_is_refused(network, tmp_path, board, options, line, message):
    (tmp_path / "a.scenario").write_text(line + "\n")
    classes = compile_java(ROOT / "examples" / "hello" / "Hello.java")
    result = network.barebean("run", "--board", board, *options, "--scenario", "a.scenario", "-cp", classes, "Hello",
                              cwd=tmp_path)
    assert result.status == 1 and "a.scenario:1: " in result.stderr and message in result.stderr


@pytest.mark.soak
def test_a_card_and_the_network_share_the_picos_bus(network, tmp_path):
    (tmp_path / "a.scenario").write_text("attach sdcard size=1M select=GP22\nattach uart\nend-input\n")
    result = network.barebean("run", "--net", "--sealed", "--board", "pico", "--scenario", tmp_path / "a.scenario",
                              *program("Card")).check()
    assert result.stdout == "2048 blocks, at 10.0.2.15\n"
