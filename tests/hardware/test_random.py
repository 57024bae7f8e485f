"""Unseeded generators, from run to run and from reset to reset. tests/registers has the real chips' sources."""

import subprocess
import uuid
from pathlib import Path

import pytest

from harness import barebean, board_setting, compile_java

GENERATORS = ["UUID", "Random", "Math", "ThreadLocalRandom", "SplittableRandom", "shuffle", "SecureRandom"]


def build(folder, board, *options):
    classes = compile_java(*sorted(Path(__file__).parent.glob("*.java")))
    barebean("build", "--board", board, *options, "-o", folder / "a.elf", "-cp", classes, "Dice", "reset").check()
    return folder / "a.elf"


def values_of(name, lines):
    return [line.partition(" ")[2] for line in lines if line.startswith(f"{name} ")]


@pytest.mark.parametrize("board, options", [
    ("lm3s6965evb", ["--sealed"]), ("microbit", ["--sealed"]), ("stm32vldiscovery", ["--sealed"]),
    ("netduinoplus2", []), ("mps2-an505", []), ("pico", ["--sealed"])])
def test_one_image_differs_at_each_start_and_counts_the_same(tmp_path, board, options):
    image = build(tmp_path, board, *options)
    runs = [barebean("run", "--count", image).check().stdout.splitlines() for _ in range(2)]
    assert {name: len(set(values_of(name, sum(runs, [])))) for name in GENERATORS} == dict.fromkeys(GENERATORS, 4)
    assert values_of("nanos", runs[0])[0] == values_of("nanos", runs[1])[0]


def test_the_host_port_differs_at_each_start(drive):
    lines = sum((drive("Dice", board="host", options=[]).stdout.splitlines() for _ in range(2)), [])
    assert {name: len(set(values_of(name, lines))) for name in GENERATORS} == dict.fromkeys(GENERATORS, 2)


@pytest.mark.parametrize("board, refusal", [
    ("lm3s6965evb", "UNSUPPORTED"), ("stm32vldiscovery", "UNSUPPORTED"), ("netduinoplus2", "TIMEOUT")])
def test_with_no_host_and_no_noise_a_reset_still_differs_and_keys_are_refused(tmp_path, board, refusal):
    command = ["timeout", "60", "qemu-system-arm", "-M", board_setting(board, "QEMU_MACHINE"), "-nodefaults", "-nic",
               "none", "-display", "none", "-serial", "stdio", "-icount", "shift=0,sleep=off", "-device",
               f"loader,file={build(tmp_path, board, '--sealed').name}"]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as qemu:
        lines = [qemu.stdout.readline().strip() for _ in range(2 * (len(GENERATORS) + 1))]
        qemu.terminate()
    assert [len(set(values_of(name, lines))) for name in GENERATORS[:-1]] == [2] * 6, lines
    assert values_of("SecureRandom", lines) == [refusal] * 2


@pytest.mark.parametrize("board", ["mps2-an385", "host"])
def test_all_122_bits_of_a_uuid_vary_freely(drive, board):
    first, *others = map(uuid.UUID, drive("Identifiers", board=board, options=[]).stdout.split())
    assert {(other.version, other.variant) for other in others} == {(4, uuid.RFC_4122)}
    basis = []
    for other in others:
        difference = other.int ^ first.int
        for vector in basis:
            difference = min(difference, difference ^ vector)
        basis += [difference] if difference else []
    assert len(basis) == 122


def test_a_program_without_randomness_holds_none_of_it(tmp_path):
    classes = compile_java({"Hi.java": "class Hi { public static void main(String[] a) { System.out.print(1); } }"})
    barebean("build", "--board", "microbit", "--sealed", "-o", tmp_path / "hi.elf", "-cp", classes, "Hi").check()
    symbols = [subprocess.check_output(["arm-none-eabi-nm", image], text=True)
               for image in (tmp_path / "hi.elf", build(tmp_path, "microbit", "--sealed"))]
    assert ["seed_" in text for text in symbols] == [False, True]
