"""The flash that each part of the engines takes in open firmware, from the linker's map."""

import re

from bench.figures import Section, number
from bench.metering import M3
from bench.tools import BUILD

# Each pattern is for `source:section`. A section belongs to the first part that names it.
PARTS = {
    "Results passed in a register, and fields of `this`":
        r".*/translate/chains:.*|.*:(variant_\w+|interpret_\w+_(GIVE|TAKE_\d|OWN))",
    "Fused instructions: constant operands, compare and branch, loop steps, multiply and add":
        r".*:interpret_((?!CONST)\w+_CONST|ADD_BYTE|IF_LONG_\w+|STEP_\w+|MUL_ADD|MOVE_TWO)",
    "Intrinsics for String, Math and Integer":
        r".*/translate/intrinsics:.*|.*:interpret_(STRING_\w+|MIN|MAX|ROTATE_\w+|PEEK|POKE)",
    "Calls and returns, in assembly": r".*/interpret/thumb2/handlers:interpret_((INVOKE|RETURN)\w*|returned)",
    "The other handlers in assembly": r".*/interpret/thumb2/handlers:.*",
    "Inlined getters and empty methods": r".*/translate/accessors:.*",
    "Inlined methods that cannot throw": r".*/translate/inline:.*",
    "The cache for interface calls and type checks": r".*/dispatch:(recall|dispatch_(recall|is_subtype|forget))",
    "The rest of the interpreter": r".*/interpret/.*",
    "The rest of the translator": r".*/translate/.*",
    "The compiler": r"compile/.*",
    "Its run-time support and code cache": r".*/machine/.*",
}
PLACED_SECTION = re.compile(r"(?m)^ \.(?:text|rodata)\.(\S+)\s+0x\w+\s+0x(\w+) .*/vm/(\S+?)(?:-quick|-tight)?\.o$")


def measure() -> list[Section]:
    text = (BUILD / "obj" / "boards" / M3 / "open.map").read_text(encoding="utf-8")
    sizes = dict.fromkeys(PARTS, 0)
    for section, size, source in PLACED_SECTION.findall(text.partition("Linker script and memory map")[2]):
        for part, pattern in PARTS.items():
            if re.fullmatch(pattern, f"{source}:{section}"):
                sizes[part] += int(size, 16)
                break
    if empty := [part for part, size in sizes.items() if size == 0]:
        raise SystemExit(f"Nothing in the firmware matches {empty}; correct the patterns in {__file__}")
    return [Section(f"The engines' flash: bytes in the open firmware for {M3}",
                    [["Part", "Bytes"], *([part, number(size)] for part, size in sizes.items())])]
