"""A native that is marked as a leaf cannot leave an action pending or look at the Java stack."""

import re

import pytest

from harness import BUILD, ROOT
from linker.stack.depth import CallGraph
from linker.stack.firmware import Firmware, tool


def marked(remark):
    return set(re.findall(rf"(native_\w+)\(.*; /\* {remark}\. \*/", (BUILD / "obj/generated/natives.h").read_text()))


def test_the_linker_reads_every_annotation():
    library = "".join(path.read_text() for path in (ROOT / "classes").rglob("*.java"))
    assert len(marked("A leaf")) == library.count("@Leaf\n")
    assert len(marked("A leaf that writes")) == library.count("@Leaf(writes = true)\n")
    assert len(marked("Brief")) == library.count("@Brief\n")
    assert len(marked("Brief, and writes")) == library.count("@Brief(writes = true)\n")
    assert "native_java_lang_String_equals" in marked("A leaf")
    assert "native_java_util_Copies_head" in marked("A leaf that writes")


@pytest.mark.parametrize("board", ["microbit", pytest.param("mps2-an385", marks=pytest.mark.soak)])
def test_no_leaf_reaches_the_state_of_the_vm(board):
    """Pending actions, the stack and the heap's top are all in `vm`."""
    elf = BUILD / "obj" / "boards" / board / "stack-open.elf"
    firmware = Firmware(elf)
    graph = CallGraph(firmware)
    in_code = "".join(re.findall(r"(?s)section '\S*text'.*?\n\n", tool("readelf", "-rW", elf) + "\n"))
    places = re.findall(r"(?m)^(\w+) +\w+ R_ARM_\w+ +\w+ +vm$", in_code)
    users = {firmware.function_at(int(place, 16)) for place in places}

    def reached_from(native):
        reached, waiting = set(), [firmware.named(native)]
        while waiting:
            function = waiting.pop()
            reached.add(function)
            waiting += [callee for callee, _ in graph.callees(function) if callee not in reached]
        return reached

    def offenders(native):
        return sorted(each.name for each in reached_from(native) & users)

    def lasting(native):
        """What does more than allocate or throw."""
        parts = "scheduler_|thread_|monitor_|interpreter_|classes_|stack_reserve|heap_request"
        return sorted(each.name for each in reached_from(native) if re.match(parts, each.name))

    assert {native: found for native in marked("Brief(?:, and writes)?") if (found := lasting(native))} == {}
    assert lasting("native_java_lang_System_gc")
    assert {leaf: found for leaf in marked("A leaf(?: that writes)?") if (found := offenders(leaf))} == {}
    for ordinary in ("native_java_lang_String_charAt", "native_java_lang_String_trim", "native_java_lang_System_gc"):
        assert offenders(ordinary)
