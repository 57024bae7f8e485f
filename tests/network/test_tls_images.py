"""TLS in each kind of image, under HTTPS and MQTT, and the command's --ca."""

import re
import subprocess
from contextlib import contextmanager

import pytest

from harness import ROOT as SOURCE_ROOT, barebean, compile_java, make_jar
from harness.certificates import authority, pem
from harness.mosquitto import Mosquitto
from harness.namespace import Namespace
from harness.tls import RUN, SOURCES, agent, classes, packed, server_context, serving
from harness.wired import Qemu

ROOT = authority("root", key="rsa2048")
SERVER = ROOT.server(key="rsa2048 b")
BODY = bytes(range(256)) * 80
BCPROV = "/usr/share/java/bcprov.jar"
soak = pytest.mark.soak


def summary(body):
    return f"{len(body)} bytes, sum {sum(body)}\n"


def build_image(path, board, *options):
    barebean("build", "--board", board, "-o", path, "-cp", classes(), *options).check()
    return path


@pytest.fixture(scope="module")
def network():
    with Namespace() as made:
        yield made


@pytest.fixture
def trusted(tmp_path):
    (tmp_path / "root.pem").write_bytes(pem(ROOT))
    return tmp_path / "root.pem"


@contextmanager
def web(network, folder, identity=SERVER, body=BODY, reply=None):
    """Yields the URL of a server for one request. After a `reply` it hangs up, without close_notify."""
    def answer(secure):
        with secure.makefile("rb") as request:
            while request.readline().strip():
                pass
        if reply is not None:
            return secure.sendall(reply)
        secure.sendall(b"HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: %d\r\n\r\n" % len(body) + body)
        secure.recv(1)

    with serving(network, server_context(identity, folder), answer) as (port, _):
        yield f"https://10.0.2.2:{port}/"


@pytest.mark.parametrize("board, options", [
    ("stm32f4discovery", "--sealed"), pytest.param("pico", "--sealed", marks=soak),
    pytest.param("mps2-an385", "", marks=soak), pytest.param("mps2-an385", "--linked", marks=soak),
    pytest.param("mps2-an386", "--linked --aot=barebean.vm.bcas.math.**", marks=soak),
    pytest.param("pico", "", marks=soak), pytest.param("pico", "--linked", marks=soak),
    pytest.param("stm32f4discovery", "--tailor", marks=soak)])
def test_https(network, tmp_path, trusted, board, options):
    # The pico's emulator is slow. The others get a record of the largest size.
    body = BODY[:500] if board == "pico" else BODY
    with web(network, tmp_path, body=body) as url:
        result = network.barebean("run", "--board", board, *options.split(), "--net", "--ca", trusted, "-cp", classes(),
                                  "Fetch", url)
    assert result.check().stdout == summary(body)


def test_a_profile_shows_the_arithmetic_and_not_the_launcher(network, tmp_path, trusted):
    with web(network, tmp_path, body=BODY[:9]) as url:
        network.barebean("run", "--sealed", f"--profile={tmp_path / 'a.folded'}", "--net", "--ca", trusted,
                         "-cp", classes(), "Fetch", url).check()
    stacks = (tmp_path / "a.folded").read_text()
    assert ";barebean.vm.bcas.math." in stacks and "Launcher" not in stacks


@pytest.mark.parametrize("options", [pytest.param(["--sealed"], marks=soak), []], ids=["sealed", "open"])
def test_without_ca_there_is_a_refusal_and_no_bouncy_castle(tmp_path, options):
    image = build_image(tmp_path / "image.elf", "mps2-an385", *options, "Fetch", "https://board.test")
    assert re.fullmatch(r"javax.net.ssl.SSLException: TLS has no authority to trust; .* --ca FILE.*\n",
                        barebean("run", image).check().stdout)
    assert b"TlsClientProtocol" not in image.read_bytes()


@pytest.mark.parametrize("framing, outcome", [
    (b"Content-Length: 2\r\n\r\nab", summary(b"ab")),
    (b"Transfer-Encoding: chunked\r\n\r\n2\r\nab\r\n0\r\n\r\n", summary(b"ab")),
    (b"\r\nab", "javax.net.ssl.SSLException: the connection ended without close_notify, so data may be missing\n")],
    ids=["length", "chunks", "neither"])
@soak
def test_only_a_body_of_unknown_length_needs_close_notify(network, tmp_path, trusted, framing, outcome):
    with web(network, tmp_path, reply=b"HTTP/1.1 200 OK\r\n" + framing) as url:
        result = network.barebean("run", "--net", "--ca", trusted, "--board", "mps2-an385", "-cp", classes(), "Fetch",
                                  url)
    assert result.check().stdout == outcome


def test_https_with_a_context_of_the_program(network, tmp_path):
    wrong = ROOT.server("other.test", key="rsa2048 b")
    fetched = "TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384 CN=server hello"
    with agent(network, [*RUN, "--board", "mps2-an385", "--sealed", "--net"], "Browser", packed(ROOT)) as browser:
        assert "--ca FILE" in browser.ask("deny", "https://10.0.2.2:1/")
        for order, identity, outcome in [("own", SERVER, fetched), ("own", wrong, "is not for 10.0.2.2"),
                                         ("client", SERVER, "hello"), ("client", wrong, "is not for 10.0.2.2"),
                                         ("default", SERVER, fetched), ("allow", wrong, fetched),
                                         ("deny", wrong, "is not for 10.0.2.2"),
                                         ("allow", authority("stranger").server(), "--ca FILE adds one")]:
            with web(network, tmp_path, identity, b"hello") as url:
                assert browser.ask(order, url).endswith(outcome), order


@soak
def test_mqtt(network, tmp_path, trusted):
    listeners = []
    for port, identity in (8883, ROOT.server("other.test", key="rsa2048 b")), (8884, SERVER):
        saved = identity.save(tmp_path / f"{port}.pem")
        listeners += [f"listener {port} 127.0.0.1", "allow_anonymous true", f"certfile {saved}", f"keyfile {saved}"]
    broker = Mosquitto(network, tmp_path, *listeners)
    network.await_port(8884)
    result = network.barebean("run", "--board", "mps2-an385", "--linked", "--net", "--ca", trusted, "-cp", classes(),
                              "Reporter", 8883, 8884)
    assert re.fullmatch(r".*SSLHandshakeException: .* is not for 10.0.2.2\npublished\n", result.check().stdout)
    assert network.run("mosquitto_sub", "-h", "127.0.0.1", "-t", "reading", "-C", 1).check().stdout == "41\n"
    broker.stop()


GUEST = """
import javax.net.ssl.*;
public record Guest(String port) implements Runnable {
    interface Act { void run() throws Exception; }

    static void attempt(Act act) {
        try {
            act.run();
            System.out.println("allowed");
        } catch (Exception e) {
            System.out.println(e.getClass().getSimpleName());
        }
    }

    public void run() {
        attempt(() -> {
            try (var socket = SSLSocketFactory.getDefault().createSocket("10.0.2.2", Integer.parseInt(port))) {
                System.out.println(new String(socket.getInputStream().readNBytes(5)));
            }
        });
        attempt(() -> Class.forName("PACKAGE_APART" + "util.Properties"));
        attempt(() -> HttpsURLConnection.setDefaultHostnameVerifier((host, session) -> true));
        attempt(() -> HttpsURLConnection.setDefaultSSLSocketFactory((SSLSocketFactory) SSLSocketFactory.getDefault()));
        attempt(() -> SSLContext.setDefault(SSLContext.getDefault()));
        attempt(() -> SSLContext.getDefault().init(null, null, null));
        attempt(() -> SSLContext.getInstance("TLS").init(null, null, null));
    }
}"""


def test_a_plug_in_needs_only_its_socket(network, tmp_path, trusted):
    """It reaches neither the defaults nor Bouncy Castle, which reads properties with the library's permissions."""
    apart = re.findall(r'PACKAGE_APART "(.*)"', (SOURCE_ROOT / "cli/tls.c").read_text())[0].replace("/", ".")
    guest = make_jar(tmp_path / "guest.jar", compile_java({"Guest.java": GUEST.replace("PACKAGE_APART", apart)}))
    host = make_jar(tmp_path / "host.jar", compile_java(SOURCES / "Sandbox.java"), {"guest.jar": guest.read_bytes()})
    with serving(network, server_context(SERVER, tmp_path), lambda secure: secure.sendall(b"hello")) as (port, _):
        result = network.barebean("run", "--board", "mps2-an385", "--net", "--ca", trusted, "--keep", "javax.net.**",
                                  "-cp", host, "Sandbox", "Guest", port)
    assert result.check().stdout.split() == ["hello", "allowed", "ClassNotFoundException",
                                             *["AccessControlException"] * 4, "allowed"]


def test_no_clock_and_no_noise(network, tmp_path, trusted):
    """Without semihosting, QEMU's board has neither."""
    image = build_image(tmp_path / "image.elf", "mps2-an385", "--sealed", "--ca", trusted, "Unready")
    qemu = network.start("qemu-system-arm", "-M", "mps2-an385", "-nic", "none", "-display", "none", "-monitor", "none",
                         "-serial", "stdio", "-kernel", image, stdout=subprocess.PIPE, text=True)
    with qemu.stdout:
        clock, noise, seeded, own = (qemu.stdout.readline() for _ in range(4))
    network.stop(qemu)
    assert re.match(r"javax.net.ssl.SSLException: .*wall clock is not set; call Sntp.setClock", clock)
    assert re.match(r"javax.net.ssl.SSLException: TLS needs true random numbers.*subclass of SecureRandom", noise)
    assert seeded == noise
    assert own.startswith("java.net.ConnectException")


@soak
def test_an_archive_keeps_its_authorities_when_it_is_linked_again(network, tmp_path, trusted):
    with web(network, tmp_path) as url:
        archive = build_image(tmp_path / "app.bba", "host", "--linked", "--ca", trusted, "Fetch", url)
        trusted.unlink()
        result = network.barebean("run", "--board", "mps2-an385", "--net", archive).check()
    assert result.stdout == summary(BODY) and "packed again" in result.stderr


@soak
def test_deploy_brings_the_authorities_and_the_date(tmp_path, trusted):
    """The board has no semihosting, and so no noise."""
    first = compile_java({"A.java": 'class A { public static void main(String[] a) { System.out.println("<up>"); } }'})
    barebean("build", "--board", "mps2-an385", "-o", tmp_path / "first.elf", "-cp", first, "A").check()
    with Qemu("mps2-an385", tmp_path / "first.elf") as board:
        board.expect("<up>")
        barebean("deploy", "--port", board.port, "--ca", trusted, "-cp", classes(), "Unready").check()
        assert "random numbers" in board.expect("(javax.*)\n")


OWN_COPY = """
import java.security.cert.*;
public class Own {
    public static void main(String[] a) throws Exception {
        var file = Own.class.getResourceAsStream("root.pem");
        Certificate root = CertificateFactory.getInstance("X.509").generateCertificate(file);
        root.verify(root.getPublicKey());
        System.out.println(new org.bouncycastle.crypto.digests.SHA256Digest().getAlgorithmName());
    }
}"""
OTHER_VERSION = """
package org.bouncycastle.crypto.digests;
public class SHA256Digest { public String getAlgorithmName() { return "another version"; } }"""


@soak
@pytest.mark.parametrize("is_real", [False, True])
def test_a_program_keeps_its_own_bouncy_castle(tmp_path, is_real):
    own = (compile_java({"Own.java": OWN_COPY}, class_path=[BCPROV]) if is_real else
           compile_java({"Own.java": OWN_COPY, "SHA256Digest.java": OTHER_VERSION}))
    path = f"{make_jar(tmp_path / 'own.jar', own, {'root.pem': pem(ROOT)})}{':' + BCPROV if is_real else ''}"
    for options in [], ["--sealed"]:
        result = barebean("run", "--board", "host", *options, "-cp", path, "Own").check()
        assert result.stdout == ("SHA-256\n" if is_real else "another version\n")


@soak
def test_check_finds_nothing_missing(trusted):
    assert "has every class and member" in barebean("check", "--ca", trusted, "-cp", classes(), "Caller").check().stdout


def build(folder, *files, **settings):
    """A program that never uses TLS, which links quickly."""
    idle = compile_java({"Idle.java": "class Idle { public static void main(String[] a) {} }"})
    options = [word for each in files for word in ("--ca", each)]
    return barebean("build", "--board", "host", *options, "-o", folder / "app.bba", "-cp", idle, "Idle", **settings)


def test_files_as_they_are_saved(tmp_path):
    other = authority("other")
    build(tmp_path, write(tmp_path / "a.pem", pem(ROOT)), write(tmp_path / "b.pem", pem(other))).check()
    clean = (tmp_path / "app.bba").read_bytes()
    assert ROOT.der + other.der in clean
    untidy = b"Bag Attributes\n \xe9\n" + pem(ROOT) + ROOT.key_bytes() + b"\n# next\n" + pem(other, ROOT) + b"end"
    for contents in untidy, untidy.replace(b"\n", b"\r\n"), b"\xef\xbb\xbf" + pem(ROOT, other), ROOT.der + other.der:
        build(tmp_path, write(tmp_path / "m\xe4 ca.crt", contents)).check()
        assert (tmp_path / "app.bba").read_bytes() == clean


def write(path, contents):
    path.write_bytes(contents)
    return path


@pytest.mark.parametrize("contents, reason", [
    (b"", "holds no certificate"), (ROOT.key_bytes(), "holds no certificate"), (ROOT.der[:-1], "holds no certificate"),
    (ROOT.der + b"x", "other data after"), (pem(ROOT) + pem(ROOT)[:-40], "damaged after 1 good certificate"),
    (pem(ROOT).replace(b"MII", b"AII", 1), "damaged after 0"), (b" " * (5 << 20), "limit"),
    (pem(ROOT).replace(b" CERT", b" TRUSTED CERT"), "TRUSTED CERTIFICATE"),
    (pem(ROOT).decode().encode("utf-16"), "UTF-16"),
    (pem(ROOT) + b"  " + pem(SERVER), "indentation"), (pem(ROOT).replace(b"\n", b"\r"), "LF or CRLF"),
], ids=lambda each: each if isinstance(each, str) else "")
def test_bad_files(tmp_path, contents, reason):
    result = build(tmp_path, write(tmp_path / "bad.pem", contents))
    assert result.status != 0 and "bad.pem" in result.stderr and reason in result.stderr
    assert not (tmp_path / "app.bba").exists()


def test_missing_jars_name_their_package(tmp_path, trusted):
    nowhere = {"BAREBEAN_BOUNCY_CASTLE": str(tmp_path)}
    result = build(tmp_path, trusted, env=nowhere)
    assert result.status != 0 and "libbctls-java" in result.stderr
    assert build(tmp_path, env=nowhere).check().stderr == ""
    result = barebean("run", "--board", "host", "-cp", classes(), "Browser", packed(ROOT), env=nowhere)
    assert "warning: TLS needs" in result.stderr and re.search("KeyManagementException: .*libbctls-java", result.stderr)
