TITLE = Stellaris EK-LM3S6965
CORE = m3
CHIP = lm3s
IMAGES = open sealed
FIT_LIBRARY = yes
TABLES_TRAVEL = yes
CRYSTAL_HZ = 8000000

FLASH_START = 0x00000000
FLASH_SIZE = 256K
FLASH_PAGE_SIZE = 1K
APPLICATION_START = 0x00037000
APPLICATION_SIZE = 32K
STORE_START = 0x0003F000
STORE_SIZE = 4K
STORE_PAGE_SIZE = 1K

RAM_START = 0x20000000
RAM_SIZE = 64K
OPEN_STACK_SIZE = 3584
SEALED_STACK_SIZE = 1280
METHOD_AREA_SIZE = 24K
INLINES_ON_CHIP = no
CONSOLE_BUFFER_SIZE = 128

EMULATOR = qemu
QEMU_MACHINE = lm3s6965evb
OPENOCD = -f board/ek-lm3s6965.cfg

SOURCES = hal/start/lm3s.c hal/console/pl011.c hal/timebase/lm3s.c

DRIVERS = hal/wiring/lm3s.c hal/gpio/lm3s.c hal/uart/buffers.c hal/uart/pl011.c hal/i2c/lm3s.c hal/spi/pl022.c
DRIVERS += hal/adc/lm3s.c hal/pwm/sharing.c hal/pwm/lm3s.c hal/watchdog/cmsdk.c hal/random/lm3s.c
DRIVERS += hal/reset/lm3s.c
DRIVERS += hal/flash/regions.c hal/flash/stall.c hal/flash/lm3s.c

PINS = LED=PF0 BUTTON=PF1,low,up TX=PD3 RX=PD2 SCL=PB2 SDA=PB3 SCK=PA2 MOSI=PA5 MISO=PA4 A0=ADC0 PWM=PD1
PINS += SELECT=PF1,low,up UP=PE0,low,up DOWN=PE1,low,up LEFT=PE2,low,up RIGHT=PE3,low,up
PINS += SD_CS=PD0 OLED_CS=PA3 OLED_DC=PC7 OLED_POWER=PC6
