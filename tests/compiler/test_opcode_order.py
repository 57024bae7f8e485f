"""A change to the list of instructions that would break code elsewhere does not compile."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FOLDER = Path("vm/model/code")
ADD = "X(ADD, binary(d, s, s), PLAIN)"
DUMMY = "X(DUMMY, none(), PLAIN)"


def complaints_after(tmp_path, header, old, new):
    shutil.copytree(ROOT / FOLDER, tmp_path / FOLDER)
    changed = tmp_path / FOLDER / header
    text = changed.read_text(encoding="utf-8")
    assert text.count(old) == 1
    changed.write_text(text.replace(old, new), encoding="utf-8")
    sources = [tmp_path / FOLDER / name for name in ("instructions.c", "variants.c")]
    done = subprocess.run(["gcc", "-fsyntax-only", "-DSERVES_EVERY_CORE", "-I", tmp_path, "-I", ROOT, *sources],
                          capture_output=True, encoding="utf-8")
    return [line for line in done.stderr.splitlines() if "error:" in line]


@pytest.mark.parametrize("header, old, new, complaint", [
    ("instructions.h", ADD, f"{ADD} {DUMMY}", "OPS_SUM"),
    ("instructions.h", "X(IF_EQ,", f"{DUMMY} X(IF_EQ,", "OPS_BRANCH"),
    ("instructions.h", "X(LOAD_LONG, element(D)", "X(LOAD_LONG, element(F)", "one layout"),
    ("instructions.h", "OPERAND(K, type) OPERAND(s, object)", "OPERAND(s, object) OPERAND(K, type)", "must come first"),
    ("variant_lists.h", "VARIANTS_NEAR(X, IF_EQ)", "VARIANTS_NEAR(X, IF_LT)", "order"),
    ("instructions.h", ADD, " ".join([*(f"X(DUMMY_{i}, none(), PLAIN)" for i in range(99)), ADD]), "one byte"),
], ids=["within a family", "between joined families", "a wider operand", "a moved operand", "variants", "too many"])
def test_a_breaking_change_is_refused(tmp_path, header, old, new, complaint):
    assert any(complaint in line for line in complaints_after(tmp_path, header, old, new))


def test_an_opcode_between_families_breaks_nothing(tmp_path):
    assert complaints_after(tmp_path, "instructions.h", ADD, f"{DUMMY} {ADD}") == []
