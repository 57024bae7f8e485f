TITLE = ST STM32F4DISCOVERY (STM32F407)
CORE = m4f
CHIP = stm32f4
IMAGES = open sealed
FIT_LIBRARY = yes
CRYSTAL_HZ = 8000000
ANALOG_MILLIVOLTS = 3000

FLASH_START = 0x08000000
FLASH_SIZE = 1M
FLASH_PAGE_SIZE = 128K
APPLICATION_START = 0x080C0000
APPLICATION_SIZE = 256K
STORE_START = 0x08004000
STORE_SIZE = 32K
STORE_PAGE_SIZE = 16K

RAM_START = 0x20000000
RAM_SIZE = 128K
OPEN_STACK_SIZE = 4K
SEALED_STACK_SIZE = 1536
METHOD_AREA_SIZE = 36K
CODE_CACHE_SIZE = 12K
CONSOLE_BUFFER_SIZE = 256

EMULATOR = qemu
QEMU_MACHINE = netduinoplus2
OPENOCD = -f board/stm32f4discovery.cfg

SOURCES = hal/start/stm32f4.c hal/console/stm32.c hal/timebase/systick.c

DRIVERS = hal/wiring/stm32.c hal/wiring/stm32f4.c hal/gpio/stm32.c hal/gpio/stm32f4.c hal/uart/buffers.c
DRIVERS += hal/uart/stm32.c hal/i2c/stm32.c hal/spi/stm32.c hal/adc/stm32.c hal/pwm/sharing.c hal/pwm/stm32.c
DRIVERS += hal/watchdog/stm32.c hal/random/stm32f4.c hal/reset/stm32.c
DRIVERS += hal/flash/regions.c hal/flash/stm32f4.c

PINS = LED=PD12 BUTTON=PA0 TX=PA2 RX=PA3 SCL=PB8 SDA=PB9 SCK=PA5 MOSI=PA7 MISO=PA6 A0=PA1 PWM=PD13
PINS += LED_GREEN=PD12 LED_ORANGE=PD13 LED_RED=PD14 LED_BLUE=PD15
