/* A guess, from the shape of a sealed program's code alone, at how often each of its instructions runs. */
#pragma once

#include "linker/link/operands.h"

typedef struct {
    const uint8_t *code;
    uint32_t offset;
    int32_t heat;   /* The logarithm of the guess. Code that runs once has 0. */
    bool is_target; /* Of a jump. */
} HeatSite;

/* The sites of the methods that may run often, each method's together and in order. */
List heat_of_program(Link *link);
