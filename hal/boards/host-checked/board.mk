TITLE = This computer, with AddressSanitizer and UBSan
CORE = host-checked
CHIP = host
IMAGES = open sealed

FLASH_SIZE = 64M
APPLICATION_SIZE = 64M
STORE_SIZE = 4K

RAM_SIZE = 4M
METHOD_AREA_SIZE = 1M

EMULATOR = host

PINS =
