"""The cases in tests/classfiles/cases. Each begins with a heading, and its source is that of harness/assembler.py:

    == what it shows -> ENDING[: part of Barebean's message]
    == what it shows -> OPENJDK'S ENDING, here ENDING[: part of Barebean's message]

An ending is `ok` or a throwable's simple name. $ stands for the case's own class, whose static method test()V the
source begins in. If that has no instructions, it initializes the case's last class. A case with no .version runs
twice: as version 49 for verification by inference, and as 61 for type checking. Lines that begin with // are comments.
"""

import functools
import re
from dataclasses import dataclass

from harness.assembler import assemble
from harness.cases import CLASS_HEAD, expand
from harness.command import ROOT

HEADING = re.compile(r"(.*) -> (\w+)(?:, here (\w+))?(?:: (.*))?")
BOTH_VERIFIERS = (49, 61)


@dataclass(frozen=True)
class Case:
    name: str
    title: str
    openjdk_ending: str
    ending: str
    message: str
    files: dict


def complete(source):
    if re.match(r"(\s*\.version [\d ]+,?)?\s*\.(class|super|implements|field|method|constant|patch|resize)", source):
        last = ["$", *re.findall(r"\.class (?:\w+ )*([^\s,]+)", source)][-1]
        source = f"getstatic {last}.touched:I, return\n{source}\n.field public static final touched I"
    return expand(f"{CLASS_HEAD}\n{source}")


@functools.cache
def all_cases():
    cases = []
    for path in sorted((ROOT / "tests" / "classfiles" / "cases").glob("*.txt")):
        for section in re.split(r"^== ", re.sub(r"^//.*\n", "", path.read_text(), flags=re.M), flags=re.M)[1:]:
            heading, _, source = section.partition("\n")
            title, theirs, ours, message = HEADING.fullmatch(heading).groups("")
            for version in [int(found[1])] if (found := re.search(r"\.version (\d+)", source)) else BOTH_VERIFIERS:
                name = f"T{len(cases):06}"
                # A version that a later class gives itself must not spoil the case's own.
                files = assemble(complete(source).replace("$", name), min(max(version, 45), 61))
                cases.append(Case(name, f"{path.stem}: {title} ({version})", theirs, ours or theirs, message, files))
    return cases
