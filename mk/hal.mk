# The parts of hal/ that no description has to name. Every board has the last.
CORTEX_SOURCES := $(wildcard hal/common/cortex/*.c hal/common/cortex/*.S)
HOST_SOURCES := $(wildcard boot/host/*.c hal/host/*.c)
PERIPHERAL_SOURCES := $(wildcard hal/common/*.c)
