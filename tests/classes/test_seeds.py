"""The seeded comparisons of the class library again, with other seeds and many more cases."""

import pytest

from harness.configurations import configuration, difference, run_program
from harness.programs import PROGRAMS, Program

CASES = {
    "io/Charsets": 300, "io/Deflating": 200, "lang/Formats": 5000, "lang/Functions": 3000, "lang/Numbers": 600,
    "lang/Strings": 800, "math/RandomDecimals": 1500, "math/RandomIntegers": 600, "regex/RandomPatterns": 4000,
    "utilities/Dates": 600, "utilities/NumberFormats": 200, "utilities/Times": 600,
}


@pytest.mark.soak
@pytest.mark.parametrize("seed", [2, 3])
@pytest.mark.parametrize("name", CASES)
def test_more_seeds(name, seed):
    program = Program(PROGRAMS / f"{name}.java")
    program.directives["args"] = [f"{seed} {CASES[name]}"]
    report = difference(program, run_program(program, configuration(program, "open", "mps2-an385")))
    assert not report, report
