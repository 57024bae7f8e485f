/* Reading the UTF-16 units of a java.lang.String. */
#pragma once

#include "vm/model/class.h"

static inline bool string_is_latin1(const String *string) {
    return object_class(&string->value->object)->size == 1;
}

static inline uint16_t string_unit(const String *string, int32_t index) {
    const void *units = array_data(string->value);
    return string_is_latin1(string) ? ((const uint8_t *)units)[index] : ((const uint16_t *)units)[index];
}
