"""Takes statements out of a program for as long as it still fails."""

import copy
import random
import re

from random_programs.program import source_of
from random_programs.statements import Block, lines_of

CANDIDATES = 16
DECLARATION = re.compile(r"^(?:static |public )?(?:final |synchronized )?[\w\[\]]+ ([vm]\d+(?= =|\()|[A-Z]\w+(?= ))")


def statements_in(block):
    """Each statement, with the list that holds it and its position there. Removing them in this order is safe."""
    for part in block.parts:
        for position in reversed(range(len(part) if isinstance(part, list) else 0)):
            if isinstance(part[position], Block):
                yield from statements_in(part[position])
            yield part, position


def is_needed(statement, source):
    """Whether other code names what the statement declares."""
    lines = lines_of(statement)
    declared = DECLARATION.match(lines[0])
    word = declared and re.compile(rf"\b{declared[1]}\b")
    return bool(word) and len(word.findall(source)) > len(word.findall("\n".join(lines)))


def removable(program):
    source = source_of(program, "Program")
    return [(holder, position) for holder, position in statements_in(program)
            if not is_needed(holder[position], source)]


def without(program, chosen):
    smaller = copy.deepcopy(program)
    for number, (holder, position) in enumerate(removable(smaller)):
        if number in chosen:
            del holder[position]
    return smaller


def reduce(program, failing_of):
    """`failing_of` takes many programs, since they cost little more than one, and returns those that fail."""
    dice = random.Random(0)
    while True:
        count = len(removable(program))
        choices = [dice.sample(range(count), count >> (1 + turn // 4)) for turn in range(CANDIDATES)]
        failing = failing_of([without(program, each) for each in choices]) if count > CANDIDATES else []
        failing = failing or failing_of([without(program, [number]) for number in range(count)])
        if not failing:
            return program
        program = min(failing, key=lambda each: len(lines_of(each)))
