/* Laying out everything that was kept and that the base lacks, as link->output. */
#pragma once

#include "linker/link/places.h"

/* `natives` are the Natives whose thunks the firmware must keep for later modules. */
void emit_module(Link *link, const List *natives);

/* Writes a pointer to each item, and returns where the first is. */
Place emit_pointers(Link *link, const List *items);

/* emit_class.c: writes the ClassItems with their members and code, and the MethodItems of no such class. */
void emit_classes(Link *link, const List *classes, ChipExtension *extension);

/* emit_code.c: `written` holds the code so far, so that equal methods share theirs. */
void emit_code(Link *link, const MethodItem *method, Map *written);

/* emit_data.c: the static fields, and the strings and tables. The second returns the StringItems by hash. */
void emit_statics(Link *link, ChipModule *module);
List emit_objects(Link *link);

static inline bool emit_is_due(const Link *link, const Item *item) {
    return item->kept && !place_is_in_base(link, item);
}
