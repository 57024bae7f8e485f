"""Each program under tests/programs prints on Barebean what it prints on OpenJDK."""

import pytest

from harness.configurations import chosen_configurations, default_configurations, difference, run_program
from harness.jdk import compile_all
from harness.programs import all_programs


def pytest_generate_tests(metafunc):
    names, board = metafunc.config.getoption("config"), metafunc.config.getoption("board")
    metafunc.parametrize("program, setup", [
        pytest.param(program, setup, id=f"{program.name}-{setup.label}")
        for program in all_programs()
        for setup in (chosen_configurations(program, names, board) if names else default_configurations(program))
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
