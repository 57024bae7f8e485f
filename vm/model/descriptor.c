#include "vm/model/descriptor.h"

Text descriptor_type_at(const uint8_t *start) {
    const uint8_t *last = start;
    while (*last == '[')
        last++;
    if (*last == 'L')
        while (*last != ';')
            last++;
    return (Text){start, (uint32_t)(last + 1 - start)};
}

Text descriptor_result(Text method_descriptor) {
    /* A class's name may contain a parenthesis, so the parameters are walked. */
    uint32_t at = 1;
    while (method_descriptor.bytes[at] != ')')
        at += descriptor_type_at(method_descriptor.bytes + at).length;
    return text_slice(method_descriptor, at + 1, method_descriptor.length);
}

CallShape descriptor_shape(Text method_descriptor) {
    uint32_t slots = 0;
    const uint8_t *at = method_descriptor.bytes + 1;
    for (; *at != ')'; at += descriptor_type_at(at).length)
        slots += *at == 'J' || *at == 'D' ? 2 : 1;
    return (CallShape){(uint16_t)slots, at[1]};
}

uint32_t descriptor_argument_slots(Text method_descriptor) {
    return descriptor_shape(method_descriptor).slots;
}

uint32_t descriptor_size(uint8_t letter) {
    switch (letter) {
    case 'Z':
    case 'B':
        return 1;
    case 'C':
    case 'S':
        return 2;
    case 'J':
    case 'D':
        return 8;
    default:
        return 4;
    }
}

int32_t descriptor_narrow(uint8_t letter, int32_t value) {
    return letter == 'Z'   ? value & 1
           : letter == 'B' ? (int8_t)value
           : letter == 'C' ? (uint16_t)value
           : letter == 'S' ? (int16_t)value
                           : value;
}

bool descriptor_split_array(Text name, uint32_t *dimensions, Text *element) {
    *dimensions = 0;
    while (*dimensions < name.length && name.bytes[*dimensions] == '[')
        ++*dimensions;
    *element = text_slice(name, *dimensions, name.length);
    if (element->length == 1)
        return memchr("ZBCSIJFD", element->bytes[0], 8) != NULL;
    return element->length > 2 && element->bytes[0] == 'L' && element->bytes[1] != '[' &&
           element->bytes[element->length - 1] == ';';
}
