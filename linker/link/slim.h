/*
 * Writes a library class's file again with only what one program needs of it, which saves both flash and the
 * RAM that loading it takes. All instance fields stay, so that objects keep the layout that the ROM expects.
 * Stack maps go, since the library is not verified, and so do line numbers and what only compilers read.
 */
#pragma once

#include "linker/link/items.h"

/*
 * `original` is the class's file, unedited. Methods stay if they are `needed`, and so does an initializer.
 * Under a name that is not the class's own, the result is an annex of its `annexed` methods.
 */
Text slim_class_file(const ClassItem *class, Text original, Text name);

bool slim_keeps_field(const FieldItem *field);
