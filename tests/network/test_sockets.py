"""java.net's sockets, beyond the programs in tests/programs that print what OpenJDK does."""

import re
from pathlib import Path

import pytest

from harness import ROOT, barebean, compile_java
from harness.jdk import QUICK_START
from harness.namespace import Namespace

FOLDER = Path(__file__).parent / "sockets"
BOARD = ("--board", "mps2-an385")

VALUES = """
import java.net.*;

class Values {
    public static void main(String[] args) throws Exception {
        InetAddress address = InetAddress.getByAddress(new byte[4]);
        System.out.println(new InetSocketAddress(address, 1) + " " + address.getCanonicalHostName());
    }
}

class Echo {
    public static void main(String[] args) throws Exception {
        Socket socket = new ServerSocket(7).accept();
        socket.getOutputStream().write(socket.getInputStream().read());
    }
}
"""


@pytest.fixture(scope="module")
def classes():
    support = ROOT / "tests" / "support" / "NamedChecks.java"
    return compile_java(*FOLDER.glob("*.java"), support, {"Values.java": VALUES})


def printed(classes, *program):
    return barebean("run", *BOARD, "--sealed", "--count", "-cp", classes, *program).check().stdout


def test_confined_code_reaches_only_what_its_names_resolved_to(classes):
    assert printed(classes, "Confined") == (FOLDER / "Confined.txt").read_text()


def test_sockets_that_are_never_closed_do_not_fill_the_heap(classes):
    assert printed(classes, "-Xmx32k", "Forgetful", 300) == "300\n"


@pytest.mark.parametrize("program, kept, absent", [
    ("Values", "java.net.InetAddress", r"barebean\.internal\.net\.\w+"),
    ("Echo", "java.net.ServerSocket", r"java\.net\.(SocketPermission|KnownNames|Options|AddressText)|[\w.]+\.Dns")])
def test_a_program_holds_only_what_it_uses(classes, program, kept, absent):
    report = barebean("size", *BOARD, "-cp", classes, program).check().stdout
    assert kept in report
    assert not re.search(absent, report)


@pytest.mark.soak
def test_random_operations_give_what_they_do_on_openjdk(classes):
    """Linux's loopback is nearly always done when a call returns, but this is too much to ask of a busy machine."""
    program = ["RandomSockets", 0, 400]
    with Namespace() as network:
        expected = network.run("java", *QUICK_START, "-Djava.net.preferIPv4Stack=true", "-cp", classes, *program)
    without_random_ports = re.compile(r"\b[3-6]\d{4}\b").sub
    assert (without_random_ports("PORT", printed(classes, *program)).splitlines()
            == without_random_ports("PORT", expected.check().stdout).splitlines())
