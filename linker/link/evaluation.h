/*
 * Runs a class's initializer on the build machine, if all that it does is to build objects from constants
 * and store them in the class's own statics, as for an enum. It follows calls, but takes no branch.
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

/*
 * Adds a StaticValue for each field that the initializer stores to. False if it does anything else, or makes
 * an object that may change later. An array with elements is held only by statics, whose uses the caller
 * must judge.
 */
bool evaluation_run(Link *link, const MethodItem *initializer, List *values);
