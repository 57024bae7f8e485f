from pathlib import Path

import pytest

from harness import barebean, compile_java

HERE = Path(__file__).parent


@pytest.fixture
def drive(tmp_path):
    def drive(program, *arguments, board="lm3s6965evb", scenario=None, options=("--sealed", "--count")):
        """Runs one of this folder's programs in tmp_path, and returns its result."""
        if scenario is not None:
            (tmp_path / "a.scenario").write_text(scenario)
            options = [*options, "--scenario", "a.scenario"]
        classes = compile_java(*sorted(HERE.glob("*.java")))
        return barebean("run", "--board", board, *options, "-cp", classes, program, *arguments, cwd=tmp_path).check()
    return drive
