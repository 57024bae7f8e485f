"""The W5500's driver on the pico, against the model in qemu/rp2040js."""

import os

import pytest

from harness import barebean, compile_java
from harness.link_peer import ARP, IPV4, SIZES, Cabled, image_of, is_answer, ping_frame
from harness.namespace import Namespace


@pytest.fixture(scope="module")
def network():
    with Namespace() as namespace:
        yield namespace


def await_announcement(pico):
    """The stack sends one whenever the link has started, or found its cable."""
    while pico.receive(ARP)[28:42] != bytes([10, 0, 0, 2, *bytes(6), 10, 0, 0, 2]):
        pass


def await_state(pico, words):
    while True:
        pico.write(b"?")
        if words in pico.expect(r"state: (.*)\n"):
            return


def test_frames_pass_and_the_address_is_the_boards_own(network):
    addresses = []
    for _ in range(2):
        with Cabled(network, "pico", image_of("pico", "Pinged")) as pico:
            pico.expect("up")
            addresses.append(pico.find())
            if len(addresses) == 1:
                # These pass the ends of both buffers, and of the pointers' range.
                pico.ping(*SIZES)
                pico.ping(*[1514] * 7)
                pico.write(b"r")
                pico.expect("up")
                assert pico.find() == addresses[0]
    assert addresses[0] != addresses[1] and addresses[0][0] & 3 == 2


def test_it_recovers_by_itself(network):
    """Counting makes the board's waits take no time."""
    with Cabled(network, "pico", image_of("pico", "Pinged"), "--count") as pico:
        pico.expect("up")
        pico.find()
        pico.set("present", 0)
        await_state(pico, "no W5500 answers at SPI on SCK and output ETH_CS; check its wiring")
        pico.set("present", 1)
        pico.send_until_answered(300)
        for size, fault in enumerate([("reset", 1), ("skew", 1), ("skew", 77), ("skew", 30000), ("skew", -9),
                                      ("jammed", 1)], 100):
            pico.set(*fault)
            pico.send_until_answered(size)

        pico.set("carrier", 0)
        pico.pass_seconds(3)
        pico.drain()
        pico.set("carrier", 1)
        await_announcement(pico)


def test_it_shares_its_bus_with_a_card_and_needs_no_interrupt(network, tmp_path):
    card = tmp_path / "card.img"
    card.write_bytes(b"")
    os.truncate(card, 1 << 20)
    image = image_of("pico", "Sharing")
    with Cabled(network, "pico", image, f"--sdcard=card,18,19,16,17,{card}", wiring=",13,-1") as pico:
        pico.expect("raise the pin")
        pico.order("set_irq_in - - 2 1")
        assert pico.expect(r"waits: (.*?)\r?\n") == \
            "false true true IN_USE input GP2 is closed; false true IN_USE UNSUPPORTED; still interrupted"
        pico.expect("up")
        assert pico.find() == bytes.fromhex("02abcdef0102")
        for size in SIZES[:6]:
            pico.send(ping_frame(pico.address, size))
            assert is_answer(pico.receive(IPV4), pico.address, size)
        pico.write(b"q")
        written = int(pico.expect(r"(\d+) blocks are right"))
    assert written > 1 and card.read_bytes()[:512] == bytes(i * 7 & 255 for i in range(512))


@pytest.mark.soak
@pytest.mark.parametrize("options", [(), ("--linked",)], ids=" ".join)
def test_in_open_firmware(network, options):
    with Cabled(network, "pico", image_of("pico", "Pinged", options, "elf")) as pico:
        pico.expect("up")
        pico.find()
        pico.ping(*SIZES)


@pytest.mark.soak
@pytest.mark.parametrize("lines, message", [
    ("NETWORK = w5500\nPINS += ETH_CS=PB0", "no W5500 answers at SPI on SCK and output ETH_CS"),
    ("NETWORK = w5500", 'has no pin "ETH_CS"'),
    ("NETWORK = none", "this board has no link of its own"),
])
def test_a_users_board_chooses_its_link(lines, message, tmp_path):
    (tmp_path / "board.mk").write_text(f"EXTENDS = stm32f4discovery\n{lines}\n")
    classes = compile_java({"Up.java": """class Up { public static void main(String[] a) throws Exception {
        new java.net.Socket("10.0.0.1", 7).close(); } }"""})
    result = barebean("run", "--board", tmp_path, "--sealed", "-cp", classes, "Up",
                      env={"XDG_CACHE_HOME": str(tmp_path / "cache")})
    assert message in result.stderr
