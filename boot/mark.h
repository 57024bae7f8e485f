/* Every image holds this text, then its board's name and a NUL, so that the command can tell what it is for.
 */
#pragma once

#define BOOT_BOARD_MARK "Barebean for "
