/* Where the parts of items lie: in the module that is being laid out, or in its base. */
#pragma once

#include "linker/link/items.h"
#include "linker/link/output.h"

typedef enum {
    PART_ITSELF,   /* The Class, the Method, the object, or a static's slot. */
    PART_STATE,    /* Of a class. */
    PART_RECORD,   /* A field's Field. */
    PART_CODE,     /* A method's register code. */
    PART_COMPILED, /* Its first place in the list of units. */
} Part;

/* The name of the item's symbol in open firmware, such as java/lang/String.length()I. */
char *place_name(const Item *item);

/* Whether that firmware has the item. The firmware may be NULL. */
bool place_is_in(const Base *firmware, const Item *item);

bool place_is_in_base(const Link *link, const Item *item);

/* Whether the module or its base has it. */
static inline bool place_exists(const Link *link, const Item *item) {
    return item->kept || place_is_in_base(link, item);
}

/* 0 for a NULL item. */
Place place_of(Link *link, const void *item, Part part);

/* Of something that the firmware's C code defines, unless the module's own has defined it before. */
Place place_of_symbol(Link *link, const char *name);
void place_define_symbol(Link *link, const char *name, Place place);
