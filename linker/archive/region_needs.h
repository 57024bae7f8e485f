/* The facts that tell which kinds of formatting a program may do. region_facts.h lists them. */
#pragma once

#include "linker/archive/region_facts.h"

void region_needs_read_string(RegionFacts *facts, const char *constant);

/* Adds the facts that follow from all the others. */
void region_needs_infer(RegionFacts *facts);
