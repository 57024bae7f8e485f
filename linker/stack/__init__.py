"""The worst-case depth of the C stack in a board's firmware, worked out from its machine code."""
