# The nRF51822.
CORE = m0
FLASH_START = 0x00000000
FLASH_PAGE_SIZE = 1K
STORE_PAGE_SIZE = 1K
RAM_START = 0x20000000
FLASH_SECTORS = 1K
ANALOG_MILLIVOLTS = 3300

# The oscillator takes no others.
USABLE_CRYSTALS = 16000000 32000000

SOURCES = hal/chips/nrf51/console.c hal/chips/nrf51/start.c hal/chips/nrf51/timebase.c

DRIVERS = hal/chips/nrf51/adc.c hal/chips/nrf51/flash.c hal/chips/nrf51/gpio.c hal/chips/nrf51/i2c.c
DRIVERS += hal/chips/nrf51/pwm.c hal/chips/nrf51/random.c hal/chips/nrf51/reset.c hal/chips/nrf51/spi.c
DRIVERS += hal/chips/nrf51/watchdog.c hal/chips/nrf51/wiring.c hal/common/none/uart.c
DRIVERS += hal/common/shared/pwm_sharing.c
