"""The layout of hal/: no family includes another, and a chip's sources give each address once."""

import re
from collections import Counter

import pytest

from harness.command import ROOT, board_names, board_setting


def includes(name):
    """The project's headers that a file names, other than the generated board.h."""
    return re.findall(r'^#(?:include|define CHIP_\w+_HEADER) "(\w+/.*)"', (ROOT / name).read_text(), re.MULTILINE)


def family_of(name):
    return name.split("/")[2] if name.startswith("hal/chips/") else None


def test_a_family_includes_no_other():
    sources = [str(path.relative_to(ROOT)) for path in ROOT.glob("hal/**/*.[chS]")]
    assert [(name, header) for name in sources for header in includes(name)
            if family_of(header) not in (None, family_of(name))] == []


@pytest.mark.parametrize("board", board_names())
def test_each_address_is_given_once(board):
    chip = board_setting(board, "CHIP")
    shared = [*ROOT.glob(f"hal/chips/*/{chip}.h"), *ROOT.glob("hal/common/cortex/*"), *ROOT.glob("boot/*.[cS]")]
    names = {str(path.relative_to(ROOT)) for path in shared}
    for key in "SOURCES", "DRIVERS", "BOOT_BLOCK":
        names.update(board_setting(board, key).split())
    for name in (waiting := list(names)):
        waiting.extend(header for header in includes(name) if header.startswith("hal/") and header not in waiting)
    # The header that an STM32's two series share names each one's own.
    other_series = {"stm32f1": "/f4/", "stm32f4": "/f1/"}.get(chip, "no other")
    text = "".join((ROOT / name).read_text() for name in waiting if other_series not in name)
    addresses = Counter(re.findall(r"0x([45][0-9A-F]{7}|[DE]0[0-9A-F]{6})", text))
    assert len(addresses) > 10
    assert [address for address, count in addresses.items() if count > 1] == []
