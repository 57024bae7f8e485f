/* Preparing a class: its members, fields' places and vtable. False with an action pending. Private to
 * vm/front/load. */
#pragma once

#include "vm/front/load/loader.h"

/* Allocates one block for the methods, statics, interfaces and fields, and reads the members into it. */
bool layout_members(LoadedClass *loaded);

/* These need the superclass. */
bool layout_fields(LoadedClass *loaded);
bool layout_vtable(LoadedClass *loaded);
