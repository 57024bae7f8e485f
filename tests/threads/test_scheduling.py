"""What the scheduler promises beyond Java SE, so that OpenJDK is no oracle for it."""

from pathlib import Path

import pytest

from harness import barebean, compile_java

HERE = Path(__file__).parent

images = pytest.mark.parametrize("image", [[], ["--sealed"]], ids=["open", "sealed"])


def run_program(name, image):
    return barebean("run", *image, "-cp", compile_java(HERE / f"{name}.java"), name)


@images
def test_priorities_are_strict_and_inherited(image):
    assert run_program("Priorities", image).check().stdout.splitlines() == [
        "strict: high main low",
        "raising: before raised after",
        "monitor: 9 7 6",
        "semaphore: 9 7 6",
        "inherited: owner at 5 urgent busy released",
        "chained: owner at 5 between urgent busy released",
    ]


@images
def test_deadlock_says_who_waits_for_what(image):
    result = run_program("Deadlock", image)
    assert (result.status, result.stdout) == (1, ""), result
    lines = result.stderr.splitlines()
    assert lines[0] == "Deadlock: every thread waits"
    assert sorted(line for line in lines if line.startswith('"')) == [
        '"left" waits to lock a Deadlock$Knife held by "right"',
        '"main" waits on a java.lang.Thread',
        '"right" waits to lock a Deadlock$Fork held by "left"',
    ]
    assert sum("Deadlock.dine(Deadlock.java:" in line for line in lines) == 2


def test_a_lone_thread_reports_its_deadlock():
    result = run_program("Alone", ["--sealed"])
    assert (result.status, result.stdout) == (1, ""), result
    lines = result.stderr.splitlines()
    assert lines[:2] == ["Deadlock: every thread waits", '"lone \u00e9" waits on a Alone']
    assert lines[-1] == "\tat Alone.main(Alone.java:7)"


def test_equals_take_turns_under_a_more_urgent_thread():
    assert run_program("Turns", ["--count"]).check().stdout == "true\n"


@images
def test_a_print_is_preempted_but_not_split(image):
    lines = run_program("Printing", [*image, "--count"]).check().stdout.splitlines()
    assert lines == ["aé😀" * 2000, "during the print true, on time true"] * 2
