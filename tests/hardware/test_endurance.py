"""A long run in virtual time: nothing leaks, drifts or gets lost. `make soak-board` runs the longest."""

from pathlib import Path

import pytest

from harness import barebean, compile_java

HERE = Path(__file__).parent

# A collection may delay a listener. A clock that is off by one part in a thousand million passes this in a day.
LONGEST_DELAY_NANOS = 50_000


@pytest.mark.parametrize("reports, seconds", [(4, 70), pytest.param(25, 3600, marks=pytest.mark.soak)])
def test_endurance(tmp_path, reports, seconds):
    (tmp_path / "a.scenario").write_text("attach tmp105\nset tmp105 temperature 21.5")
    result = barebean("run", "--board", "lm3s6965evb", "--sealed", "--count", "--scenario", tmp_path / "a.scenario",
                      "-cp", compile_java(*sorted(HERE.glob("*.java"))), "Endurance", reports, seconds, timeout=3600)
    print(result.stdout)
    lines = [{name: int(value) for name, value in (word.split("=") for word in line.split())}
             for line in result.check().stdout.splitlines()]
    assert len(lines) == reports and result.stderr == ""
    for index, line in enumerate(lines, 1):
        elapsed = index * seconds
        assert line.pop("drift") < LONGEST_DELAY_NANOS
        assert line == {"interrupts": elapsed, "edges": 4 * elapsed, "produced": elapsed * 10 // 7,
                        "consumed": elapsed * 10 // 7, "chores": elapsed // 10, "faults": 0, "lost": 0,
                        "heap": lines[0]["heap"]}
