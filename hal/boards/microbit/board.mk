TITLE = BBC micro:bit v1
CORE = m0
CHIP = nrf51
IMAGES = open sealed
FIT_LIBRARY = yes
TABLES_TRAVEL = yes
CRYSTAL_HZ = 16000000

FLASH_START = 0x00000000
FLASH_SIZE = 256K
FLASH_PAGE_SIZE = 1K
APPLICATION_START = 0x00039000
APPLICATION_SIZE = 24K
STORE_START = 0x0003F000
STORE_SIZE = 4K
STORE_PAGE_SIZE = 1K

RAM_START = 0x20000000
RAM_SIZE = 16K
OPEN_STACK_SIZE = 3584
SEALED_STACK_SIZE = 1536
METHOD_AREA_SIZE = 5K
INLINES_ON_CHIP = no
CONSOLE_BUFFER_SIZE = 64

EMULATOR = qemu
EMULATOR_PROGRAMS_FLASH = yes
QEMU_MACHINE = microbit
OPENOCD = -f interface/cmsis-dap.cfg -f target/nrf51.cfg

SOURCES = hal/start/nrf51.c hal/console/nrf51.c hal/timebase/nrf51.c

DRIVERS = hal/wiring/nrf51.c hal/gpio/nrf51.c hal/uart/none.c hal/i2c/nrf51.c hal/spi/nrf51.c hal/adc/nrf51.c
DRIVERS += hal/pwm/sharing.c hal/pwm/nrf51.c hal/watchdog/nrf51.c hal/random/nrf51.c hal/reset/nrf51.c
DRIVERS += hal/flash/regions.c hal/flash/nrf51.c

PINS = LED=P0.13,via=P0.4 BUTTON=P0.17,low,up SCL=P0.0 SDA=P0.30 SCK=P0.23 MOSI=P0.21 MISO=P0.22
PINS += A0=P0.3 A1=P0.2 A2=P0.1 PWM=P0.2 BUTTON_A=P0.17,low,up BUTTON_B=P0.26,low,up
