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

/*
 * A unit must reach one of these, unless a pattern names it or it has samples. Each is multiplied by how
 * often the unit's average instruction runs in one call.
 */
typedef struct {
    double focus;
    double runs;
    double arithmetic; /* Its runs, times the square of its share of arithmetic. */
} Bars;

Plan plan_units(Link *link, Bars bars);
