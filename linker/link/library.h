/* Linking the class library for open firmware, whole or as much of it as a board has room for. */
#pragma once

#include "linker/link/items.h"

/* Moves the library's constant tables to flash, judging by all of its code. Returns its ClassItems. */
List library_prepare(Link *link);

void library_link(Link *link);

/* After that, for people to read: each class in the module, and each method that was left out of one. */
Text library_list(const Link *link);
