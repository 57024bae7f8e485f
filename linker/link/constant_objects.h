/* Objects in flash: the constants of enums, and whatever else never changes. */
#pragma once

#include "linker/link/items.h"

/*
 * For a sealed image. Drops each initializer that evaluation.h can run, if nothing else writes the statics or
 * the arrays that it leaves. The code must be translated again afterwards.
 */
void constant_objects_find(Link *link);
