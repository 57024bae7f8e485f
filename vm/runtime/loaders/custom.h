/*
 * What java.lang.ClassLoader asks of the VM for its subclasses. The VM makes its record of such a loader when
 * it first has a class to remember. A sealed image, where no class can be defined, keeps no records.
 */
#pragma once

#include "vm/model/class.h"

/* The first field of java.lang.ClassLoader. */
typedef struct {
    Object object;
    String *name;
} ClassLoader;

/* Defines a class from a copy of the bytes. `name.bytes` may be NULL. NULL with an action pending. */
const Class *custom_define(Object *loader, Text name, Text bytes);

/* The class that the loader has defined or been recorded for under this name. NULL, with nothing pending. */
const Class *custom_find(const Object *loader, Text name);

/* Records a class as the loader's lasting answer for its name. False with an action pending. */
bool custom_record(Object *loader, const Class *class);

/* "unnamed module of loader 'name' @hash", until the instruction ends. NULL with an action pending. */
const char *custom_describe(Object *loader);
