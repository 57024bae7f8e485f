TITLE = This computer, as a 32-bit program
CORE = host
CHIP = host
IMAGES = open sealed

FLASH_SIZE = 64M
FLASH_PAGE_SIZE = 1K
APPLICATION_SIZE = 64M
STORE_SIZE = 4K
STORE_PAGE_SIZE = 1K

RAM_SIZE = 4M
METHOD_AREA_SIZE = 1M

EMULATOR = host

DRIVERS = hal/wiring/none.c hal/gpio/none.c hal/uart/none.c hal/i2c/none.c hal/spi/none.c hal/adc/none.c
DRIVERS += hal/pwm/none.c hal/watchdog/none.c hal/random/none.c hal/reset/none.c
PINS =
