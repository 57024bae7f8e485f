"""The drivers of the Stellaris's controller and the LAN9118: in QEMU, and against stricter models."""

import pytest

from harness import barebean
from harness.controller_models import Lan9118, Stellaris
from harness.link_peer import ARP, SIZES, WHO_HAS, Cabled, image_of, is_answer, ping_frame
from harness.namespace import Namespace

ADDRESS = bytes.fromhex("001ab6c4f281")
BOARDS = {Stellaris: "lm3s6965evb", Lan9118: "mps2-an385"}


def started(model, address=ADDRESS):
    controller = model(image_of(BOARDS[model], "Pinged"), address)
    controller.chip.run()
    assert controller.settle() == []
    controller.plug(True, full_duplex=True)
    assert is_announcement(controller.settle(), controller.address)
    return controller


def is_announcement(frames, address):
    return [frame[:14] for frame in frames] == [b"\xff" * 6 + address + ARP]


def check_pings(controller, *sizes):
    controller.arrive(WHO_HAS)
    assert len(controller.settle()) == 1
    for size in sizes:
        controller.arrive(ping_frame(controller.address, size))
        answer, = controller.settle()
        assert is_answer(answer, controller.address, size)


@pytest.mark.parametrize("model", BOARDS)
def test_a_driver_keeps_to_the_datasheet(model):
    controller = started(model)
    assert controller.address == ADDRESS and not controller.accepts(bytes.fromhex("001ab6c4f282"))
    check_pings(controller, *SIZES)

    # What is damaged or too long leaves the frames behind it whole.
    for size, is_damaged in (101, True), (1515, False), (1702, False):
        controller.arrive(ping_frame(ADDRESS, size), is_damaged)
        controller.arrive(ping_frame(ADDRESS, 63))
        answer, = controller.settle()
        assert is_answer(answer, ADDRESS, 63)

    # Of a burst that overruns the FIFO, the first are answered.
    for size in range(901, 921):
        controller.arrive(ping_frame(ADDRESS, size))
    answers = controller.settle()
    assert len(answers) == {Stellaris: 2, Lan9118: 11}[model]
    assert all(is_answer(answer, ADDRESS, size) for size, answer in enumerate(answers, 901))

    # A transmitter that stays busy costs the frame, and not the network's thread.
    controller.sending.start(10**9)
    controller.arrive(ping_frame(ADDRESS, 100))
    assert controller.settle() == []
    controller.sending.start(0)

    controller.plug(False)
    assert controller.settle() == []
    controller.plug(True, full_duplex=False)
    assert is_announcement(controller.settle(), ADDRESS)
    check_pings(controller, 100)


def test_the_stellaris_recovers_its_fifos_and_needs_no_stored_address():
    controller = started(Stellaris, b"\xff" * 6)
    assert controller.address[0] & 3 == 2
    controller.give_up_sending()
    check_pings(controller, 100)
    for length in 0, 19, 2049:
        controller.arrive(ping_frame(controller.address, 200))
        controller.frames[0][0] = length
        assert controller.settle() == []
        check_pings(controller, 100)


def test_the_lan9118_starts_again_after_an_error_with_the_address_that_it_made_up():
    controller = started(Lan9118, bytes.fromhex("ffffff0fffff"))
    address = controller.address
    assert address[0] & 3 == 2
    controller.incoming.append(0)
    controller.values[controller.INT_STS] |= 1 << 14
    controller.interrupt(controller.irq)
    controller.wait(2)
    assert is_announcement(controller.settle(), address)
    check_pings(controller, 100)


def check_in_qemu(board, image):
    with Namespace() as network, Cabled(network, board, image) as cabled:
        cabled.expect("up")
        assert cabled.find() == bytes.fromhex("525400123456")
        for size in SIZES:
            cabled.ping(size)
        cabled.send(ping_frame(cabled.address, 1900))
        cabled.ping(100, 1514, 61, 1513)


@pytest.mark.parametrize("board, driver", [("lm3s6965evb", b"/Stellaris"), ("mps2-an385", b"/Lan9118")])
def test_a_board_answers_in_qemu_and_holds_no_other_driver(board, driver):
    image = image_of(board, "Pinged")
    check_in_qemu(board, image)
    drivers = b"/Stellaris", b"/Lan9118", b"/W5500", b"/Slip"
    assert [name for name in drivers if name in image.read_bytes()] == [driver]


def test_a_waiting_driver_lets_the_program_end():
    image = image_of("mps2-an385", "Pinged")
    assert barebean("run", "--board", "mps2-an385", image, stdin="q").check().stdout == "up\ndone\n"


@pytest.mark.soak
@pytest.mark.parametrize("options", [(), ("--linked",), ("--sealed",), ("--aot",),
                                     ("--linked", "--aot=barebean.internal.net.Controller")], ids=" ".join)
@pytest.mark.parametrize("board", ["lm3s6965evb", "mps2-an385", "mps2-an386", "mps2-an500", "mps2-an505"])
def test_every_board_and_kind_of_image(board, options):
    check_in_qemu(board, image_of(board, "Pinged", options, "elf"))


@pytest.mark.parametrize("lines, message", [
    ("NETWORK = wifi", "board.mk:2: NETWORK is 'wifi', and must be one of: none, lan9118,"),
    ("NETWORK = lan9118", "board.mk:2: the description needs a value for NETWORK_BASE"),
    ("NETWORK = lan9118\nNETWORK_IRQ = 6\nNETWORK_BASE = 0x60000002", "board.mk:4: NETWORK_BASE is 0x60000002"),
    ("NETWORK = stellaris", "board.mk:2: only an lm3s has"),
])
def test_a_wrong_description_is_refused(lines, message, tmp_path):
    (tmp_path / "board.mk").write_text(f"EXTENDS = stm32f4discovery\n{lines}\n")
    result = barebean("boards", "--board", tmp_path)
    assert result.status != 0 and message in result.stderr
