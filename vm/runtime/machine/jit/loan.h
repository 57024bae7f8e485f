/*
 * A code cache that is borrowed from the method area, for a board that has no RAM to set aside. Classes come
 * first: the cache shrinks whenever they need the room, and never grows again.
 */
#pragma once

#include "vm/runtime/core/regions.h"

#include <stdbool.h>

/* Once the method area is set up. It takes less than `most`, or nothing, from an area that is small. */
void loan_take(VmRegions *regions, uint32_t most);

/* Gives some back, having called `empty_cache` if that part was in use. False if there is no more to give. */
bool loan_repay(void (*empty_cache)(void));

/* Once there is no more to give: frees the cache's tables too, and moves the units in which frames wait to
 * the area's end. False if it has no room for those. */
bool loan_end(void);
