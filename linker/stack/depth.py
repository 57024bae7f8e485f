"""The deepest chain of calls from a function."""

import functools
import re
from dataclasses import dataclass

from .facts import (DISPATCHERS, ENGINE, ENGINE_SOURCES, NEVER_UNDER, POINTER_CALLS, RECURSION, ROUTINE_TABLE, ROUTINES,
                    STAND_INS, THUNKS)
from .firmware import Firmware, Function


class Unbounded(Exception):
    """No depth can be given."""


@dataclass(frozen=True)
class Chain:
    size: int = 0
    # Each function, and the bytes that it holds meanwhile.
    frames: tuple[tuple[str, int], ...] = ()

    def under(self, name: str, size: int) -> "Chain":
        return Chain(self.size + size, ((name, size), *self.frames))


def matches(pattern: str, function: Function) -> bool:
    """GCC's copies of a function, such as name.isra.0, count as the function."""
    return re.fullmatch(pattern, f"{function.source}:{function.name.partition('.')[0]}") is not None


def deepest(chains: list[Chain]) -> Chain:
    return max(chains, key=lambda chain: (chain.size, chain.frames))


class CallGraph:
    def __init__(self, firmware: Firmware) -> None:
        self.functions = firmware.functions
        self.pointed_to = [each for each in firmware.functions if each.named_in or matches(THUNKS, each)]
        self.stand_ins = {each.name.removeprefix("__wrap_"): each for each in self.functions
                          if matches(STAND_INS, each)}
        self.reached: set[Function] = set()
        self.chains: dict[tuple[Function, tuple[str, ...]], Chain] = {}
        self.path: dict[tuple[Function, tuple[str, ...]], None] = {}
        self.targets_of = functools.cache(self.pointer_targets)
        self.matching = functools.cache(lambda pattern: [each for each in self.pointed_to if matches(pattern, each)])

    def pointer_targets(self, caller: Function) -> list[Function]:
        if matches(ENGINE, caller):
            return self.matching(ENGINE_SOURCES) + [each for each in self.functions
                                                    if matches(ROUTINES, each) or ROUTINE_TABLE in each.named_in]
        for callers, callees in POINTER_CALLS:
            if matches(callers, caller):
                return self.matching(callees)
        above = {each for each in self.functions if {(caller, False), (caller, True)} & each.calls}
        targets = [each for each in self.pointed_to if not matches(ROUTINES, each)
                   and (caller.source in each.named_in or above & each.named_by)]
        if not targets:
            raise Unbounded(f"{caller.source}:{caller.name} calls through a pointer; say where in POINTER_CALLS")
        return targets

    def callees(self, caller: Function) -> set[tuple[Function, bool]]:
        kinds = caller.pointer_calls - ({True} if matches(DISPATCHERS, caller) else set())
        calls = caller.calls | {(target, is_jump) for is_jump in kinds for target in self.targets_of(caller)}
        return calls | {(self.stand_ins[each.name], is_jump) for each, is_jump in calls if each.name in self.stand_ins}

    def chain_from(self, function: Function, under_way: tuple[str, ...] = ()) -> Chain:
        """`under_way` has an item for each call under way of a function in RECURSION or NEVER_UNDER."""
        name = function.name.partition(".")[0]
        if under_way.count(name) == RECURSION.get(name) or any(name in NEVER_UNDER.get(up, ()) for up in under_way):
            return Chain()
        if name in RECURSION or name in NEVER_UNDER:
            under_way = tuple(sorted((*under_way, name)))
        key = (function, under_way)
        if key in self.chains:
            return self.chains[key]
        if key in self.path:
            cycle = [each.name for each, _ in list(self.path)[list(self.path).index(key):]]
            raise Unbounded(f"{' > '.join([*cycle, function.name])} is recursive; give its bound in RECURSION")
        if function.has_variable_frame:
            raise Unbounded(f"the frame of {function.name} has no fixed size")
        self.reached.add(function)
        self.path[key] = None
        chains = [self.chain_from(callee, under_way).under(function.name, 0 if is_jump else function.frame)
                  for callee, is_jump in self.callees(function)]
        del self.path[key]
        self.chains[key] = deepest([Chain().under(function.name, function.frame), *chains])
        return self.chains[key]

    def check_pointers_followed(self) -> None:
        """A function whose address is taken, and that no chain has reached, shows a gap in the facts."""
        missed = [f"{each.source}:{each.name}" for each in self.pointed_to if each not in self.reached]
        if missed:
            raise Unbounded(f"nothing is known to call {', '.join(missed)}; say what does in POINTER_CALLS")
