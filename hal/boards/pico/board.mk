TITLE = Raspberry Pi Pico (RP2040)
CORE = m0
CHIP = rp2040
IMAGES = open sealed
FIT_LIBRARY = yes
CRYSTAL_HZ = 12000000

FLASH_START = 0x10000000
FLASH_SIZE = 2M
FLASH_PAGE_SIZE = 4K
APPLICATION_START = 0x10150000
APPLICATION_SIZE = 640K
STORE_START = 0x101F8000
STORE_SIZE = 32K
STORE_PAGE_SIZE = 4K

RAM_START = 0x20000000
RAM_SIZE = 264K
OPEN_STACK_SIZE = 4K
SEALED_STACK_SIZE = 2K
METHOD_AREA_SIZE = 80K
CONSOLE_BUFFER_SIZE = 256

EMULATOR = rp2040js
EMULATOR_PROGRAMS_FLASH = yes
OPENOCD = -f interface/cmsis-dap.cfg -f target/rp2040.cfg
OPENOCD_KILOHERTZ = 4000
OPENOCD_SECTOR_SIZE = 64K
UF2_FAMILY = 0xE48BFF56

SOURCES = hal/start/rp2040.c hal/console/pl011.c hal/timebase/rp2040.c
BOOT_BLOCK = boot/pico/second_stage.S

DRIVERS = hal/wiring/rp2040.c hal/gpio/rp2040.c hal/uart/buffers.c hal/uart/pl011.c hal/i2c/rp2040.c
DRIVERS += hal/spi/pl022.c hal/adc/rp2040.c hal/pwm/sharing.c hal/pwm/rp2040.c hal/watchdog/rp2040.c
DRIVERS += hal/random/rp2040.c hal/reset/rp2040.c
DRIVERS += hal/flash/regions.c hal/flash/stall.c hal/flash/rp2040.c

PINS = LED=GP25 BUTTON=GP15,low,up TX=GP8 RX=GP9 SCL=GP5 SDA=GP4 SCK=GP18 MOSI=GP19 MISO=GP16
PINS += A0=GP26 A1=GP27 A2=GP28 PWM=GP14
