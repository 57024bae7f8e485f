"""The translator on random bytecode, beside OpenJDK."""

import pytest

from harness.cases import ENGINES, make_cases_jar, outcomes_on_barebean, outcomes_on_openjdk
from harness.random_code import random_case


@pytest.mark.parametrize("options", ENGINES)
@pytest.mark.parametrize("first", [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(150, 3000, 150))])
def test_random_code(tmp_path, first, options):
    names = {f"Seed{seed}": seed for seed in range(first, first + 150)}
    files = {file: data for name, seed in names.items() for file, data in random_case(name, seed).items()}
    jar = make_cases_jar(tmp_path / "cases.jar", list(names), files)
    theirs, ours = outcomes_on_openjdk(jar), outcomes_on_barebean(jar, *options.split())
    assert {outcome.ending for outcome in theirs.values()} == {"ok"}
    assert [name for name in names if ours[name] != theirs[name]] == []
