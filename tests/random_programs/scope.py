"""What the generator may use at one place of a program, and how much running time is left there."""

import dataclasses
import random
from dataclasses import dataclass, field

from random_programs.fleeting import FLEETING

NARROW = ["byte", "short", "char"]
PRIMITIVES = ["int", "long", "float", "double", "boolean", *NARROW]
REFERENCES = ["Node", "Object", "String", "int[][]", "Node[]"]

# In rough numbers of operations. The bound holds for one call of a method, with all that it calls.
METHOD_BUDGET = 12_000
ALLOCATION_COST = 40


class Dice(random.Random):
    """Each program likes some choices far more than others, and never makes some, so that programs differ in kind."""

    def __init__(self, seed):
        super().__init__(seed)
        self.tastes = {}
        self.danger = self.choice([0, 0.01, 0.03, 0.1])
        self.names = 0

    def favourite(self, weights):
        for key in weights:
            if key not in self.tastes:
                self.tastes[key] = self.choice([0.001, 0.3, 1, 1, 1, 4])
        return self.choices(list(weights), [weight * self.tastes[key] for key, weight in weights.items()])[0]

    def chance(self, probability):
        return self.random() < probability

    def dares(self):
        """Whether to write something that may well throw."""
        return self.chance(self.danger)

    def name(self, prefix):
        self.names += 1
        return f"{prefix}{self.names}"

    def primitive(self):
        return self.favourite({"int": 10, "long": 4, "float": 1.5, "double": 1.5, "boolean": 1,
                               **dict.fromkeys(NARROW, 1)})

    def type(self):
        kind = self.favourite({"primitive": 6, "array": 2, "reference": 1.5, "fleeting": 2})
        if kind == "fleeting":
            return self.choice(["Pair", "Pair", *FLEETING])
        if kind == "reference":
            return self.choice(["Node", "Node", *REFERENCES])
        return self.primitive() + ("[]" if kind == "array" else "")


@dataclass(frozen=True)
class Variable:
    name: str
    type: str
    is_assignable: bool = True
    indexes: str = ""  # The array that a loop runs it over.


@dataclass
class Method:
    name: str
    result: str
    parameters: list
    is_virtual: bool = False
    cost: int = 1


@dataclass
class Scope:
    dice: Dice
    method: Method
    callees: list
    fields: list
    variables: list = field(default_factory=list)
    labels: tuple = ()
    repeats: int = 1

    def inner(self, *variables, label=None, rounds=1):
        return dataclasses.replace(self, variables=[*self.variables, *variables], repeats=self.repeats * rounds,
                                   labels=(*self.labels, label) if label else self.labels)

    def spend(self, cost):
        self.method.cost += cost * self.repeats

    def affords(self, cost):
        return self.method.cost + cost * self.repeats <= METHOD_BUDGET

    def variable(self, type_, assignable=False):
        """Usually a local, and of those usually a recent one. None if there is none of the type."""
        groups = [self.variables, self.fields] if self.dice.chance(0.88) else [self.fields, self.variables]
        for group in groups:
            found = [each for each in group if each.type == type_ and (each.is_assignable or not assignable)]
            if found:
                return self.dice.choice(found[-3:] if self.dice.chance(0.5) else found).name
        return None
