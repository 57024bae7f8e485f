/*
 * Visiting all that a class's own interfaces lead to, depth first, in declaration order. A walk takes the
 * same little C stack however deep they nest. An interface is visited once for each way to it.
 */
#pragma once

#include "vm/model/class.h"

/* The loader refuses a class whose interfaces nest deeper. */
enum { MAX_INTERFACE_DEPTH = 20 };

typedef enum { SUBINTERFACES_FIRST, SUPERINTERFACES_FIRST } InterfaceOrder;

typedef struct {
    const Class *root;
    uint32_t depth;
    /* How many interfaces have been entered at each depth. The loader's own check goes one too deep. */
    uint16_t entered[MAX_INTERFACE_DEPTH + 2];
} InterfaceWalk;

static inline void interfaces_start(InterfaceWalk *walk, const Class *root) {
    walk->root = root;
    walk->depth = 0;
    walk->entered[0] = 0;
}

/* NULL at the end. */
const Class *interfaces_next(InterfaceWalk *walk, InterfaceOrder order);

/* With SUBINTERFACES_FIRST, passes over what the last interface extends. */
static inline void interfaces_skip_above(InterfaceWalk *walk) {
    walk->depth--;
}
