TITLE = Netduino Plus 2 (STM32F405)
CORE = m4f
CHIP = stm32f4
IMAGES = open sealed
FIT_LIBRARY = yes
CRYSTAL_HZ = 25000000
ANALOG_MILLIVOLTS = 3300

# The header has the console on D1 and D0, and PB2 switches its 5 V on.
CONSOLE_USART = 6
HIGH_PIN = 18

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
OPEN_STACK_SIZE = 4736
SEALED_STACK_SIZE = 1536
METHOD_AREA_SIZE = 36K
CODE_CACHE_SIZE = 12K
CONSOLE_BUFFER_SIZE = 256

EMULATOR = qemu
QEMU_MACHINE = netduinoplus2
OPENOCD = -f interface/stlink.cfg -f target/stm32f4x.cfg

SOURCES = hal/start/stm32f4.c hal/console/stm32.c hal/timebase/systick.c

DRIVERS = hal/wiring/stm32.c hal/wiring/stm32f4.c hal/gpio/stm32.c hal/gpio/stm32f4.c hal/uart/buffers.c
DRIVERS += hal/uart/stm32.c hal/i2c/stm32.c hal/spi/stm32.c hal/adc/stm32.c hal/pwm/sharing.c hal/pwm/stm32.c
DRIVERS += hal/watchdog/stm32.c hal/random/stm32f4.c hal/reset/stm32.c
DRIVERS += hal/flash/regions.c hal/flash/stall.c hal/flash/stm32f4.c

PINS = LED=PA10 BUTTON=PB11,down TX=PA2 RX=PA3 SCL=PB6 SDA=PB7 SCK=PB13 MOSI=PB15 MISO=PB14 A0=PC0 PWM=PA0
