"""The stack against peers that are written in Java and run on the board, so that hours pass in virtual time."""

from pathlib import Path

import pytest

from harness import barebean, compile_java

FOLDER = Path(__file__).parent / "stack"


@pytest.fixture(scope="module")
def classes():
    return compile_java(*FOLDER.glob("*.java"))


def printed(classes, *program, engine="--sealed", board="mps2-an385"):
    result = barebean("run", "--board", board, "--count", engine, "-cp", classes, *program).check()
    assert result.stderr == ""
    return result.stdout


@pytest.mark.parametrize("program", ["TcpRules", "Services"])
def test_the_packets_and_their_times_are_those_of_the_standards(classes, program):
    assert printed(classes, program) == (FOLDER / f"{program}.txt").read_text()


def test_a_flood_and_a_busy_program_do_not_starve_each_other(classes):
    assert printed(classes, "Fairness") == "the program runs\nthe network runs\n"


@pytest.mark.parametrize("first, last", [(1, 20), pytest.param(21, 2000, marks=pytest.mark.soak)])
def test_tcp_loses_no_byte_on_a_faulty_link(classes, first, last):
    assert printed(classes, "Mirror", first, last, engine="--aot").splitlines() == [
        *(f"seed {seed} lost nothing" for seed in range(first, last + 1)), "starts of the link: 1"]


@pytest.mark.parametrize("first, last", [(100, 250), pytest.param(251, 5000, marks=pytest.mark.soak)])
def test_a_full_heap_loses_no_byte_and_leaves_nothing_stuck(classes, first, last):
    assert printed(classes, "-Xmx48k", "Famine", first, last).splitlines() == [
        "conversations that had to be whole: most", "the heap is level"]


def test_the_stack_has_no_initializer_that_a_full_heap_could_break(classes):
    code = barebean("disassemble", "--board", "mps2-an385", "--sealed", "--method", "barebean.internal.net.*", "-cp",
                    classes, "Services").check().stdout
    assert "Dhcp.tick" in code and "<clinit>" not in code


def test_a_link_that_cannot_be_made_is_tried_again_by_one_thread(classes):
    assert printed(classes, "Latecomer", board="stm32f4discovery").splitlines() == [
        "Network is unreachable: cannot open UART on TX and RX: pin PA2 is in use by GPIO", "new threads: 2",
        "Network is unreachable: no DHCP server answers; check the cable, or call Network.setAddress"]


@pytest.mark.parametrize("seed, rounds", [(1, 100), *(pytest.param(seed, 5000, marks=pytest.mark.soak)
                                                      for seed in range(2, 6))])
def test_malformed_packets_leave_the_board_serving_and_its_heap_level(classes, seed, rounds):
    assert printed(classes, "Fuzz", seed, rounds, engine="--aot").splitlines() == [
        "before: 10.0.0.17 64; 16", "after: 10.0.0.17 64; 16", "starts of the link: 1; the heap is level"]
