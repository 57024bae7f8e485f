"""What the linker's own passes leave out. tests/programs/optimized checks that the results stay right."""

import re

from harness import barebean, compile_java
from harness.command import ROOT

PROGRAMS = ROOT / "tests/programs/optimized"


def calls_by_method(name, pattern, *options):
    listing = barebean("disassemble", f"--aot={name}", "--method", f"{name}#{pattern}", *options,
                       "-cp", compile_java(PROGRAMS / f"{name}.java"), name).check().stdout
    bodies = re.findall(rf"(?m)^\s+java_{name}_(\w+)_\d+: \d+ bytes of Thumb.*\n((?:.+\n)+)", listing)
    return {method: re.findall(r"(?m)^\s+\w+:\s+blx?\s+(.*)", body) for method, body in bodies}


def test_objects_that_do_not_escape_are_not_made():
    calls = calls_by_method("Escapes", "*")
    makers = {method for method, targets in calls.items() if re.search("compiled_new|valueOf", " ".join(targets))}
    free = {method for method in calls if method.startswith("free")}
    assert len(free) == 10 and not free & makers
    assert {"chained", "identities"} <= makers


def test_an_array_with_stores_past_its_end_is_not_copied():
    """A copy at the return would repeat those stores after their checks, into memory that is not the array's."""
    assert calls_by_method("Offsets", "madeLate") == {"madeLate": ["compiled_new_array"] + ["compiled_throw_index"] * 3}


def test_roots_of_floats_need_no_doubles():
    assert calls_by_method("Roots", "length", "--board", "mps2-an386") == {"length": []}
