"""The clock and the alarm. With --count an instruction is a nanosecond, so these figures repeat exactly."""

import time

import pytest

from harness.hal_check import CHIPS, check, figures


@pytest.mark.parametrize("board", CHIPS)
def test_counted_time(board):
    seen = figures(check(board, "c", "--count").check())
    tick = 1000 if board == "pico" else 63
    assert -tick <= seen["million_instructions"] - 1_000_000 <= 150 + tick
    assert 1_000_000 <= seen["million_with_alarms"] <= 1_030_000
    assert seen["backwards"] == 0 and seen["nanos_a_read"] > 0
    assert 0 <= seen["least_late"] <= seen["most_late"] <= 2500
    assert [seen[name] for name in ("past_rings", "postponed_rings")] == [1, 1]
    assert [seen[name] for name in ("cancelled_rings", "postponed_rings_early", "rings_twice")] == [0, 0, 0]


@pytest.mark.parametrize("board", CHIPS)
def test_a_sleep_past_every_wrap(board):
    seen = figures(check(board, "l", "--count").check())
    assert 0 <= seen["late"] <= 2500
    assert abs(seen.get("drift", 0)) <= 500


@pytest.mark.parametrize("board", CHIPS + ["host-checked"])
def test_real_time_is_never_early(board):
    start = time.monotonic()
    seen = figures(check(board, "t").check())
    assert time.monotonic() - start >= 0.75
    assert seen["backwards"] == 0 and seen["least_late"] >= 0 and seen["late"] >= 0
