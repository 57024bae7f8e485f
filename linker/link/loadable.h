/*
 * Which of the library's classes an open image may load. The analysis loads many more, for code that a later
 * round rules out, and each would take a few hundred bytes of the archive.
 */
#pragma once

#include "linker/link/items.h"

/*
 * Returns their names as a set. The analysis must have ended, and marked as needed each method that the chip
 * may run. `resident` has the names of the firmware's classes.
 */
Map loadable_classes(const Map *resident);
