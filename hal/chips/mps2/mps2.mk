# The MPS2 images AN385, AN386 and AN500, which differ in their core.
FLASH_START = 0x00000000
FLASH_PAGE_SIZE = 4K
STORE_PAGE_SIZE = 4K
RAM_START = 0x20000000

SOURCES = hal/chips/mps2/start.c hal/common/arm/cmsdk_console.c hal/common/arm/cmsdk_timebase.c

DRIVERS = hal/chips/mps2/flash.c hal/chips/mps2/gpio.c hal/chips/mps2/i2c.c hal/chips/mps2/wiring.c
DRIVERS += hal/common/arm/cmsdk_uart.c hal/common/arm/cmsdk_watchdog.c hal/common/arm/pl022_spi.c
DRIVERS += hal/common/none/adc.c hal/common/none/pwm.c hal/common/none/random.c hal/common/none/reset.c
DRIVERS += hal/common/shared/uart_buffers.c
