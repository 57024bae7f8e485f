/* The linker's side of the loader: where class files come from. */
#pragma once

#include "linker/link/items.h"
#include "linker/link/program.h"
#include "vm/model/known.h"

/* Starts the VM's loaders afresh on the link's program, and loads the known classes. */
void source_open(Link *link);

/* The class as the application would get it, loaded and verified; or NULL, with nothing pending. */
ClassItem *source_try_class(Link *link, Text name);

/* Whether source_try_class has met an error of this kind for the name. */
bool source_fails_with(Link *link, Text name, KnownClass error);

/*
 * Whether the class is the program's own, and no library's: it comes from a folder or from the main class's
 * JAR, and that is small enough for reflection to keep much of it.
 */
bool source_is_own(Link *link, const ClassItem *class);

/* The ClassItem of every file on the library's class path, in the order of their names. */
List source_whole_library(Link *link);
