/* Reading the map that GNU ld writes, which it does for an image that does not fit too. */
#pragma once

#include "linker/sealed/sealed.h"
#include "linker/support/collections.h"

/* A line of a size report. */
typedef struct {
    const char *name;
    uint32_t flash;
    uint32_t ram;
} Share;

/* Shares by name. Zero is empty. */
typedef struct {
    List shares;
    Map by_name;
} Tally;

void tally_add(Tally *tally, const char *name, uint32_t flash, uint32_t ram);

/* Orders the shares by flash, the largest first. */
void tally_sort(Tally *tally);

typedef struct {
    SealedUsage usage; /* The sizes are 0 for the host port, which has no memory regions. */
    Tally parts;       /* Of the VM, the C library and the rest. The linked classes are one part. */
} LinkMap;

#define PART_OF_CLASSES "Java classes"

LinkMap link_map_read(const char *path);
