"""Start-up, faults, interrupts and floating point, under each board's emulator."""

import random
import re
import struct

import pytest

from harness.command import board_setting, run
from harness.hal_check import CHIPS, EMULATED, HOSTS, check, figures, image, raw

WITH_MPU = [board for board in CHIPS if board_setting(board, "CHIP") in ("mps2", "an505", "lm3s", "stm32f4")]


@pytest.mark.parametrize("board", EMULATED + HOSTS)
def test_start_up(board, tmp_path):
    archive = tmp_path / "café, with a comma.bin"
    archive.write_bytes(b"\x2a")
    is_open = "open" in board_setting(board, "IMAGES")
    seen = figures(check(board, "b", *(["--archive", archive] if is_open else [])).check())
    expected = {"initialized": 1234567, "zeroed": 0, "still_zeroed": 0, "overflow_sets_errno": 1, "floating": 1000}
    assert {name: seen[name] for name in expected} == expected
    assert seen.get("archive_byte") == (42 if is_open else None)
    assert seen["heap_size"] > 6000
    assert (seen["method_area_size"] > 0) == is_open


@pytest.mark.parametrize("board", CHIPS)
def test_fault_reports_the_registers_and_calls_the_vm(board):
    result = check(board, "fu")
    assert result.status == 134, result
    cause = "hard fault" if board_setting(board, "CORE") == "m0" else "undefined instruction"
    assert f"CPU fault: {cause}\n" in result.stderr
    registers = {name: int(value, 16) for name, value in re.findall(r"(\w+)=([0-9a-f]{8})", result.stderr)}
    assert (registers["r2"], registers["r4"], registers["r11"]) == (2, 44, 111)
    where = run("arm-none-eabi-addr2line", "-f", "-e", image(board), hex(registers["pc"]))
    assert where.stdout.startswith("check_fault\n")
    assert figures(result) == {"r4": 44, "r11": 111}


@pytest.mark.parametrize("board", WITH_MPU)
def test_flash_is_protected_until_a_driver_lifts_that(board):
    result = check(board, "fw")
    assert result.status == 134 and "CPU fault: write to protected memory at 0x" in result.stderr, result
    assert check(board, "fp").check().stdout.endswith("survived\n")


@pytest.mark.parametrize("board", WITH_MPU + ["stm32vldiscovery"])
def test_stack_overflow_is_named(board):
    result = check(board, "fs")
    assert result.status == 134 and "CPU fault: C stack overflow\n" in result.stderr, result


def test_stack_overflow_ends_the_run_with_no_mpu():
    result = check("microbit", "fs")
    assert result.status != 0 and "C stack overflow" in result.stderr, result


def test_a_sanitizer_report_reaches_the_user():
    result = check("host-checked", "fx")
    assert result.status == 125 and "index 120 out of bounds" in result.stderr, result


@pytest.mark.parametrize("board", CHIPS + ["host-checked"])
def test_interrupts(board):
    assert figures(check(board, "i").check()) == {
        "attached": 1, "attached_twice": 0, "attached_past_the_last": 0, "signalled": 1, "first": 1, "second": 2}


def double_pairs():
    """Mostly the case that libgcc misrounds: exponents 33 apart, and a result just below a power of two."""
    generator = random.Random(1)
    pairs = [(0x3FF000000003008F, 0x3DED1D0265B1570E), (0x7FF << 52, 0x7DE << 52), (34 << 52, 0), (33 << 52, 1)]
    for _ in range(700):
        exponent = generator.choice([33, 34, 35, 1023, 2046, generator.randrange(36, 2046)])
        gap = min(exponent, generator.choice([33, 33, 33, 34, 32, generator.randrange(60)]))
        large = exponent << 52 | generator.getrandbits(generator.choice([1, 18, 19, 52]))
        small = (exponent - gap) << 52 | generator.getrandbits(52) & -(1 << generator.choice([0, 0, 31, 32]))
        pairs.append(generator.sample([bits | generator.getrandbits(1) << 63 for bits in (large, small)], 2))
    return b"".join(struct.pack("<QQ", *pair) for pair in pairs)


@pytest.mark.parametrize("board", ["microbit", "mps2-an385", "mps2-an386", "mps2-an500", "mps2-an505", "host"])
def test_double_addition_rounds_correctly(board):
    pairs = double_pairs()
    output = raw(check(board, b"d" + pairs).check().stdout.removeprefix("ready\n"))
    expected = [((a + b).hex(), (a - b).hex()) for a, b in struct.iter_unpack("<dd", pairs)]
    assert [(total.hex(), difference.hex()) for total, difference in struct.iter_unpack("<dd", output)] == expected
