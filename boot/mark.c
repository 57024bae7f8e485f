#include "boot/mark.h"

#include "board.h"

__attribute__((section(".board_mark"), used)) static const char board_mark[] = BOOT_BOARD_MARK BOARD_NAME;
