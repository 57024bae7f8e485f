"""A CPU fault in compiled code shows the Java stack."""

import re

import pytest

from harness import barebean, compile_java

PROGRAM = """
import barebean.Registers;

class Faulting {
    static int read(int address, int depth) {
        return depth > 0 ? read(address, depth - 1) + read(address, depth - 2) : Registers.at(address, 4).read(0);
    }

    public static void main(String[] args) {
        for (int address : new int[] {0x20000000, 0x70000000}) {
            System.out.println(read(address, 6) != 12345);
        }
    }
}
"""


@pytest.mark.parametrize("engine", ["--aot=**", "-Xcomp"])
def test_the_trace_names_the_method_and_its_callers(engine):
    classes = compile_java({"Faulting.java": PROGRAM})
    result = barebean("run", "--board", "mps2-an385", engine, "-cp", classes, "Faulting")
    assert (result.status, result.stdout) == (134, "true\n") and "CPU fault: bus error" in result.stderr
    frames = re.findall(r"at (Faulting\.\w+)\(Faulting.java:(\d+)", result.stderr)
    assert len(frames) > 3 and set(frames[:-1]) == {("Faulting.read", "6")} and frames[-1] == ("Faulting.main", "11")
