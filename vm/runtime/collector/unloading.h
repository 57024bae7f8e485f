/* What the collector asks of the loaders, in firmware that can define classes. */
#pragma once

#include "vm/model/class.h"
#include "vm/model/parts.h"

typedef struct Unloading {
    /* Shows the collector every reference that living loaders and their classes hold. */
    void (*visit_roots)(void (*visit)(Object **root));
    /*
     * For when marking has run dry. Marks what is held by the loaders that have turned out to be in use, and
     * returns true. When there are no more of those it unloads the rest, and returns false.
     */
    bool (*mark_or_unload)(void (*mark)(Object **root), bool clear_soft);
    /* After a collection: drops translated code if the method area has run out, and is still too full. */
    void (*make_room)(void);
} Unloading;
