"""SSLSocket against openssl s_server and Python's ssl. One boot serves every case; a soak gives many to OpenJDK."""

import re
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest
from cryptography.hazmat.primitives.serialization import Encoding

from harness.certificates import authority, issue, new_key, pem
from harness.namespace import Namespace
from harness.tls import OPENJDK, RUN, agent, listening, openssl_server, packed, server_context, serving

ROOT = authority("root", key="rsa2048")
SERVER = ROOT.server("board.test", "10.0.2.2", "127.0.0.1", key="rsa2048 b")
soak = pytest.mark.soak
REFUSED = "javax.net.ssl.SSLHandshakeException: "
VERSIONS = [ssl.TLSVersion.TLSv1_3, ssl.TLSVersion.TLSv1_2]


@pytest.fixture(scope="module")
def network():
    with Namespace() as made:
        yield made


@pytest.fixture(scope="module")
def board(network, tmp_path_factory):
    authorities = tmp_path_factory.mktemp("tls") / "root.pem"
    authorities.write_bytes(pem(authority("other"), ROOT))
    launcher = [*RUN, "--board", "mps2-an385", "--aot", "--net", "--ca", authorities]
    with agent(network, launcher, "Caller", "10.0.2.2") as started:
        yield started


@pytest.fixture(scope="module")
def oracle(network):
    with agent(network, OPENJDK, "Caller", "127.0.0.1") as started:
        yield started


@pytest.fixture
def ours(board):
    board.do("default")
    return board


@pytest.fixture(params=["board", pytest.param("oracle", marks=soak)])
def either(request):
    caller = request.getfixturevalue(request.param)
    caller.do("trust", packed(ROOT))
    return caller


def greet(caller, network, identity, folder, *options, name=None, settings=()):
    """What the handshake with an s_server gives. After a good one, a line must come back."""
    with openssl_server(network, identity, folder, *options) as port:
        caller.do(*(["layer", port, name] if name else ["open", port]))
        for setting in settings:
            caller.do("set", setting)
        outcome = caller.ask("shake")
        if outcome.startswith("TLS"):
            caller.do("write", "hello")
            assert caller.ask("read") == "olleh"
        else:
            assert caller.ask("state") == "true SSL_NULL_WITH_NULL_NULL"
        caller.do("close")
        return outcome


def chain_of(key):
    return ROOT.authority("middle", key=key).server(key=key if key[0] == "p" else "rsa2048 b")


@pytest.mark.parametrize("key, options, agreed", [
    ("p256", "", "TLSv1.3 TLS_CHACHA20_POLY1305_SHA256"),
    ("rsa2048 c", "-ciphersuites TLS_AES_128_GCM_SHA256 -groups P-256", "TLSv1.3 TLS_AES_128_GCM_SHA256"),
    pytest.param("p384", "-ciphersuites TLS_AES_256_GCM_SHA384 -groups P-384", "TLSv1.3 TLS_AES_256_GCM_SHA384",
                 marks=soak),
    ("p256", "-tls1_2", "TLSv1.2 TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256"),
    ("p384", "-tls1_2 -cipher AES256 -groups P-256:P-384", "TLSv1.2 TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384"),
    ("rsa2048 c", "-tls1_2 -cipher AES128 -sigalgs RSA+SHA512", "TLSv1.2 TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256"),
    ("rsa2048 c", "-tls1_2 -sigalgs RSA-PSS+SHA384", "TLSv1.2 TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256"),
])
def test_handshake(ours, network, tmp_path, key, options, agreed):
    assert greet(ours, network, chain_of(key), tmp_path, *options.split()) == f"{agreed} CN=server 2 null"


@pytest.mark.parametrize("make, options, reason", [
    (lambda: ROOT.server(days=(-9, -2)), "", "expired at"),
    (lambda: ROOT.server(days=(2, 9)), "-tls1_2", "is not valid until"),
    (lambda: ROOT.server("board.test", "10.0.2.3"), "", "is not for 10.0.2.2"),
    (lambda: issue("10.0.2.2", ROOT), "-tls1_2", "has no subjectAltName"),
    (lambda: authority("stranger").server(), "", "not a trusted authority; --ca FILE"),
    (lambda: ROOT.server(name="leaf").server(), "", '"CN=leaf" is no authority'),
    (lambda: ROOT.server(signer=new_key("rsa2048 b")), "-tls1_2", 'is not that of "CN=root"'),
    (lambda: SERVER, "-tls1_1 -cipher DEFAULT:@SECLEVEL=0", "Received fatal alert: protocol_version"),
    (lambda: SERVER, "-tls1_2 -psk 00 -cipher aNULL:PSK:eNULL:@SECLEVEL=0", "Received fatal alert: handshake_failure"),
    (lambda: SERVER, "-tls1_2 -cipher kRSA:SHA", "Received fatal alert: handshake_failure"),
], ids=lambda each: each if isinstance(each, str) else "")
def test_refusal(ours, network, tmp_path, make, options, reason):
    outcome = greet(ours, network, make(), tmp_path, *options.split())
    assert outcome.startswith(REFUSED) and reason in outcome


@pytest.mark.parametrize("certified, host, is_right", [
    ("*.Board.test", "A.board.TEST.", True), ("*.board.test", "board.test", False),
    ("*.board.test", "a.b.board.test", False), ("*.test", "board.test", False),
    ("a*.board.test", "ab.board.test", False), ("*.0.2.2", "10.0.2.2", False), ("board.test", "keyboard.test", False),
    ("board.test\0.other.test", "board.test", False),
])
def test_host_names(ours, network, tmp_path, certified, host, is_right):
    outcome = greet(ours, network, ROOT.server(certified, key="rsa2048 b"), tmp_path, "-tls1_2", name=host)
    assert outcome.startswith("TLSv1.2") if is_right else f"is not for {host}" in outcome


def test_only_an_empty_algorithm_turns_the_check_of_the_host_off(ours, network, tmp_path):
    def outcome(setting):
        return greet(ours, network, SERVER, tmp_path, "-tls1_2", name="other.test", settings=[setting])

    assert "is not for other.test" in outcome("fresh")
    assert outcome("identification").startswith("TLSv1.2")
    assert outcome("name board.test").startswith("TLSv1.2")


def test_own_trust_manager(either, network, tmp_path):
    server = authority("stranger").server("10.0.2.2", "127.0.0.1", key="rsa2048 b", days=(-9, -2))
    either.do("pin", packed(server))
    assert greet(either, network, server, tmp_path, "-tls1_2").startswith("TLSv1.2")
    assert greet(either, network, ROOT.server(), tmp_path, "-tls1_2") == REFUSED + "not the pinned key, by ECDHE_ECDSA"


def test_a_context_trusts_only_its_own_authorities(ours, network, tmp_path):
    ours.do("trust", packed(authority("another")))
    assert "not a trusted authority" in greet(ours, network, SERVER, tmp_path, "-tls1_2")
    ours.do("trust")
    assert re.match(r"javax.net.ssl.SSLException: TLS has no authority.*--ca FILE", ours.ask("open", 1))


@pytest.mark.parametrize("key, version", [
    ("p256", "-tls1_3"), pytest.param("p256", "-tls1_2", marks=soak), pytest.param("rsa2048 c", "-tls1_3", marks=soak),
    pytest.param("rsa2048 c", "-tls1_2 -client_sigalgs RSA+SHA256", marks=soak)])
def test_client_certificate(ours, network, tmp_path, key, version):
    client = issue("client", ROOT.authority("clients"), key=key)
    ours.do("identify", "EC" if key == "p256" else "RSA", packed(client.key_bytes(Encoding.DER)), packed(*client.chain),
            packed(ROOT))
    (tmp_path / "root.pem").write_bytes(pem(ROOT))
    options = [*version.split(), "-Verify", 2, "-verify_return_error", "-CAfile", tmp_path / "root.pem"]
    assert greet(ours, network, SERVER, tmp_path, *options).endswith(" CN=client")


def test_a_server_that_wants_a_certificate_says_so(either, network, tmp_path):
    with openssl_server(network, SERVER, tmp_path, "-Verify", 1) as port:
        either.do("open", port)
        assert re.fullmatch(r"javax.net.ssl.SSL\w*Exception: Received fatal alert: certificate_required",
                            either.ask("read"))


def test_names_and_settings_reach_the_server(either, network, tmp_path):
    asked = []
    context = server_context(SERVER, tmp_path)
    context.set_alpn_protocols(["mqtt"])
    context.sni_callback = lambda secure, name, _: asked.append(name)
    with serving(network, context, lambda secure: secure.recv(1)) as (port, _):
        either.do("layer", port, "board.test")
        for setting in "alpn mqtt", "protocol TLSv1.2", "suite TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384":
            either.do("set", setting)
        assert either.ask("shake") == "TLSv1.2 TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384 CN=server 1 null"
        assert either.ask("agreed") == "mqtt"
        either.do("close")
        assert either.ask("read") == "java.net.SocketException: Socket is closed"
    with serving(network, context, lambda secure: secure.recv(1)) as (port, _):
        either.do("open", port)
        assert either.ask("shake").startswith("TLSv1.3")
        assert either.ask("interrupt") in ("java.net.SocketException", "(end)")
    assert asked == ["board.test", None]


@pytest.mark.parametrize("version", VERSIONS, ids=lambda each: each.name)
def test_one_thread_reads_while_another_writes(either, network, tmp_path, version):
    def echo(secure):
        while data := secure.recv(16384):
            secure.sendall(data)

    with serving(network, server_context(SERVER, tmp_path, version), echo) as (port, served):
        either.do("open", port)
        either.do("echo", 40_000)
        either.do("close")
        served.result()


def test_each_direction_ends_by_itself(either, network, tmp_path):
    def answer_at_the_end(secure):
        with secure.makefile("rb") as stream:
            secure.sendall(stream.read().upper() * 5000)
        secure.unwrap()

    with serving(network, server_context(SERVER, tmp_path), answer_at_the_end) as (port, served):
        either.do("open", port)
        either.do("write", "abc")
        either.do("finish")
        assert either.ask("write", "more").startswith("java.net.SocketException")
        assert [either.ask("read"), either.ask("drain")] == ["ABC", "19996"]
        either.do("close")
        served.result()


def test_what_is_written_just_before_closing_arrives(ours, network, tmp_path):
    """The server's tickets are never read, and unread data makes TCP reset a connection. The server is behind."""
    def read_late(secure):
        secure.sendall(b"\n")
        secure.sendall(b"unread")
        is_closed.wait()
        with secure.makefile("rb") as stream:
            return len(stream.read())

    is_closed = threading.Event()
    with serving(network, server_context(SERVER, tmp_path), read_late, window=1024) as (port, served):
        ours.do("open", port)
        ours.ask("read")
        outcomes = [ours.ask("fill", 60_000), ours.ask("close")]
        is_closed.set()
        assert outcomes == ["ok"] * 2 and served.result() == 60_000


def test_close_notify_follows_a_full_buffer(ours, network, tmp_path):
    def count(secure):
        secure.sendall(b"+")
        with secure.makefile("rb") as stream:
            return len(stream.read())

    with serving(network, server_context(SERVER, tmp_path), count) as (port, served):
        ours.do("stall", port)
        assert served.result() == 9000


@dataclass
class Records:
    """A server whose records the test sends as it likes."""

    connection: object
    context: ssl.SSLContext

    def __post_init__(self):
        self.incoming, self.outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self.secure = self.context.wrap_bio(self.incoming, self.outgoing, server_side=True)

    def shake_hands(self, alter=lambda flight: flight):
        while True:
            try:
                self.secure.do_handshake()
                self.connection.sendall(self.outgoing.read())
                return self
            except ssl.SSLWantReadError:
                self.connection.sendall(alter(self.outgoing.read()))
                received = self.connection.recv(4096)
                self.incoming.write(received) if received else self.incoming.write_eof()

    def seal(self, data):
        self.secure.write(data)
        return self.outgoing.read()


@pytest.fixture
def records(network, tmp_path):
    """Connects a caller to such a server."""
    with network.socket() as listener, ThreadPoolExecutor(1) as pool:
        def connect(caller, *settings):
            caller.do("open", listener.getsockname()[1])
            connections.append(listener.accept()[0])
            for setting in settings:
                caller.do("set", setting)
            shaking = pool.submit(Records(connections[-1], server_context(SERVER, tmp_path)).shake_hands)
            assert caller.ask("shake").startswith("TLS")
            return shaking.result()

        connections = []
        listener.bind(("127.0.0.1", 0))
        listener.listen()
        yield connect
        for each in connections:
            each.close()


def test_a_time_out_loses_nothing(either, records):
    server = records(either)
    record = server.seal(b"in three parts\n")
    for part in b"", record[:3], record[3:12]:
        server.connection.sendall(part)
        assert either.ask("peek") == "nothing yet"
    server.connection.sendall(record[12:])
    assert either.ask("read") == "in three parts"


def test_a_full_heap_leaves_no_hole_in_the_data(ours, records):
    server = records(ours)
    server.connection.sendall(b"".join(server.seal(bytes([each])) for each in b"0123456789" * 8 + b"\n"))
    assert re.match("javax.net.ssl.SSLException: .*a record was lost to .*OutOfMemoryError", ours.ask("starve"))
    assert ours.ask("state").startswith("true ")


def test_a_cut_is_no_end(ours, records):
    for rest in 0, 9:
        server = records(ours)
        server.connection.sendall(server.seal(b"whole\n") + server.seal(b"more\n")[:rest])
        server.connection.shutdown(1)
        assert ours.ask("read") == "whole"
        assert ours.ask("read") == ("javax.net.ssl.SSLException: the connection ended without close_notify, so data "
                                    "may be missing")
        assert ours.ask("state").startswith("true ")


def test_a_damaged_record_closes_the_connection(either, records):
    server = records(either)
    record = server.seal(b"altered\n")
    server.connection.sendall(record[:7] + bytes([record[7] ^ 1]) + record[8:])
    assert either.ask("read").startswith("javax.net.ssl.SSL")
    assert either.ask("state").startswith("true ")


def test_a_packet_size_asks_for_small_records(ours, records):
    server = records(ours, "packet 1100")
    sealed = server.seal(b"x" * 3000 + b"\n")
    assert int.from_bytes(sealed[3:5], "big") == 1024 + 17
    server.connection.sendall(sealed)
    assert ours.ask("read") == "x" * 3000


def test_a_server_must_have_its_key(ours, network, tmp_path):
    """The last byte of ServerKeyExchange is its signature's, and ServerHelloDone follows in a record of 9 bytes."""
    def serve(connection):
        context = server_context(SERVER, tmp_path, ssl.TLSVersion.TLSv1_2)
        Records(connection, context).shake_hands(
            lambda flight: flight and flight[:-10] + bytes([flight[-10] ^ 1]) + flight[-9:])

    with listening(network, serve) as (port, _):
        ours.do("open", port)
        assert ours.ask("shake") == REFUSED + "the TLS handshake failed: decrypt_error(51)"


@pytest.mark.parametrize("reply, reason", [
    (b"", "Remote host terminated the handshake"), (b"HTTP/1.1 400 Bad Request\r\n\r\n", "unexpected_message"),
    (b"\x16\3\3\0\4\2\xff\xff\xff", "exceeds the maximum"), (b"\x17\3\3\0\1x", "unexpected_message")])
def test_a_peer_that_is_no_server(ours, network, reply, reason):
    is_over = threading.Event()

    def serve(connection):
        connection.sendall(reply)
        connection.shutdown(1)
        is_over.wait()

    with listening(network, serve) as (port, _):
        ours.do("open", port)
        outcome = ours.ask("shake")
        is_over.set()
    assert outcome.startswith(REFUSED) and reason in outcome


def test_a_silent_peer(ours, network):
    """The handshake ends at a time-out, and when another thread closes the socket."""
    for orders, outcome in [(["patience 50", "shake"], "java.net.SocketTimeoutException: Read timed out"),
                            (["interrupt"], "java.net.SocketException")]:
        with network.socket() as listener:
            listener.bind(("127.0.0.1", 0))
            listener.listen()
            ours.do("open", listener.getsockname()[1])
            assert [ours.ask(order) for order in orders][-1] == outcome
            assert ours.ask("state") == "true SSL_NULL_WITH_NULL_NULL"


@soak
def test_connections_leave_nothing_in_the_heap(ours, network, tmp_path):
    def used_after(rounds):
        for _ in range(rounds):
            assert greet(ours, network, SERVER, tmp_path).startswith("TLS")
            assert greet(ours, network, SERVER, tmp_path, name="other.test").startswith(REFUSED)
        return int(ours.ask("used"))

    before = used_after(2)
    assert used_after(20) - before < 40 * 300, "closed connections keep 300 bytes each at most, in TCP's TIME_WAIT"
