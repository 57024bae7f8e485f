#include "boot/mark.h"

#include "board.h"

#ifdef BOARD_LAYOUT_MARK
#define MARK BOOT_BOARD_MARK BOARD_NAME "\0" BOARD_LAYOUT_MARK
#else
#define MARK BOOT_BOARD_MARK BOARD_NAME
#endif

__attribute__((section(".board_mark"), used)) static const char board_mark[] = MARK;
