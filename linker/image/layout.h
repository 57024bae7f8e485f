/* Where things lie in a board's flash, and what programming an image must therefore erase and keep. */
#pragma once

#include "linker/image/elf.h"

/* From `start` up to `end`. */
typedef struct {
    uint32_t start;
    uint32_t end;
} FlashRange;

typedef struct {
    FlashRange flash;
    FlashRange slots;
    FlashRange kept;  /* The store, with whatever a programmer cannot erase apart from it. */
    uint32_t vectors; /* The vector table's address. */
} FlashLayout;

/* Erased bytes for an open image to carry, so that any programmer voids the uploads of earlier firmware. They
   are those of the first slot's record and the second's header that the archive does not cover. */
Segment layout_blank(const FlashLayout *layout, uint32_t archive_size);

/* Whether segments cover any of the kept flash, as a .bin does with a store that lies inside the firmware. */
bool layout_covers_kept(const FlashLayout *layout, Segments segments);

/* Whether they have more than erased bytes there. Only an image of version 1 can. */
bool layout_needs_kept(const FlashLayout *layout, Segments segments);

/* The segments, less what lies in the kept flash. */
Segments layout_around_kept(const FlashLayout *layout, Segments segments);

enum { LAYOUT_MOST_ERASURES = 3 };

/* What to erase for the segments: their flash and both slots, without the kept flash unless they need it.
   Returns the count. */
size_t layout_erasures(const FlashLayout *layout, Segments segments, FlashRange ranges[LAYOUT_MOST_ERASURES]);
