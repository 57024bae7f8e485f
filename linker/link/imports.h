/*
 * How firmware reaches the library classes that it lacks (Import, in vm/model/module.h). For each different
 * instruction there is a stub: a static method that does just that. The firmware calls it and holds no code
 * for it. A later module holds the code, if it holds the class.
 */
#pragma once

#include "linker/link/items.h"
#include "linker/link/layouts.h"
#include "vm/front/resolve/resolve.h"

typedef struct ImportItem {
    uint8_t bytecode; /* invokespecial stands for every call of an instance method that needs no selection. */
    const Item *subject; /* A ClassItem, or one of its members. */
    MethodItem *stub;    /* In a later module, this may be the called method itself. */
    uint32_t address;    /* There: of the base's Import. */
} ImportItem;

/* Leaves the binding alone unless it needs a class that is left out; then makes it a call of a stub. */
void imports_bind(Link *link, uint8_t bytecode, Binding *binding);

/* Writes an Import for each stub that kept code calls. */
void imports_emit(Link *link);

/* Its symbol in the firmware, from which a later link learns what it stands for. */
char *imports_name(const ImportItem *import);

/* Whether the base reads the static field through an import. */
bool imports_read(const Link *link, const FieldItem *field);

/* Reaches a stub for each of the base's imports whose subject is kept; and writes the table of those. */
void imports_supply(Link *link);
void imports_emit_supplies(Link *link, ChipExtension *extension);
