# The RP2040.
CORE = m0
FLASH_START = 0x10000000
FLASH_PAGE_SIZE = 4K
STORE_PAGE_SIZE = 4K
RAM_START = 0x20000000
ANALOG_MILLIVOLTS = 3300
OPENOCD_SECTOR_SIZE = 64K
UF2_FAMILY = 0xE48BFF56
INTERPRETER_IN_RAM = yes
BOOT_BLOCK = hal/chips/rp2040/boot_block.S

# Whole megahertz, for the timer, that divide the 1,500 and 1,200 MHz of the two PLLs.
USABLE_CRYSTALS = 5000000 6000000 10000000 12000000 15000000

SOURCES = hal/chips/rp2040/start.c hal/chips/rp2040/timebase.c hal/common/arm/pl011_console.c hal/chips/rp2040/divider.S

DRIVERS = hal/chips/rp2040/adc.c hal/chips/rp2040/flash.c hal/chips/rp2040/gpio.c hal/chips/rp2040/i2c.c
DRIVERS += hal/chips/rp2040/pwm.c hal/chips/rp2040/random.c hal/chips/rp2040/reset.c hal/chips/rp2040/watchdog.c
DRIVERS += hal/chips/rp2040/wiring.c hal/common/arm/pl011_uart.c hal/common/arm/pl022_spi.c
DRIVERS += hal/common/shared/flash_stall.c hal/common/shared/pwm_sharing.c hal/common/shared/uart_buffers.c
DRIVERS += hal/chips/rp2040/rtc.c hal/common/shared/rtc_offset.c
