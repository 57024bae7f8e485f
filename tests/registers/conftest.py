import pytest

from harness.registers import Chip


@pytest.fixture
def start(tmp_path):
    """Makes the test's chip, and afterwards checks that no driver touched a block without a clock."""
    chips = []

    def start(board):
        chips.append(Chip(board, tmp_path))
        return chips[0]
    yield start
    assert [chip.faults for chip in chips] == [[]]
