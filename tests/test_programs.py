"""Each program under tests/programs prints on Barebean what it prints on OpenJDK."""

import pytest

from harness.configurations import (chosen_configurations, default_configurations, difference, run_program,
                                    thumb_1_configurations)
from harness.jdk import compile_all
from harness.programs import all_programs

QUICK_IN_THUMB_1 = {("language/Reach", "compiled"), ("language/Dispatch", "linked-aot")}


def pytest_generate_tests(metafunc):
    names, board = metafunc.config.getoption("config"), metafunc.config.getoption("board")
    cases = {}
    for program in all_programs():
        for setup in [] if names else thumb_1_configurations(program):
            cases[f"{program.name}-{setup.label}"] = program, setup, (program.name, setup.name) not in QUICK_IN_THUMB_1
        for setup in chosen_configurations(program, names, board) if names else default_configurations(program):
            cases[f"{program.name}-{setup.label}"] = program, setup, False
    metafunc.parametrize("program, setup", [
        pytest.param(program, setup, id=label, marks=[pytest.mark.soak] if is_slow else [])
        for label, (program, setup, is_slow) in cases.items()
    ])


@pytest.fixture(scope="session", autouse=True)
def compile_selected_programs(request):
    items = [item for item in request.session.items if item.function is test_program]
    compile_all(list({item.callspec.params["program"].name: item.callspec.params["program"].compilation
                      for item in items}.values()))


def test_program(program, setup):
    report = difference(program, run_program(program, setup))
    if report:
        pytest.fail(report, pytrace=False)
