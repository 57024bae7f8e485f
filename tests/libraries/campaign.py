"""More of Debian's Java libraries, unmodified, against OpenJDK. `make test-libraries` installs and runs them."""

from pathlib import Path

import pytest

from harness.configurations import chosen_configurations, difference, run_program
from harness.programs import Program

PROGRAMS = [Program(path) for path in sorted(Path(__file__).parent.glob("*.java"))]
CONFIGURATIONS = ["open", "linked", "sealed", "compiled", "aot", "estimated"]


@pytest.mark.parametrize("program, setup", [
    pytest.param(program, setup, id=f"{program.main}-{setup.name}")
    for program in PROGRAMS for setup in chosen_configurations(program, CONFIGURATIONS, "mps2-an385")
])
def test_library(program, setup):
    report = difference(program, run_program(program, setup))
    assert not report, report
    assert not program.compilation.messages
