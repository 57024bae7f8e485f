/* Whether an archive fits in a slot, as an upload must. */
#pragma once

#include "vm/model/text.h"

/*
 * Calls `report` if it does not. With no board's name, it is measured against the roomiest board whose
 * firmware it was built for.
 */
void upload_room_check(const char *path, Text archive, const char *board_name,
                       void (*report)(const char *format, ...));
