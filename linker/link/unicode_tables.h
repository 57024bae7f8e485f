/* The tables of java.lang.Unicode, for firmware that has no room for them and reads them from the archive. */
#pragma once

#include "linker/link/link.h"

typedef struct {
    Text name;
    Text contents;
} UnicodeTable;

/* Each UnicodeTable that a native reads which the program reaches. */
List unicode_tables_needed(Link *link);
