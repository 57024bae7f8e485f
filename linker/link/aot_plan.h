/*
 * Finds the units that are worth their flash. It follows the calls that will really be made: those of
 * interpreted code, and those that a unit has not inlined. So it compiles as it goes.
 */
#pragma once

#include "linker/link/aot.h"

typedef struct {
    const MethodItem *method;
    uint32_t offset;
} PlannedUnit;

typedef struct {
    List units;    /* Each method's PlannedUnits, in the order of their offsets. */
    uint32_t size; /* About the bytes that they add. */
} Plan;

/* A unit's worth is its focus, or with a profile its runs, times how often its average instruction runs in
 * one call. A method that a pattern names, or that has samples, needs none. */
Plan plan_units(Link *link, double least_worth);
