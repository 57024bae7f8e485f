/*
 * Runs a class's initializer on the build machine, if all that it does is to compute, to build objects, and
 * to store them in the class's own statics. Nothing can tell when such an initializer runs.
 */
#pragma once

#include "linker/link/items.h"

/* A slot's contents: an object if `object` is set, and otherwise these bits. */
typedef struct {
    uint32_t bits;
    Item *object;
} Word;

typedef struct {
    FieldItem *field;
    Word value[2];
} StaticValue;

typedef struct {
    List values;       /* A StaticValue for each field that it stores to. */
    size_t first_made; /* The items from this number on are its objects. */
    uint32_t heap_bytes;
    uint32_t stack_slots;
    uint32_t steps;
} Evaluated;

/* False if it does anything else, or throws, or takes long. */
bool evaluation_run(Link *link, MethodItem *initializer, Evaluated *result);
