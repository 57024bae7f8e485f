"""What the GNU assembler makes of many lines, each by itself."""

import re

from harness import run

HEAD = [".syntax unified", ".thumb"]
SLOT = 16
CORTEX_M0 = ["-mcpu=cortex-m0"]
CORTEX_M7 = ["-mcpu=cortex-m7", "-mfpu=fpv5-d16"]


def assemble(lines, folder, core):
    """A dict from each line to its bytes. Lines that the assembler refuses, or warns of, are left out."""
    lines = sorted(set(lines))
    source, binary = folder / "lines.s", folder / "lines.bin"
    while True:
        # A slot holds the line's length in a word, and then its bytes.
        slots = [f".word 2f - 1f; 1: {line}; 2: .balign {SLOT}, 0" for line in lines]
        source.write_text("\n".join([*HEAD, *slots, ""]))
        result = run("arm-none-eabi-as", *core, source, "-o", folder / "lines.o")
        numbers = re.findall(r"(?m)^.*lines\.s:(\d+): ", result.stderr)
        refused = {lines[int(number) - len(HEAD) - 1] for number in numbers}
        if not refused:
            break
        lines = [line for line in lines if line not in refused]
    result.check()
    run("arm-none-eabi-objcopy", "-O", "binary", folder / "lines.o", binary).check()
    data = binary.read_bytes()
    return {line: data[at + 4:at + 4 + data[at]] for at, line in zip(range(0, len(data), SLOT), lines)}
