"""usage: python3 -m linker.stack FILE.elf [--fpu]

Prints the worst-case depth of the C stack, and then the calls that reach it. linker/firmware/inspect.c runs this.
"""

import sys
from pathlib import Path

from .depth import CallGraph, Chain, Unbounded, deepest
from .firmware import Firmware

# What the core pushes for an interrupt, with the word that may align it.
INTERRUPT_FRAME = 32 + 4
FPU_FRAME = 72

STATUS_UNBOUNDED = 3


def worst_case(firmware: Firmware, has_fpu: bool) -> Chain:
    """Interrupts share one priority, so one at most lies on the program. A fault report starts from an empty stack."""
    graph = CallGraph(firmware)
    # A reset runs on into the second, and a restart begins there. Its address is taken, but it is no handler.
    starts = [firmware.named("boot_reset"), firmware.named("boot_load_variables")]
    fault = firmware.named("boot_fault")
    handlers = [each for each in graph.pointed_to if "boot" in each.named_in and each not in (*starts, fault)]
    interrupt = deepest([graph.chain_from(handler) for handler in handlers])
    interrupt = interrupt.under("(interrupt)", INTERRUPT_FRAME + (FPU_FRAME if has_fpu else 0))
    program = deepest([graph.chain_from(start) for start in starts])
    report = graph.chain_from(fault).under("(fault)", INTERRUPT_FRAME)
    graph.check_pointers_followed()
    return deepest([Chain(program.size + interrupt.size, program.frames + interrupt.frames), report])


def main(path: str, *options: str) -> None:
    try:
        chain = worst_case(Firmware(Path(path)), "--fpu" in options)
    except Unbounded as problem:
        print(problem, file=sys.stderr)
        sys.exit(STATUS_UNBOUNDED)
    print("\n".join([str(chain.size), *(f"{held:8} {name}" for name, held in chain.frames)]))


if __name__ == "__main__":
    main(*sys.argv[1:])
