"""The functions of linked firmware: their frames, their calls, and whose addresses they take."""

import bisect
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

CONDITION = "(?:eq|ne|cs|cc|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)?"
DIRECT = re.compile(rf"(?:(bl){CONDITION}|b{CONDITION}|cbn?z) (?:r\d, )?([0-9a-f]+) <")
INDIRECT = re.compile(rf"(?:(blx)|bx){CONDITION} (?!lr)")
PUSH = re.compile(rf"(?:v?push{CONDITION}|stmdb sp!,) \{{(.*)\}}")
RESERVE = re.compile(r"subw? sp, (?:sp, )?#(\d+)|.*\[sp, #-(\d+)\]!")
MOVE_BY_REGISTER = re.compile(r"(?:add|sub) sp, (?:sp, )?([a-z]\w)$")
LITERAL_LOAD = re.compile(r"ldr (\w+), \[pc, #\d+\] [;@] \(([0-9a-f]+) ")


@dataclass(eq=False)
class Function:
    name: str
    source: str
    frame: int = 0
    # Each callee, and whether the call is a jump that has left this function's frame.
    calls: set[tuple["Function", bool]] = field(default_factory=set)
    # The same flag for each kind of call that it makes through a pointer.
    pointer_calls: set[bool] = field(default_factory=set)
    # The sources, and the functions, that take its address.
    named_in: set[str] = field(default_factory=set)
    named_by: set["Function"] = field(default_factory=set)
    has_variable_frame: bool = False


def tool(name: str, *arguments: str | Path) -> str:
    return subprocess.run([f"arm-none-eabi-{name}", *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout


def register_bytes(registers: str) -> int:
    """The size of a list such as "r4, lr" or "d8-d11"."""
    total = 0
    for item in registers.split(", "):
        first, _, last = item.partition("-")
        total += (8 if first.startswith("d") else 4) * (int(last[1:]) - int(first[1:]) + 1 if last else 1)
    return total


class Firmware:
    """An ELF file that was linked with --emit-relocs, with its map beside it."""

    def __init__(self, elf: Path) -> None:
        placed = re.findall(r"(?m)^ \.(?:\w*text|rodata|data|vectors)\S*\s+0x(\w+) +0x(?!0 )\w+ (.*)$",
                            elf.with_suffix(".map").read_text().partition("Linker script and memory map")[2])
        self.sections = sorted((int(address, 16), re.sub(r".*/(?:cores|boards)/[^/]+/|(-quick|-tight)?\.o$", "", path))
                               for address, path in placed)
        self.section_starts = [start for start, _ in self.sections]
        self.symbols = {name: int(value, 16) for value, name in re.findall(r"(?m)^(\w+) . (.*)$", tool("nm", elf))}
        parts = re.split(r"(?m)^([0-9a-f]{8}) <(.*)>:$", tool("objdump", "-d", "--no-show-raw-insn", elf))
        self.starts = [int(start, 16) for start in parts[1::3]]
        self.functions = [Function(name, self.source_at(start)) for start, name in zip(self.starts, parts[2::3])]
        for index, listing in enumerate(parts[3::3]):
            self.read_function(index, listing)
        by_address = dict(zip(self.starts, self.functions))
        for place, value in re.findall(r"(?m)^(\w+) +\w+ R_ARM_ABS32 +(\w+)", tool("readelf", "-rW", elf)):
            if function := by_address.get(int(value, 16) - 1):
                function.named_in.add(self.source_at(int(place, 16)))
                function.named_by.add(self.function_at(int(place, 16)))

    def section_at(self, address: int) -> int:
        return bisect.bisect_right(self.section_starts, address) - 1

    def source_at(self, address: int) -> str:
        """A path such as vm/model/format, or a member of a library."""
        return self.sections[self.section_at(address)][1]

    def function_at(self, address: int) -> Function:
        return self.functions[bisect.bisect_right(self.starts, address) - 1]

    def named(self, name: str) -> Function:
        return self.function_at(self.symbols[name])

    def read_function(self, index: int, listing: str) -> None:
        """Adds up all that the function takes from the stack, as if every path were taken at once."""
        function = self.functions[index]
        # The linker's bridge between flash and RAM borrows a word of stack, and then jumps.
        if veneer := re.fullmatch(r"__(.*)_veneer", function.name):
            function.frame = 4
            function.calls.add((self.named(veneer[1]), True))
            return
        # The libraries' assembly may jump elsewhere with registers still pushed.
        jumps_cleanly = not function.source.endswith(")")
        words = dict(re.findall(r"(?m)^ *(\w+):\t\.word\t0x(\w+)", listing))
        literals: dict[str, str] = {}
        last = ""
        section = self.section_at(self.starts[index])
        for address, line in re.findall(r"(?m)^ *(\w+):\t(?!\.|nop)(.*)$", listing):
            # A weak function that another has replaced has no name, and so is listed with the one before it.
            if self.section_at(int(address, 16)) != section:
                break
            line = re.sub(r"\.[nw]\b", "", line, count=1).replace("\t", " ")
            if match := PUSH.match(line):
                function.frame += register_bytes(match[1])
            elif match := RESERVE.match(line):
                function.frame += int(match[1] or match[2])
            elif match := LITERAL_LOAD.match(line):
                literals[match[1]] = words.get(match[2], "")
            elif match := MOVE_BY_REGISTER.match(line):
                # Thumb-1 makes a large frame by adding a negative literal.
                if line.startswith("sub"):
                    function.has_variable_frame = True
                elif literals.get(match[1], "").startswith("ffff"):
                    function.frame += 2**32 - int(literals[match[1]], 16)
            elif re.match(r"mov sp, r[0-6]", line):
                # Thumb-1 computes a variable frame in a register. These two only move to another frame.
                function.has_variable_frame |= function.name not in ("boot_fault", "longjmp")
            elif match := DIRECT.match(line):
                target = int(match[2], 16)
                # A call of what a sealed image's module would define leads to address 0.
                is_elsewhere = target != 0 and self.function_at(target) is not function
                if is_elsewhere or (match[1] and target == self.starts[index]):
                    function.calls.add((self.function_at(target), jumps_cleanly and not match[1]))
            elif (match := INDIRECT.match(line)) and not is_return(line, last):
                function.pointer_calls.add(not match[1])
            last = line
        # Assembly may run on into the next routine.
        leaves = re.match(r"(?:b|bl|bx|blx|udf|bkpt) |(?:pop|ldm|ldr|mov).*\bpc\b", last)
        has_next = index + 1 < len(self.functions) and self.section_at(self.starts[index + 1]) == section
        if last and not leaves and has_next:
            function.calls.add((self.functions[index + 1], False))


def is_return(line: str, previous: str) -> bool:
    """Thumb-1 cannot pop into lr, so a function with arguments to drop returns through r3."""
    return line == "bx r3" and previous.startswith("add sp")
