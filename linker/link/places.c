#include "linker/link/places.h"

#include "linker/link/failure.h"
#include "linker/link/imports.h"

static char *member_name(const Class *owner, uint16_t name, const char *separator, uint16_t descriptor) {
    return failure_format("%t.%t%s%t", class_name(owner), class_symbol(owner, name), separator,
                          class_symbol(owner, descriptor));
}

char *place_name(const Item *item) {
    const MethodItem *method = (const MethodItem *)item;
    const FieldItem *field = (const FieldItem *)item;
    switch (item->kind) {
    case ITEM_CLASS:
        return string_replacing(item_name(item), '.', '/');
    case ITEM_METHOD:
        return method->import != NULL
                   ? imports_name(method->import)
                   : member_name(method->owner->class, method->method->name, "", method->method->descriptor);
    case ITEM_FIELD:
        return member_name(field->owner->class, field->field->name, ":", field->field->descriptor);
    case ITEM_STRING:
        return item_name(item);
    default:
        return NULL;
    }
}

/* An application's class may have the name of anything, and a stub has that of the Import that it serves. */
static bool may_be_exported(const Item *item) {
    bool is_stub = item->kind == ITEM_METHOD && ((const MethodItem *)item)->import != NULL;
    return item_class(item) != NULL ? class_item_is_library(item_class(item)) && !is_stub
                                    : item->kind == ITEM_STRING;
}

bool place_is_in(const Base *firmware, const Item *item) {
    return firmware != NULL && may_be_exported(item) && base_find(firmware, place_name(item)) != 0;
}

bool place_is_in_base(const Link *link, const Item *item) {
    if (item->in_base == BASE_UNASKED) {
        ((Item *)item)->in_base = place_is_in(link->request.base, item) ? BASE_HAS_IT : BASE_LACKS_IT;
    }
    return item->in_base == BASE_HAS_IT;
}

static Spot first_spot(const Link *link, const Item *item, Part part) {
    static const char *const suffixes[] = {"", " state", " record", NULL, NULL};
    const Base *base = link->request.base;
    bool is_exported = link->request.roots == ROOTS_LIBRARY && item->kind != ITEM_TABLE;
    bool is_imported = place_is_in_base(link, part == PART_RECORD ? &item_class(item)->item : item);
    if (suffixes[part] == NULL || (!is_exported && !is_imported)) {
        return (Spot){.section = SECTION_UNKNOWN, .subject = item};
    }
    const char *name = string_format("%s%s", place_name(item), suffixes[part]);
    return is_exported ? (Spot){.section = SECTION_UNKNOWN, .subject = item, .name = name}
                       : (Spot){.section = SECTION_ABSOLUTE, .offset = base_require(base, name)};
}

Place place_of(Link *link, const void *item, Part part) {
    if (item == NULL) {
        return 0;
    }
    uint32_t key[] = {((const Item *)item)->number, part};
    void **known = map_place(&link->output->places, MAP_KEY(key));
    if (*known == NULL) {
        *known = (void *)(uintptr_t)output_place(link->output, first_spot(link, item, part));
    }
    return (Place)(uintptr_t)*known;
}

static void **known_symbol(Link *link, const char *name) {
    return map_place(&link->output->places, text_of_string(string_format("%s in C code", name)));
}

void place_define_symbol(Link *link, const char *name, Place place) {
    *known_symbol(link, name) = (void *)(uintptr_t)place;
}

Place place_of_symbol(Link *link, const char *name) {
    const Base *base = link->request.base;
    void **known = known_symbol(link, name);
    if (*known == NULL) {
        Spot spot = base != NULL ? (Spot){.section = SECTION_ABSOLUTE, .offset = base_require(base, name)}
                                 : (Spot){.section = SECTION_FOREIGN, .name = name, .is_global = true};
        *known = (void *)(uintptr_t)output_place(link->output, spot);
    }
    return (Place)(uintptr_t)*known;
}
