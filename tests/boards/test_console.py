"""The console: over the link, and as plain bytes with no host that asks for it."""

import random
import subprocess

import pytest

from harness.command import TIME_LIMIT, board_setting, run
from harness.hal_check import RP2040JS, CHIPS, HOSTS, check, image, raw


@pytest.mark.parametrize("board", CHIPS + HOSTS)
def test_binary_input_is_echoed_whole(board):
    data = bytes(range(256)) + b"\xff\xff\xff\x05\xff\x04" + random.Random(1).randbytes(5000) + b"\xff"
    result = check(board, b"e" + data).check()
    assert raw(result.stdout) == b"ready\n" + data
    assert raw(result.stderr).endswith(data[::100])


@pytest.mark.parametrize("board", ["mps2-an385", "host"])
@pytest.mark.parametrize("status", [0, 1, 255])
def test_streams_and_status(board, status):
    result = check(board, bytes([ord("s"), status]))
    assert (raw(result.stdout), result.stderr, result.status) == (b"ready\nout\xffout\n", "err", status)


@pytest.mark.parametrize("board", CHIPS + ["host"])
def test_the_link_survives_a_reset(board):
    assert check(board, "r").check().stdout == "ready\nready\n"


def plain_command(board, *options):
    if board == "pico":
        emulator = ["node", RP2040JS, f"--image={image(board)}"]
    else:
        emulator = ["qemu-system-arm", "-M", board_setting(board, "QEMU_MACHINE"), "-nic", "none", "-display", "none",
                    "-monitor", "none", "-serial", "stdio", "-kernel", image(board)]
    return ["timeout", str(TIME_LIMIT), *emulator, *options]


def converse(command, typed, answer_length):
    """Types once the board is up, and returns the process with its answer."""
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    assert process.stdout.readline() == b"ready\n"
    process.stdin.write(typed)
    process.stdin.flush()
    return process, process.stdout.read(answer_length)


@pytest.mark.parametrize("board", CHIPS)
def test_with_no_debugger_bytes_are_plain(board):
    process, answer = converse(plain_command(board), b"s\x07", 11)
    with process:
        process.terminate()
    assert answer == b"out\xfferrout\n"


def test_plain_semihosting_gets_the_status_and_no_messages():
    process, answer = converse(plain_command("lm3s6965evb", "-semihosting"), b"s\x07", -1)
    with process:
        assert (answer, process.wait()) == (b"out\xfferrout\n", 7)


def test_the_host_port_by_itself():
    result = run(image("host"), "/dev/zero", stdin=b"s\x07")
    assert (raw(result.stdout), result.stderr, result.status) == (b"ready\nout\xffout\n", "err", 7)
    assert "heap_size=65536\n" in run(image("host"), "--heap", "64K", "/dev/zero", stdin="b").stdout
    assert "heap_size=8000\n" in run(image("host"), "/dev/zero", stdin="b", env={"BAREBEAN_HEAP": "8000"}).stdout
    assert "'big' is not a size" in run(image("host"), "--heap", "big", "/dev/zero").stderr
    assert "absent: No such file" in run(image("host"), "absent").stderr
