"""Each format check, verifier rule, linking error and instruction, on assembled classes and beside OpenJDK."""

import pytest

from harness.case_files import all_cases
from harness.cases import ENGINES, make_cases_jar, outcomes_on_barebean, outcomes_on_openjdk


def problems(case, theirs, ours):
    if theirs.ending != case.openjdk_ending:
        yield f"{case.title}: OpenJDK gives {theirs}"
    if ours.ending != case.ending or case.message not in ours.message:
        yield f"{case.title}: Barebean gives {ours}"
    elif case.ending == case.openjdk_ending and ours.output != theirs.output:
        yield f"{case.title}: Barebean prints {ours.output.split()}, and OpenJDK {theirs.output.split()}"


def compare(folder, cases, *options):
    files = {name: data for case in cases for name, data in case.files.items()}
    jar = make_cases_jar(folder / "cases.jar", [case.name for case in cases], files)
    theirs, ours = outcomes_on_openjdk(jar), outcomes_on_barebean(jar, *options)
    found = [problem for case in cases for problem in problems(case, theirs[case.name], ours[case.name])]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("options", ENGINES)
def test_cases(tmp_path, options):
    compare(tmp_path, all_cases(), *options.split())
