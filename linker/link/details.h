/* The details (vm/model/details.h) that a module holds, and the classes that they name. */
#pragma once

#include "linker/link/items.h"
#include "linker/link/output.h"
#include "vm/model/details.h"

/* Sets of kinds, for the library of open firmware. No code of the library reflects on its own nests. */
enum {
    DETAILS_ESSENTIAL = 1 << DETAIL_ANNOTATIONS | 1 << DETAIL_DEFAULT,
    DETAILS_ALL = DETAILS_ESSENTIAL | 1 << DETAIL_EXCEPTIONS | 1 << DETAIL_SIGNATURE | 1 << DETAIL_PERMITTED |
                  1 << DETAIL_MEMBER_CLASSES | 1 << DETAIL_ENCLOSING_METHOD,
};

/* The set of kinds that the methods that run so far can read. */
uint32_t details_wanted(Link *link);

/* Reaches all that those details of the kept classes and members name. */
void details_reach(Link *link);

/* Whether the class file has a detail of one of these kinds. */
bool details_exist(const ClassItem *class, int32_t member, uint32_t kinds);

/* The kept ClassItems whose nested classes the program can ask for, and whose details leave those out. */
List details_lacking_neighbours(Link *link);

/* Of the kinds in link->details, those that the module holds for the class, because its base does not. */
uint32_t details_due(const Link *link, const ClassItem *class);

/* Writes Module.details, with each such detail that reflection can ask for. */
Place details_emit(Link *link);
