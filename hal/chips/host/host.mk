# The host port, whose console, clock and flash are in hal/host.
FLASH_PAGE_SIZE = 1K
STORE_PAGE_SIZE = 1K

DRIVERS = hal/common/none/adc.c hal/common/none/gpio.c hal/common/none/i2c.c hal/common/none/pwm.c
DRIVERS += hal/common/none/random.c hal/common/none/reset.c hal/common/none/spi.c hal/common/none/uart.c
DRIVERS += hal/common/none/watchdog.c hal/common/none/wiring.c
