"""Every engine computes what OpenJDK computes, on each kind of core in turn."""

import pytest

from harness.configurations import LARGE_BOARDS
from harness.jdk import compile_all
from random_programs.batch import ENGINES, SIZE, failures, numbered_batch, write_batch
from random_programs.program import FIRST_REFLECTIVE_SEED, generate, source_of
from random_programs.reduce import reduce

QUICK_BATCHES = 2
SOAK_BATCHES = 5000 // SIZE
REFLECTIVE_BATCHES = 600 // SIZE

# With every method compiled, some batches do not fit the Pico's application partition.
IN_THUMB_1 = [engine for engine in ENGINES if engine != "linked-aot"]
IN_THUMB_2 = [engine for engine in ENGINES if engine != "linked-estimated"]

# javac is several times faster once it is warm.
BATCHES_PER_JAVAC = 25


def compare(batch, number, engines, boards=LARGE_BOARDS):
    report = []
    for turn, engine in enumerate(engines):
        board = boards[(number + turn) % len(boards)]
        report += [f"{how}\n  tests/reduce {name.removeprefix('Program')} {engine} {board}"
                   for name, how in failures(batch, engine, board).items()]
    assert len(batch.expected().stdout.splitlines()) == SIZE
    if report:
        pytest.fail("\n".join(report), pytrace=False)


def compiled_batch(number):
    batch = numbered_batch(number)
    if not batch.compilation.is_done:
        end = QUICK_BATCHES if number < QUICK_BATCHES else min(number + BATCHES_PER_JAVAC, SOAK_BATCHES)
        compile_all([numbered_batch(each).compilation for each in range(number, end)])
    return batch


@pytest.mark.parametrize("number", [
    *range(QUICK_BATCHES), *(pytest.param(each, marks=pytest.mark.soak) for each in range(QUICK_BATCHES, SOAK_BATCHES))
])
def test_random_programs(number):
    compare(compiled_batch(number), number, IN_THUMB_2)


@pytest.mark.parametrize("number, engines", [
    pytest.param(0, ["aot"], id="quick"),
    *(pytest.param(each, IN_THUMB_1, marks=pytest.mark.soak, id=str(each)) for each in range(SOAK_BATCHES))
])
def test_random_programs_in_thumb_1(number, engines):
    compare(compiled_batch(number), number, engines, ["pico"])


@pytest.mark.parametrize("number", [
    0, *(pytest.param(each, marks=pytest.mark.soak) for each in range(1, REFLECTIVE_BATCHES))
])
def test_reflective_programs(number):
    compare(numbered_batch(FIRST_REFLECTIVE_SEED // SIZE + number), number, ["interpreted", "sealed"])


def test_a_seed_names_one_program():
    first, again, other = (source_of(generate(seed), "Program") for seed in (7, 7, 8))
    assert first == again != other


@pytest.mark.soak
def test_the_reducer_keeps_what_fails_and_leaves_valid_java():
    def failing_of(programs):
        return [each for each in programs if " catch (" in source_of(each, "Program").partition("void run")[0]]

    program, *_ = failing_of(map(generate, range(SIZE)))
    reduced = reduce(program, failing_of)
    assert failing_of([reduced])
    assert len(source_of(reduced, "Program")) < len(source_of(program, "Program")) / 2
    assert write_batch("reducer", {"Program0": reduced}).expected().check().stdout.startswith("Program0 ")
