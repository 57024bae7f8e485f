/* A guess, from the shape of one method's code, at how often each instruction runs in a call of it. */
#pragma once

#include "linker/link/operands.h"

/* The rounds that a loop is taken to make. */
enum { WEIGHT_OF_LOOP = 8 };

typedef struct {
    float runs;
    uint32_t loop_end; /* At the top of a loop: the offset after it. Otherwise 0. */
    bool is_in_loop;
    bool is_rare; /* Only a handler leads here, or an exception is on its way to being thrown. */
} Weight;

/* By offset. The caller frees them. */
Weight *weights_of_method(Link *link, const MethodItem *method);
