TITLE = Arm MPS2 with the AN386 image
CORE = m4f
CHIP = mps2
IMAGES = open sealed

FLASH_START = 0x00000000
FLASH_SIZE = 4M
FLASH_PAGE_SIZE = 4K
APPLICATION_START = 0x00180000
APPLICATION_SIZE = 2528K
STORE_START = 0x003F8000
STORE_SIZE = 32K
STORE_PAGE_SIZE = 4K

RAM_START = 0x20000000
RAM_SIZE = 4M
OPEN_STACK_SIZE = 8K
SEALED_STACK_SIZE = 4K
METHOD_AREA_SIZE = 1M
CODE_CACHE_SIZE = 256K
CONSOLE_BUFFER_SIZE = 256

EMULATOR = qemu
EMULATOR_PROGRAMS_FLASH = yes
QEMU_MACHINE = mps2-an386

SOURCES = hal/start/mps2.c hal/console/cmsdk.c hal/timebase/cmsdk.c

DRIVERS = hal/wiring/mps2.c hal/gpio/mps2.c hal/uart/buffers.c hal/uart/cmsdk.c hal/i2c/sbcon.c
DRIVERS += hal/spi/pl022.c hal/adc/none.c hal/pwm/none.c hal/watchdog/cmsdk.c hal/random/none.c
DRIVERS += hal/reset/none.c
DRIVERS += hal/flash/regions.c hal/flash/ram.c

PINS = LED=LED0 BUTTON=BUTTON0 TX=EXP4 RX=EXP0 SCL=EXP31 SDA=EXP41 SCK=EXP11 MOSI=EXP13 MISO=EXP14
