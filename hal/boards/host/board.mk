TITLE = This computer, as a 32-bit program
CORE = host
CHIP = host
IMAGES = open sealed

FLASH_SIZE = 64M
APPLICATION_SIZE = 64M
VOLUME_SIZE = 2M
STORE_SIZE = 4K

RAM_SIZE = 4M
METHOD_AREA_SIZE = 1M

EMULATOR = host

PINS =

NETWORK = console
