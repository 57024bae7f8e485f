# The STM32F405 and F407. The pages are its largest and smallest sectors.
CORE = m4f
FLASH_START = 0x08000000
FLASH_PAGE_SIZE = 128K
STORE_PAGE_SIZE = 16K
RAM_START = 0x20000000
CCM_SIZE = 64K
FLASH_SECTORS = 16K 16K 16K 16K 64K 128K
ANALOG_MILLIVOLTS = 3300

# The oscillator's range, in whole megahertz, since the PLL's input is divided to 1 MHz.
USABLE_CRYSTALS = 4000000 5000000 6000000 7000000 8000000 9000000 10000000 11000000 12000000 13000000
USABLE_CRYSTALS += 14000000 15000000 16000000 17000000 18000000 19000000 20000000 21000000 22000000 23000000
USABLE_CRYSTALS += 24000000 25000000 26000000

SOURCES = hal/chips/stm32/console.c hal/chips/stm32/f4/start.c hal/common/arm/systick_timebase.c

DRIVERS = hal/chips/stm32/adc.c hal/chips/stm32/f4/flash.c hal/chips/stm32/f4/gpio.c hal/chips/stm32/f4/random.c
DRIVERS += hal/chips/stm32/f4/wiring.c hal/chips/stm32/gpio.c hal/chips/stm32/i2c.c hal/chips/stm32/pwm.c
DRIVERS += hal/chips/stm32/reset.c hal/chips/stm32/spi.c hal/chips/stm32/uart.c hal/chips/stm32/watchdog.c
DRIVERS += hal/chips/stm32/wiring.c hal/common/shared/flash_stall.c hal/common/shared/pwm_sharing.c
DRIVERS += hal/common/shared/uart_buffers.c
DRIVERS += hal/chips/stm32/f4/rtc.c hal/common/shared/rtc_offset.c
