EXTENDS = mps2-an385
TITLE = Arm MPS2 with the AN386 image
CORE = m4f
QEMU_MACHINE = mps2-an386
