/* Finds the assignments in a class initializer's bytecode whose values are known at build time. */
#pragma once

#include "linker/link/items.h"

/* An assignment to a final static of the class, which runs exactly once if the initializer completes. */
typedef struct {
    FieldItem *field;
    Item *object; /* A table or a class; or NULL, and then the value is `bits`. */
    uint64_t bits;
    uint8_t *start; /* Its bytecode, which starts and ends with the same operand stack. */
    uint32_t length;
    /* No code can read the field between the start of the class's initialization and this assignment. */
    bool comes_first;
} InitialValue;

/* Adds each InitialValue to the list. */
void initializers_find_values(Link *link, const MethodItem *initializer, List *values);

/* Whether only nops come before its return. */
bool initializers_is_empty(const MethodItem *initializer);
