#include "linker/link/formats.h"

#include "linker/link/format_texts.h"
#include "linker/link/origins.h"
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

void formats_narrow(Link *link) {
    const MethodItem *reader = running_reader(link);
    List formats = {0};
    if (link->request.is_closed && !link->looks_ahead && reader != NULL &&
        origins_of_argument(link, reader, 1, &formats)) {
        uint32_t needed = 0;
        LIST_EACH(const StringItem, format, &formats) {
            needed |= format_texts_parts(format->text);
        }
        link->formats_lack |= ~needed;
    }
    free(formats.items);
}
