/*
 * What java.lang.ClassLoader asks of the VM for its subclasses. The VM makes its record of such a loader when
 * it first has a class to remember.
 */
#pragma once

#include "vm/model/class.h"

/* The first field of java.lang.ClassLoader. */
typedef struct {
    Object object;
    String *name;
} ClassLoader;

/* The members of CustomLoaders (vm/runtime/classes/loading.h). */
const Class *custom_define(Object *loader, Text name, Text bytes);
const Class *custom_find(const Object *loader, Text name);
bool custom_record(Object *loader, const Class *class);
const char *custom_describe(Object *loader);
