"""com.sun.net.httpserver: against OpenJDK's, under strain, and in the example."""

import random
import re
import socket
import subprocess
from contextlib import ExitStack, suppress
from email.utils import format_datetime, parsedate_to_datetime
from pathlib import Path

import pytest

from harness import ROOT, barebean, compile_java
from harness.command import BAREBEAN
from harness.jdk import LIKE_BAREBEAN, QUICK_START
from harness.namespace import Namespace

FOLDER = Path(__file__).parent / "server"
EXAMPLE = ROOT / "examples" / "webpage"
OPENJDK = ["java", *QUICK_START, *LIKE_BAREBEAN]
soak = pytest.mark.soak


def wire(text):
    return text.replace("|", "\r\n").encode("latin-1")


class Server:
    """A program that serves on a port of the namespace's loopback, once it has said so."""

    def __init__(self, network, port, *command):
        self.network, self.port = network, port
        self.process = network.start(*command, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout.readline().startswith("Serving")

    def connect(self, text=""):
        client = self.network.socket()
        client.connect(("127.0.0.1", self.port))
        client.sendall(wire(text))
        return client

    def ask(self, text):
        """All that comes back until the server closes."""
        received = b""
        with self.connect(text) as client, suppress(ConnectionResetError):
            while more := client.recv(65536):
                received += more
        return received.decode("latin-1").replace("\r\n", "|")

    def curl(self, path, *options):
        return self.network.run("curl", "-q", "-sS", "--noproxy", "*", *options,
                                f"http://127.0.0.1:{self.port}{path}").check().stdout

    def heap(self):
        return int(self.ask("GET /heap HTTP/1.0||").partition("||")[2].split()[0])


def on_board(network, port, board, options, *program):
    return Server(network, port, BAREBEAN, "run", "--board", board, *options, "--forward", f"{port}:80", *program)


@pytest.fixture(scope="module")
def classes():
    return compile_java(*FOLDER.glob("*.java"))


@pytest.fixture(scope="module")
def network():
    with Namespace() as namespace:
        yield namespace


@pytest.fixture(scope="module")
def oracle(network, classes):
    return Server(network, 8000, *OPENJDK, "-cp", classes, "Site", 8000)


@pytest.fixture(scope="module", params=[
    pytest.param(("lm3s6965evb", "--sealed"), id="lm3s6965evb"),
    *(pytest.param(setup, marks=soak, id="".join(setup)) for setup in [
        ("mps2-an385",), ("mps2-an386", "--aot"), ("stm32f4discovery", "--linked")])])
def site(request, network, classes):
    server = on_board(network, 8001, request.param[0], request.param[1:], "-cp", classes, "Site", 80)
    yield server
    network.stop(server.process)


LAST = "GET /notes HTTP/1.1|Connection: close||"
HELLO = "GET /show HTTP/1.0||"
CHUNKS = "Transfer-Encoding: chunked||"

# Each is followed by LAST, which shows whether the connection goes on, and what the handler noted.
ANSWERED = [
    "GET /show?q=%20 HTTP/1.1|x-test:  1 |X-TEST: é, 2|Empty:||", "GET /showing HTTP/1.1||", "GET /%73how HTTP/1.1||",
    "GET /show/deeper HTTP/1.1||", "GET /show/deeper/ HTTP/1.1||", "GET http://a/show HTTP/1.1||",
    "|BREW /show HTTP/1.1||",
    "GET /show HTTP/1.0|Connection: keep-alive||", "GET /later HTTP/1.1||GET /show/next HTTP/1.1||",
    "POST /show HTTP/1.1|Content-Length: 2||hi", f"POST /show HTTP/1.1|{CHUNKS}2;a=b|hi|A|0123456789|0||",
    "POST /show HTTP/1.1|Expect: 100-continue|Content-Length: 2||hi",
    f"POST /send/200/3 HTTP/1.1|Content-Length: {len(wire(HELLO))}||{HELLO}",
    f"POST /send/204/-1 HTTP/1.1|{CHUNKS}1000|{'a' * 4096}|0||",
    *(f"{method} /send/{code}/{length} HTTP/1.1||" for method in ["GET", "HEAD"] for code in [200, 204, 304]
      for length in [-1, 0, 3]),
    *(f"GET /send/{code}/3 HTTP/1.1||" for code in [*range(201, 208), *range(300, 309), *range(400, 418),
                                                    *range(500, 507), 999]),
    "HEAD /send/200/-1/Content-Length/7 HTTP/1.1||", "GET /send/200/3/Content-Length/7 HTTP/1.1||",
    "GET /send/200/3/x-NAME/a%20%C3%A9 HTTP/1.1||", "GET /misuse HTTP/1.1|Host: a||", "GET /bytes/5000 HTTP/1.1||",
    *(f"GET /private HTTP/1.1|{header}|" for header in ["", "Authorization: Basic em/DqzphOmI=|",
                                                        "Authorization: Basic em/DqzphOmM=|"]),
]
CLOSED = [
    HELLO, "GET /show HTTP/1.1|Connection: close||", "GET /send/200/0 HTTP/1.0||",
    "GET /send/200/3/Connection/close HTTP/1.1||", "GET /send/200/-2 HTTP/1.1||", "GET /throw HTTP/1.1||",
    "GET /throw?late HTTP/1.1||", "GET /silent HTTP/1.1||", "GET /unhandled HTTP/1.1||", "GET /SHOW HTTP/1.1||",
    "GET /a/../show HTTP/1.1||", "OPTIONS * HTTP/1.1||", "GET /show|", f"POST /show HTTP/1.1|{CHUNKS}x|",
]


def plain(responses):
    """Without what may differ: the order of headers, the time, and two values that are OpenJDK's own."""
    responses = re.sub(r"(?<=Date: )[^|]+ GMT|(?<=timeout=30), max=200|(?<=100 Continue)\|Content-Length: 0", "",
                       responses)
    return re.sub(r"(HTTP/1\.1 \d+ [^|]*\|)((?:[^|]+\|)*)\|",
                  lambda head: head[1] + str(sorted(head[2].split("|"), key=lambda line: line.partition(":")[0])),
                  responses)


def test_raw_conversations_are_those_of_openjdk(site, oracle):
    def conversations(server):
        return {text: plain(server.ask(text + (LAST if text in ANSWERED else ""))) for text in ANSWERED + CLOSED}
    found = conversations(site)
    assert found == conversations(oracle)
    assert all(found[text].count("HTTP/1.1 ") >= 2 for text in ANSWERED)
    date = re.search(r"Date: ([^|]+)", site.ask(HELLO))[1]
    assert format_datetime(parsedate_to_datetime(date), usegmt=True) == date


def test_curl_gets_the_same_as_from_openjdk(site, oracle, tmp_path):
    (tmp_path / "body").write_bytes(random.Random(1).randbytes(20_000))
    upload = ["--data-binary", f"@{tmp_path / 'body'}"]
    for path, *options in [["/bytes/30000"], ["/bytes/30000?chunks"], ["/bytes/30000?chunks", "--http1.0"],
                           ["/sum", *upload, "-H", "Expect: 100-continue"], ["/send/200/3", *upload],
                           ["/sum", *upload, "-H", "Transfer-Encoding: chunked"],
                           ["/private", "--anyauth", "-u", "zoë:a:b"], ["/show/[1-3]", "-w", " %{num_connects}\n"]]:
        assert site.curl(path, "--fail", *options) == oracle.curl(path, "--fail", *options) != ""
    assert site.ask(LAST).endswith("after 200") and oracle.ask(LAST).endswith("after 200")


ENDLESS = ["GET /show HTTP/1.1|" + header * (9000 // len(header)) for header in ["A: b|", f"Name: {'c' * 90}|", "d"]]
REFUSED = {
    400: ["GET /show^ HTTP/1.1||", "GET  /show HTTP/1.1||", "GET /show FTP||", "G\tT /show HTTP/1.1||",
          "GET /show HTTP/1.1\n\n", f"POST /show HTTP/1.0|Connection: keep-alive|{CHUNKS}0||",
          *(f"POST /show HTTP/1.1|{headers}||" for headers in [
              "Content-Length: 0|Transfer-Encoding: chunked", "Content-Length: 0|Content-Length: 0",
              "Content-Length: 0|Content-Length: 9", "Content-Length: 0, 0", "Content-Length: +0", "Content-Length: -1",
              "Content-Length: 0x0", "Content-Length:", "Content-Length: 18446744073709551616", "Content-Length : 0",
              " Content-Length: 0", "A: b| Content-Length: 9", "A: b\nContent-Length: 0", "A: b\rContent-Length: 0",
              "Transfer-Encoding:| chunked", "Transfer-Encoding: \vchunked", "A: \0", "A", "Host: a|Host: b"])],
    414: [f"GET /show{'a' * 9000} HTTP/1.1||"],
    431: [*ENDLESS, f"GET /show HTTP/1.1|{'A:|' * 101}|"],
    501: [f"POST /show HTTP/1.1|Transfer-Encoding: {coding}||0||" for coding in [
        "gzip", "identity", "gzip, chunked", "chunked, chunked", "xchunked", "chunked|Transfer-Encoding: chunked"]],
    505: ["GET /show HTTP/2.0||"],
}


def test_a_doubtful_request_is_refused_and_nothing_behind_it_runs(site):
    for status, requests in REFUSED.items():
        for request in requests:
            assert re.findall(r"HTTP/1\.1 (\d+)", site.ask(request + HELLO)) == [str(status)], request
    for chunks in ["1\na|0||", "1|ab|0||", "1|a\n0||", "-1|", "0x1|a|0||", "1;a\nb|a|0||", "1" + "0" * 16 + "|"]:
        assert site.ask(f"POST /show HTTP/1.1|{CHUNKS}{chunks}{HELLO}") == ""
        assert site.ask(f"POST /send/204/-1 HTTP/1.1|{CHUNKS}{chunks}{HELLO}").count("HTTP/1.1 ") == 1
    assert site.ask("HEAD /nothing HTTP/1.1||").endswith("||")


def test_a_response_has_one_framing_and_says_when_it_is_cut_short(site):
    assert "Content-length" not in site.ask("GET /send/200/0/Content-Length/7 HTTP/1.1|Connection: close||")
    assert "chunked" not in site.ask("GET /send/200/3/Transfer-Encoding/chunked HTTP/1.0||")
    assert "Connection: close" in site.ask("GET /send/200/0 HTTP/1.0|Connection: keep-alive||")
    assert site.ask("GET /send/200/5 HTTP/1.1||" + HELLO).endswith("||abc")
    assert site.ask(LAST).endswith("done\njava.io.IOException: insufficient bytes written to stream")
    assert site.ask("GET /send/200/2 HTTP/1.1||" + HELLO).endswith("||")
    assert "IOException: too many bytes to write to stream" in site.ask(LAST)
    for offer in ["Basic !", "Basic YQ==", "Basic", "Bearer em/DqzphOmI="]:
        assert re.match(r"HTTP/1.1 401 .*Www-authenticate", site.ask(f"GET /private HTTP/1.0|Authorization: {offer}||"))
    site.ask(LAST)


def flood(site, rounds):
    for _ in range(rounds):
        with ExitStack() as stack:
            # These come one by one. libslirp takes many seconds to resend what a full backlog has dropped.
            for _ in range(5):
                assert stack.enter_context(site.connect("GET /send/204/-1 HTTP/1.1||")).recv(1000)
            stack.enter_context(site.connect())
            endless = [stack.enter_context(site.connect(text)) for text in ENDLESS]
            assert site.ask(HELLO).startswith("HTTP/1.1 200 ")
            # In a crowd, one that is held up on its way loses its place without an answer.
            for client in endless:
                with suppress(ConnectionResetError):
                    assert client.recv(13, socket.MSG_WAITALL) in [b"HTTP/1.1 431 ", b""]


@pytest.mark.parametrize("rounds", [2, pytest.param(30, marks=soak)])
def test_floods_leave_it_serving_and_its_heap_level(site, rounds):
    def settled():
        # Each of these takes the place of one closed connection that the stack still remembers.
        return min(site.heap() for _ in range(140 if rounds > 2 else 12))
    flood(site, 1)
    # A large heap remembers many, so a new server first has to fill that list.
    if int(site.ask("GET /heap HTTP/1.0||").split()[-1]) > 64 * 1024:
        for _ in range(140):
            site.heap()
    before = settled()
    flood(site, rounds)
    assert settled() - before < 1000


def test_the_api_is_that_of_openjdk(network, classes):
    expected = network.run(*OPENJDK, "-cp", classes, "Api").check().stdout
    result = barebean("run", "--board", "host", "-cp", classes, "Api").check()
    assert (result.stdout, result.stderr) == (expected, "") and expected.endswith("served after main\n")


@pytest.mark.parametrize("engine, step", [("--sealed", 200), pytest.param("--aot", 12, marks=soak)])
def test_slow_clients_and_a_full_heap_lock_nobody_out(classes, engine, step):
    result = barebean("run", "--board", "mps2-an385", engine, "--count", "-Xmx76k", "-cp", classes,
                      "Strain", step).check()
    assert (result.stdout, result.stderr) == ((FOLDER / "Strain.txt").read_text(), "")


@pytest.mark.parametrize("options", ["", pytest.param("--sealed", marks=soak)])
def test_confined_code_gains_nothing_and_cannot_hold_up_the_end(classes, options):
    result = barebean("run", "--board", "mps2-an385", *options.split(), "--count", "-cp", classes, "Sandboxed")
    assert (result.status, result.stdout) == (3, (FOLDER / "Sandboxed.txt").read_text())
    assert result.stderr.count("closed with messages undelivered: 1") == 2


@pytest.mark.parametrize("seed, rounds", [(1, 600), *(pytest.param(seed, 30_000, marks=soak) for seed in [2, 3, 4])])
def test_damaged_requests_are_read_as_the_standard_says(classes, seed, rounds):
    result = barebean("run", "--board", "host", "-cp", classes, "Fuzz", seed, rounds).check()
    counts = re.fullmatch(r"(\d+) served, (\d+) refused\n", result.stdout + result.stderr)
    assert counts, result.stdout + result.stderr
    assert int(counts[1]) > rounds and int(counts[2]) > rounds / 5


# QEMU's STM32 never finishes a conversion.
READINGS = {"pico": "A0 reads 1650 mV", "lm3s6965evb": r"A0 reads \d+ mV", "stm32f4discovery": "No reading: .+",
            "microbit": ".+"}


@pytest.mark.parametrize("board, options", [
    ("pico", []), ("lm3s6965evb", ["--sealed"]),
    *(pytest.param(*setup, marks=soak) for setup in [
        ("microbit", ["--sealed"]), ("pico", ["--sealed"]),
        ("pico", ["--linked"]), ("stm32f4discovery", []), ("stm32f4discovery", ["--sealed"])])])
def test_the_example_shows_a_reading_and_switches_the_led(network, tmp_path, board, options):
    scenario = (EXAMPLE / "webpage.scenario").read_text()
    # Only the pico's converter can be set. The last wait would race with the last request.
    scenario = re.sub(r"(?m)^wait.*" if board == "pico" else r"(?m)^(wait|set A0).*", "", scenario)
    (tmp_path / "a.scenario").write_text(scenario + 'expect LED on\n')
    page = on_board(network, 8080, board, [*options, "--scenario", tmp_path / "a.scenario"],
                    "-cp", compile_java(EXAMPLE / "WebPage.java"), "WebPage")
    try:
        assert re.search(f"<p>{READINGS[board]}. The LED is off", page.curl("/"))
        assert page.curl("/led/on", "-w", "%{http_code}") == "404"
        for state in "on", "off":
            assert f"The LED is {state}" in page.curl(f"/led/{state}", "--location", "--data", "")
        page.ask("POST /led/on HTTP/1.0||")
        assert page.process.wait() == 0
    finally:
        network.stop(page.process)
