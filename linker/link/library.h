/* Prelinking the class library for open firmware, whole or as much of it as a board has room for. */
#pragma once

#include "linker/link/emit.h"
#include "linker/link/prelink.h"

/* The first line of a list of resident classes. Each later one has an internal name, or an annex_line. */
#define RESIDENT_LIST_HEADER "# Barebean resident classes, version 1\n"

typedef struct {
    EmittedRom rom;
    Strings resident; /* The later lines of that list. */
    List unresolved;  /* An Unresolved for each thing that the whole library names and lacks. */
} LibraryRom;

/* `budget` is the most bytes of flash that the ROM may take, or 0 for no limit. Too small a one is fatal. */
LibraryRom library_prelink(ClassPath *library, uint32_t budget);
