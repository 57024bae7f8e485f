"""Valid classes with a byte or two changed: Barebean must refuse each one that OpenJDK refuses, and no others."""

import functools
import random
import re
from pathlib import Path

import pytest

from harness import compile_java
from harness.assembler import assemble
from harness.case_files import all_cases
from harness.cases import expand, make_cases_jar, outcomes_on_barebean, outcomes_on_openjdk

MUTANTS = 1000
MAJOR_VERSION_AT = 7
LOADER = expand(".class Load{}, .method static test ()V, ldc string:{}, "
                "invokestatic Class.forName:(LString;)LClass;, return")

# docs/class-files.md explains each of these.
KNOWN_DIFFERENCES = re.compile("|".join([
    r"only OpenJDK .* NoClassDefFoundError: java/",
    r"only OpenJDK .* version 6[2-9]: UnsupportedClassVersionError",
    r"only OpenJDK .* version 50: ClassFormatError: StackMapTable format error",
    r"only OpenJDK .* ClassFormatError: Illegal local variable table",
    r"only OpenJDK .* from subroutines, .* (Inconsistent stack height|Non zero padding bytes)",
    r"only OpenJDK .* from subroutines, version 49: VerifyError: .* Illegal local variable number",
    r'only Barebean .* version 4[5-8]: ClassFormatError: Wrong length of attribute "InnerClasses"',
    r"only Barebean .* unusable operand",
]))


@functools.cache
def compiled_seeds():
    """Each is its origin, a name of seven letters, and the class files whose names contain that."""
    folders = [compile_java(Path(__file__).with_name("Seed000.java"), options=options)
               for options in [("-g", "-parameters"), ("--release", "8", "-g:none", "-Xlint:-options")]]
    groups = [{path.name: path.read_bytes() for path in sorted(folder.glob("*.class"))} for folder in folders]
    # Some of the classes are also valid as Java 5, where they are verified by inference.
    old = {name: data[:MAJOR_VERSION_AT] + bytes([49]) + data[MAJOR_VERSION_AT + 1:]
           if re.search("Flow|Guards|Grids", name) else data for name, data in groups[1].items()}
    return [("javac", "Seed000", files) for files in [*groups, old]]


@functools.cache
def assembled_seeds():
    return [(case.title.partition(":")[0], case.name, case.files) for case in all_cases()
            if case.ending == case.openjdk_ending == "ok" and b"<clinit>" not in b"".join(case.files.values())]


def mutate(chance, data):
    data = bytearray(data)
    for _ in range(chance.choice([1, 1, 1, 2])):
        at = chance.randrange(len(data))
        # Most of a file is names, and most changes to those are alike.
        while re.fullmatch(rb"[ -~]{3}", data[at - 1:at + 2]) and chance.random() < 0.95:
            at = chance.randrange(len(data))
        data[at] = chance.choice([data[at] + chance.choice([-2, -1, 1, 2]), data[at] ^ 1 << chance.randrange(8),
                                  chance.choice(data), chance.randrange(202), 0]) & 0xFF
    return bytes(data)


def mutant(seed):
    """What a changed class is, and the files of the case LoadN, which initializes it."""
    chance = random.Random(seed)
    origin, old, files = chance.choice(compiled_seeds() if seed % 2 else assembled_seeds())
    new = f"M{seed:06}"
    files = {name.replace(old, new): data.replace(old.encode(), new.encode()) for name, data in files.items()}
    victim = chance.choice(sorted(files))
    files[victim] = mutate(chance, files[victim])
    loader = assemble(LOADER.format(seed, victim.removesuffix(".class").replace("/", ".")))
    return f"mutant {seed} from {origin}, version {files[victim][MAJOR_VERSION_AT]}", files | loader


def disagreements(folder, seeds, board):
    mutants = {f"Load{seed}": mutant(seed) for seed in seeds}
    files = {name: data for _, each in mutants.values() for name, data in each.items()}
    jar = make_cases_jar(folder / "mutants.jar", list(mutants), files)
    theirs, ours = outcomes_on_openjdk(jar), outcomes_on_barebean(jar, "--board", board)
    assert len(mutants) / 10 < sum(outcome.ending == "ok" for outcome in theirs.values()) < len(mutants) / 2
    for name, (description, _) in mutants.items():
        if (theirs[name].ending == "ok") != (ours[name].ending == "ok"):
            refuser, outcome = ("OpenJDK", theirs[name]) if ours[name].ending == "ok" else ("Barebean", ours[name])
            yield f"only {refuser} refuses {description}: {outcome.ending}: {outcome.message[:300]}"


@pytest.mark.parametrize("batch", [0, *(pytest.param(batch, marks=pytest.mark.soak) for batch in range(1, 100))])
def test_verdicts_agree(tmp_path, batch):
    found = disagreements(tmp_path, range(batch * MUTANTS, (batch + 1) * MUTANTS), "host-checked")
    assert [each for each in found if not KNOWN_DIFFERENCES.match(each)] == []
