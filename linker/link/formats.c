#include "linker/link/formats.h"

#include "linker/link/format_texts.h"
#include "linker/link/origins.h"
#include "linker/link/places.h"
#include "linker/link/reflection.h"
#include <stdlib.h>

#define PART_NAME(name) #name,

/* Every format is given to the public method that has no locale. */
static const MethodItem *running_reader(Link *link) {
    const Class *formatter = loader_find(&loader_bootstrap, TEXT("java/util/Formatter"));
    if (formatter == NULL) {
        return NULL;
    }
    const MethodItem *reader = method_item(
        link, class_declared_method(formatter, TEXT("format"),
                                    TEXT("(Ljava/lang/String;[Ljava/lang/Object;)Ljava/util/Formatter;")));
    return reader->runs ? reader : NULL;
}

bool formats_bind(const Link *link, Binding *binding) {
    static const char *const names[] = {FORMAT_PARTS(PART_NAME)};
    if (!text_equal(class_name(binding->field_owner), TEXT("java/util/FormatsLack"))) {
        return false;
    }
    Text name = class_symbol(binding->field_owner, binding->field->name);
    *binding = (Binding){.kind = BIND_CONSTANT, .field = binding->field, .field_owner = binding->field_owner};
    for (uint32_t part = 0; part < FORMAT_PART_COUNT; part++) {
        binding->value |= text_equal(name, text_of_string(names[part])) && (link->formats_lack >> part & 1);
    }
    return true;
}

/* The firmware's own copy of any class of the formatter was linked for every format. */
static bool firmware_has_some(const Link *link) {
    LIST_EACH(const ClassItem, class, &link->classes) {
        if (class_item_has_file(class) &&
            text_starts_with(class_name(class->class), TEXT("java/util/Format")) &&
            (place_is_in_base(link, &class->item) || place_is_in(link->request.usual, &class->item))) {
            return true;
        }
    }
    return false;
}

/* Open firmware can run code that the analysis has not seen, and reflect on what it has not exposed. */
static bool sees_every_caller(Link *link) {
    return !link->looks_ahead &&
           (link->request.is_closed || !(reflection_defines_classes(link) || reflection_finds_classes(link) ||
                                         reflection_uses_members(link)));
}

void formats_narrow(Link *link) {
    const MethodItem *reader = running_reader(link);
    List formats = {0};
    if (reader != NULL && sees_every_caller(link) && !firmware_has_some(link) &&
        origins_of_argument(link, reader, 1, &formats)) {
        uint32_t needed = 0;
        LIST_EACH(const StringItem, format, &formats) {
            needed |= format_texts_parts(format->text);
        }
        link->formats_lack |= ~needed;
    }
    free(formats.items);
}
