"""SLIP, and a link of a user's own."""

import re

import pytest

from harness import ROOT, barebean, compile_java
from harness.link_peer import Cabled, image_of, noise, ping_packet
from harness.namespace import Namespace


def framed(packet):
    return b"\xc0" + packet.replace(b"\xdb", b"\xdb\xdd").replace(b"\xc0", b"\xdb\xdc") + b"\xc0"


def next_packet(cabled):
    data = b""
    while (byte := cabled.read(1)) != b"\xc0" or not data:
        data += byte.strip(b"\xc0")
    return data.replace(b"\xdb\xdc", b"\xc0").replace(b"\xdb\xdd", b"\xdb")


@pytest.mark.parametrize("board, mtu", [("stm32f4discovery", 1500), ("stm32vldiscovery", 576)])
def test_an_stm32_answers_on_its_uart(board, mtu):
    with Namespace() as network, Cabled(network, board, image_of(board, "Pinged", suffix="elf"), serial=True) as cabled:
        cabled.expect("up")
        spoilers = b"", b"line noise", framed(ping_packet(noise(mtu - 27))), b"\xdb", framed(ping_packet(b"ab"))[:20]
        payloads = b"", b"\xc0\xdb\xdc\xdd" * 20, noise(mtu - 28), b"\xdb", b"\xc0"
        for spoiler, payload in zip(spoilers, payloads):
            cabled.cable.sendall(spoiler + framed(ping_packet(payload)))
            assert next_packet(cabled)[28:] == payload


def test_framing_and_the_link_in_the_manual():
    manual = (ROOT / "docs/links.md").read_text()
    sources = {"Modem.java": re.search(r"```java\n(import [^`]*class Modem [^`]*)```", manual)[1],
               "Lines.java": (ROOT / "tests/network/links/Lines.java").read_text()}
    result = barebean("run", "--board", "host", "-cp", compile_java(sources), "Lines", ping_packet(b"hello").hex())
    assert result.check().stdout.splitlines() == [
        "c0 1 db dc db dd dc dd c0", "500 packets survived", "the serial line has ended",
        "the MTU must be from 296 to 1500, not 295", "the MTU must be from 296 to 1500, not 1501",
        "3 addresses refused", "type 0: hello", "refused irq.5", "refused network"]
