EXTENDS = mps2-an385
TITLE = Arm MPS2+ with the AN500 image
CORE = m7
QEMU_MACHINE = mps2-an500
