/* The prelinker's side of the loader: where class files come from, and the tables that a ROM would hold. */
#pragma once

#include "linker/link/items.h"
#include "linker/link/prelink.h"

/* Starts the loader on a program, whose `application` may be NULL, and loads the known classes. */
void source_open(const Program *program);

const Program *source_program(void);

/* Adds a pattern to those of --keep. */
void source_keep_also(const char *pattern);

/* The class as the application would get it, loaded and verified; or NULL, with nothing pending. */
ClassItem *source_try_class(Text name);

/* Whether source_try_class has returned NULL for the name. */
bool source_has_failed(Text name);

/*
 * Whether the class is the program's own, and no library's: it comes from a folder or from the main class's
 * JAR, and that is small enough for reflection to keep much of it.
 */
bool source_is_own(const ClassItem *class);

/* A library class that the VM cannot do without. Fatal if it cannot be loaded. */
ClassItem *source_library_class(const char *name);

/* The ClassItem of every file on the library's class path, in the order of their names. */
List source_whole_library(void);
