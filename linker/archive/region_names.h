/* The names of the locales and zones that the installation has data for. linker/regions writes the files. */
#pragma once

#include "linker/support/collections.h"

typedef struct {
    Strings locales; /* Tags such as "und", "de" and "sr-Latn-RS", in order. */
    Map fields;      /* The tag of each constant of java.util.Locale, by its name. */
    Strings zones;
} RegionNames;

const RegionNames *region_names(void);

/* What follows the header of a text from lib/barebean/regions. One of another version is fatal. */
Text region_names_skip_header(Text contents, const char *path);
