"""What the linker infers of a whole program holds, and takes checks out of the machine code."""

import re

import pytest

from harness import barebean
from harness.configurations import configuration, difference, run_program
from harness.programs import PROGRAMS, Program


@pytest.mark.parametrize("name, engine", [("Inferred", "aot"), ("Inferred", "linked-aot"), ("Unseen", "aot"),
                                          ("StartedEarly", "aot")])
def test_no_program_refutes_it(name, engine):
    program = Program(PROGRAMS / "optimized" / f"{name}.java")
    assert difference(program, run_program(program, configuration(program, engine, "mps2-an385"))) == ""


def test_what_is_sure_is_not_checked():
    arguments = Program(PROGRAMS / "optimized" / "Inferred.java").barebean_arguments()
    listing = barebean("disassemble", "--aot=Inferred$Sure#sure*", "--method", "Inferred$Sure#sure*", *arguments)
    units = re.findall(r"(?m)^  java_\w+: .*\n((?:.+\n)+)", listing.check().stdout)
    assert len(units) == 3
    assert [unit for unit in units if re.search(r"\t(cmp|cbn?z|blx?)\b", unit)] == []
