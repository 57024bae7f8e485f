"""Each allocation fails in turn, in the heap and in the method area. The result is a Java error and a working VM."""

import re
from pathlib import Path

import pytest
from harness import BUILD, barebean, compile_java, java, run

JOBS = ["loading", "defining", "initializing", "throwing", "starting"]
DURATIONS = ["instruction", "rest"]
ERRORS = {"java.lang.OutOfMemoryError: Java heap space", "java.lang.OutOfMemoryError: Metaspace"}
SAMPLED = 9


class Job:
    def __init__(self, name, folder):
        classes = compile_java(Path(__file__).with_name("Starved.java"))
        self.archive = folder / "starved.bba"
        barebean("build", "--board", "host-checked", "-o", self.archive, "-cp", classes, "Starved", name).check()
        self.expected = java("-cp", classes, "Starved", name).check().stdout.splitlines()
        whole = self.run(0, "rest").check()
        assert whole.stdout.splitlines() == self.expected
        self.before_main, self.last = map(int, re.findall(r"allocations: (\d+)", whole.stderr))

    def run(self, number, duration):
        return run(BUILD / "tests" / "failing-vm", "--heap", "64K", "--method-area", "32K", self.archive,
                   env={"FAIL_AT": str(number), "FAIL_FOR": duration, "ASAN_OPTIONS": "detect_leaks=0"})

    def sweep(self, step):
        outcomes = set()
        for offset, duration in enumerate(DURATIONS):
            for number in range(self.before_main + 1 + offset * (step // 2), self.last + 1, step):
                result = self.run(number, duration)
                first, *rest = result.stdout.splitlines() or [""]
                context = f"FAIL_AT={number} FAIL_FOR={duration} {result!r}"
                assert result.status == 0 and rest == self.expected[1:], context
                # A thread that cannot even enter its run method ends with no result.
                assert first in {*ERRORS, self.expected[0]} or (first == "null" and "from" in self.expected[0]), context
                outcomes.add(first)
        return outcomes

    def sweep_start(self, step):
        for duration in DURATIONS:
            for number in range(1, self.before_main + 1, step):
                result = self.run(number, duration)
                refused = result.status == 1 and re.search("OutOfMemoryError|heap is too small", result.stderr)
                assert "Sanitizer" not in result.stderr and "runtime error" not in result.stderr, repr(result)
                assert refused or result.stdout.splitlines() == self.expected, f"{number} {duration} {result!r}"


@pytest.mark.parametrize("job", JOBS)
def test_sampled_allocations(job, tmp_path):
    assert Job(job, tmp_path).sweep(SAMPLED) & ERRORS


def test_sampled_allocations_before_main(tmp_path):
    Job("loading", tmp_path).sweep_start(SAMPLED)


@pytest.mark.soak
@pytest.mark.parametrize("job", JOBS)
def test_every_allocation(job, tmp_path):
    assert Job(job, tmp_path).sweep(1) >= ERRORS


@pytest.mark.soak
def test_every_allocation_before_main(tmp_path):
    Job("loading", tmp_path).sweep_start(1)
