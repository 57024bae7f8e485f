"""usage: python3 -m linker.stack BOARD IMAGE FILE.elf

Prints the worst-case depth of the C stack and the calls that reach it. Fails if the linker script gives less.
"""

import sys
from pathlib import Path

from .depth import CallGraph, Chain, Unbounded, deepest
from .firmware import Firmware, tool

# What the core pushes for an interrupt, with the word that may align it.
INTERRUPT_FRAME = 32 + 4
FPU_FRAME = 72


def worst_case(firmware: Firmware, has_fpu: bool) -> Chain:
    """Interrupts share one priority, so one at most lies on the program. A fault report starts from an empty stack."""
    graph = CallGraph(firmware)
    reset, fault = firmware.named("boot_reset"), firmware.named("boot_fault")
    handlers = [each for each in graph.pointed_to if "boot" in each.named_in and each not in (reset, fault)]
    interrupt = deepest([graph.chain_from(handler) for handler in handlers])
    interrupt = interrupt.under("(interrupt)", INTERRUPT_FRAME + (FPU_FRAME if has_fpu else 0))
    program = graph.chain_from(reset)
    report = graph.chain_from(fault).under("(fault)", INTERRUPT_FRAME)
    graph.check_pointers_followed()
    return deepest([Chain(program.size + interrupt.size, program.frames + interrupt.frames), report])


def main(board: str, image: str, path: str) -> None:
    firmware = Firmware(Path(path))
    try:
        chain = worst_case(firmware, "Tag_FP_arch" in tool("readelf", "-A", path))
    except Unbounded as problem:
        sys.exit(f"Cannot bound the C stack of {board}'s {image} firmware: {problem}, in linker/stack/facts.py.")
    size = firmware.symbols["link_stack_end"] - firmware.symbols["link_stack_start"]
    lines = [f"{board} {image}: at most {chain.size} bytes of {size}"]
    lines += [f"{held:8} {name}" for name, held in chain.frames]
    if chain.size > size:
        sys.exit("\n".join([*lines, f"Raise {image.upper()}_STACK_SIZE in hal/boards/{board}/board.mk."]))
    print("\n".join(lines))


if __name__ == "__main__":
    main(*sys.argv[1:])
