/* Building a class from its file, in two steps so that supertypes load without recursion. Private to
 * vm/front/load.
 */
#pragma once

#include "vm/front/load/loader.h"

/*
 * Parses the file into a class that no table holds yet. With `copy` the class keeps its own copy of the
 * bytes. `name.bytes` may be NULL to accept any name. NULL with an action pending.
 */
LoadedClass *define_begin(Loader *loader, Text name, Text bytes, bool copy);

/* Supertype 0 is the superclass, and the interfaces follow. Object has none. */
uint32_t define_supertype_count(const LoadedClass *class);
Text define_supertype_name(const LoadedClass *class, uint32_t index);

/* Lays the class out and enters it in its loader's table. Its loader must know all its supertypes. */
bool define_finish(LoadedClass *class);

/* Frees a class that was begun and not finished. */
void define_abandon(LoadedClass *class);
