#include "vm/runtime/loaders/literals.h"

#include "vm/model/loaded.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/memory/method_area.h"
#include "vm/runtime/strings/strings.h"

/* Nearly every literal is ASCII, which needs no decoding. */
static String *string_of_literal(Text text) {
    for (uint32_t i = 0; i < text.length; i++)
        if (text.bytes[i] >= 0x80)
            return string_from_text(text);
    Array *value = heap_new_array(known_classes[KNOWN_BYTE_ARRAY], (int32_t)text.length);
    String *string = value != NULL ? (String *)heap_new(known_classes[KNOWN_STRING]) : NULL;
    if (string != NULL) {
        memcpy(array_data(value), text.bytes, text.length);
        object_store(&string->value, value);
    }
    return string;
}

Slot *literals_find(const Class *class, Text text) {
    LoadedClass *loaded = class_loaded(class);
    String *string = string_of_literal(text);
    if (string == NULL || (string = string_intern(string)) == NULL)
        return NULL;
    Literal *literal = loaded->literals;
    while (literal != NULL && literal->value.reference != &string->object)
        literal = literal->next;
    if (literal != NULL)
        return &literal->value;
    literal = method_area_allocate_code(loaded->loader, sizeof *literal);
    if (literal == NULL)
        return NULL;
    literal->next = loaded->literals;
    object_store(&literal->value, string);
    loaded->literals = literal;
    return &literal->value;
}
