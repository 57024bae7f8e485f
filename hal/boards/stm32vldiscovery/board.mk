TITLE = ST STM32VLDISCOVERY
CORE = m3
CHIP = stm32f1
IMAGES = sealed
CRYSTAL_HZ = 8000000
ANALOG_MILLIVOLTS = 3300

FLASH_START = 0x08000000
FLASH_SIZE = 128K
FLASH_PAGE_SIZE = 1K
STORE_START = 0x0801F000
STORE_SIZE = 4K
STORE_PAGE_SIZE = 1K

RAM_START = 0x20000000
RAM_SIZE = 8K
SEALED_STACK_SIZE = 1280
CONSOLE_BUFFER_SIZE = 64

EMULATOR = qemu
QEMU_MACHINE = stm32vldiscovery
OPENOCD = -f board/stm32vldiscovery.cfg

SOURCES = hal/start/stm32f1.c hal/console/stm32.c hal/timebase/systick.c

DRIVERS = hal/wiring/stm32.c hal/wiring/stm32f1.c hal/gpio/stm32.c hal/gpio/stm32f1.c hal/uart/buffers.c
DRIVERS += hal/uart/stm32.c hal/i2c/stm32.c hal/spi/stm32.c hal/adc/stm32.c hal/pwm/sharing.c hal/pwm/stm32.c
DRIVERS += hal/watchdog/stm32.c hal/random/stm32f1.c hal/reset/stm32.c
DRIVERS += hal/flash/regions.c hal/flash/stall.c hal/flash/stm32f1.c

PINS = LED=PC9 BUTTON=PA0 TX=PA2 RX=PA3 SCL=PB6 SDA=PB7 SCK=PA5 MOSI=PA7 MISO=PA6 A0=PA1 PWM=PB0
PINS += LED_GREEN=PC9 LED_BLUE=PC8
