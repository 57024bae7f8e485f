# The parts of hal/ that no description has to name.

CORTEX_SOURCES := $(wildcard hal/cortex/*.c hal/cortex/*.S) hal/console/console.c hal/timebase/clock.c \
	hal/random/pool.c hal/random/semihosting.c
HOST_SOURCES := $(wildcard boot/host/*.c hal/host/*.c)
PERIPHERAL_SOURCES := hal/peripherals.c $(wildcard hal/events/*.c hal/pins/*.c) hal/reset/cause.c \
	hal/watchdog/watchdog.c hal/flash/flash.c
