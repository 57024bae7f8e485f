/* Reading field and method descriptors that have passed the format check. */
#pragma once

#include "vm/model/text.h"

/* The field type that starts at `start`. */
Text descriptor_type_at(const uint8_t *start);

Text descriptor_result(Text method_descriptor);

/* Slots that the declared parameters take, without any receiver. */
uint32_t descriptor_argument_slots(Text method_descriptor);

typedef struct {
    uint16_t slots; /* As above. */
    uint8_t result; /* The first letter of its type. */
} CallShape;

CallShape descriptor_shape(Text method_descriptor);

/* Splits an array's name, which need not have passed. False if it is not one that a class file could hold. */
bool descriptor_split_array(Text name, uint32_t *dimensions, Text *element);

static inline bool descriptor_is_reference(uint8_t letter) {
    return letter == 'L' || letter == '[';
}

static inline uint32_t descriptor_slots(uint8_t letter) {
    return letter == 'V' ? 0 : letter == 'J' || letter == 'D' ? 2 : 1;
}

/* What is left of an int in a variable of the type. */
int32_t descriptor_narrow(uint8_t letter, int32_t value);

/* Bytes that a field or an array element of the type takes. */
uint32_t descriptor_size(uint8_t letter);
