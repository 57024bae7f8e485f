"""TLS in each kind of image, under HTTPS and MQTT, and the command's --ca."""

import re
import subprocess
from contextlib import contextmanager

import pytest

from harness import barebean, compile_java, make_jar
from harness.certificates import authority, pem
from harness.namespace import Namespace
from harness.tls import RUN, agent, classes, packed, server_context, serving

ROOT = authority("root", key="rsa2048")
SERVER = ROOT.server(key="rsa2048 b")
BODY = bytes(range(256)) * 80
FETCHED = f"{len(BODY)} bytes, sum {sum(BODY)}\n"
BCPROV = "/usr/share/java/bcprov.jar"
soak = pytest.mark.soak


@pytest.fixture(scope="module")
def network():
    with Namespace() as made:
        yield made


@pytest.fixture
def trusted(tmp_path):
    (tmp_path / "root.pem").write_bytes(pem(ROOT))
    return tmp_path / "root.pem"


@contextmanager
def web(network, folder, identity=SERVER, body=BODY):
    """Yields the URL of a server for one request."""
    def answer(secure):
        with secure.makefile("rb") as request:
            while request.readline().strip():
                pass
        secure.sendall(b"HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: %d\r\n\r\n" % len(body) + body)
        secure.recv(1)

    with serving(network, server_context(identity, folder), answer) as (port, _):
        yield f"https://10.0.2.2:{port}/"


@pytest.mark.parametrize("board, options", [
    ("pico", "--sealed"), ("stm32f4discovery", "--sealed"), ("mps2-an385", ""),
    pytest.param("mps2-an385", "--linked", marks=soak), pytest.param("mps2-an386", "--linked --aot=barebean.bcastle.math.**", marks=soak),
    pytest.param("pico", "", marks=soak), pytest.param("pico", "--linked", marks=soak),
    pytest.param("stm32f4discovery", "--tailor", marks=soak)])
def test_https(network, tmp_path, trusted, board, options):
    with web(network, tmp_path) as url:
        result = network.barebean("run", "--board", board, *options.split(), "--net", "--ca", trusted, "-cp", classes(),
                                  "Fetch", url)
    assert result.check().stdout == FETCHED


@pytest.mark.parametrize("options", [["--sealed"], []], ids=["sealed", "open"])
def test_without_ca_there_is_a_refusal_and_no_bouncy_castle(tmp_path, options):
    image = tmp_path / "image.elf"
    barebean("build", "--board", "mps2-an385", *options, "-o", image, "-cp", classes(), "Fetch", "https://board.test").check()
    assert re.fullmatch(r"javax.net.ssl.SSLException: TLS has no authority to trust; .* --ca FILE.*\n",
                        barebean("run", image).check().stdout)
    assert b"TlsClientProtocol" not in image.read_bytes()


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


def test_no_clock_and_no_noise(network, tmp_path, trusted):
    """Without semihosting, QEMU's board has neither."""
    image = tmp_path / "image.elf"
    barebean("build", "--board", "mps2-an385", "--sealed", "--ca", trusted, "-o", image, "-cp", classes(), "Unready").check()
    qemu = network.start("qemu-system-arm", "-M", "mps2-an385", "-nic", "none", "-display", "none", "-monitor", "none",
                         "-serial", "stdio", "-kernel", image, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    with qemu.stdout:
        clock, noise, seeded, own = (qemu.stdout.readline() for _ in range(4))
    network.stop(qemu)
    assert re.match(r"javax.net.ssl.SSLException: .*wall clock is not set; call Sntp.setClock", clock)
    assert re.match(r"javax.net.ssl.SSLException: TLS needs true random numbers.*subclass of SecureRandom", noise)
    assert seeded == noise
    assert own.startswith("java.net.ConnectException")


def test_an_archive_keeps_its_authorities_when_it_is_linked_again(network, tmp_path, trusted):
    archive = tmp_path / "app.bba"
    with web(network, tmp_path) as url:
        barebean("build", "--board", "host", "--linked", "--ca", trusted, "-o", archive, "-cp", classes(), "Fetch", url).check()
        trusted.unlink()
        result = network.barebean("run", "--board", "mps2-an385", "--net", archive).check()
    assert result.stdout == FETCHED and "packed again" in result.stderr


OWN_COPY = """
import java.security.cert.*;
public class Own {
    public static void main(String[] a) throws Exception {
        Certificate root = CertificateFactory.getInstance("X.509").generateCertificate(Own.class.getResourceAsStream("root.pem"));
        root.verify(root.getPublicKey());
        System.out.println(new org.bouncycastle.crypto.digests.SHA256Digest().getAlgorithmName());
    }
}"""
OTHER_VERSION = """
package org.bouncycastle.crypto.digests;
public class SHA256Digest { public String getAlgorithmName() { return "another version"; } }"""


@pytest.mark.parametrize("is_real", [False, pytest.param(True, marks=soak)])
def test_a_program_keeps_its_own_bouncy_castle(tmp_path, is_real):
    own = (compile_java({"Own.java": OWN_COPY}, class_path=[BCPROV]) if is_real else
           compile_java({"Own.java": OWN_COPY, "SHA256Digest.java": OTHER_VERSION}))
    path = f"{make_jar(tmp_path / 'own.jar', own, {'root.pem': pem(ROOT)})}{':' + BCPROV if is_real else ''}"
    for options in [], ["--sealed"]:
        result = barebean("run", "--board", "host", *options, "-cp", path, "Own").check()
        assert result.stdout == ("SHA-256\n" if is_real else "another version\n")


def test_check_finds_nothing_missing(trusted):
    assert "has every class and member" in barebean("check", "--ca", trusted, "-cp", classes(), "Caller").check().stdout


def build(folder, *files, **settings):
    """A program that never uses TLS, which links quickly."""
    idle = compile_java({"Idle.java": "class Idle { public static void main(String[] a) {} }"})
    options = [word for each in files for word in ("--ca", each)]
    return barebean("build", "--board", "host", *options, "-o", folder / "app.bba", "-cp", idle, "Idle", **settings)


def test_files_as_they_are_saved(tmp_path):
    other = authority("other")
    build(tmp_path, *(write(tmp_path / f"{number}.pem", pem(each)) for number, each in enumerate([ROOT, other]))).check()
    clean = (tmp_path / "app.bba").read_bytes()
    assert ROOT.der + other.der in clean
    untidy = b"Bag Attributes\n  name: \xe9\n" + pem(ROOT) + ROOT.key_bytes() + b"\n# next\n" + pem(other, ROOT) + b"end"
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
