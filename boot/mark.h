/*
 * Every image holds this text, then its board's name and a NUL, so that the command can tell what it is for.
 * For a user's own board, board_layout_mark of linker/board/board.h follows.
 */
#pragma once

#define BOOT_BOARD_MARK "Barebean for "
