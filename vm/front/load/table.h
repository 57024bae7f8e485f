/* Each loader's hash table of the classes that it has defined, and its list of those it has borrowed. */
#pragma once

#include "vm/front/load/loader.h"

/* Makes sure that the next table_add has room. False with an action pending. */
bool table_reserve(Loader *loader);
void table_add(LoadedClass *class);

/* Records another loader's class as this one's answer for its name. False with an action pending. */
bool table_borrow(Loader *loader, const Class *class);

/* Loops over the classes that the loader has defined. */
#define TABLE_EACH(class, loader) \
    for (uint32_t bucket = 0; bucket < (loader)->bucket_count; bucket++) \
        for (LoadedClass * (class) = (loader)->buckets[bucket]; (class) != NULL; (class) = (class)->next)

/* Each returns NULL if there is none. */
const Class *table_find(const Loader *loader, Text name);
const Class *table_find_derived(const Loader *loader, char kind, const Class *element);
