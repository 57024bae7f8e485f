/* Searching a class and its supertypes by name. Nothing here allocates or throws. */
#pragma once

#include "vm/model/class.h"

/* The method of a class or its supertypes (JVMS 5.4.3.3 and 5.4.3.4), or NULL. */
const Method *lookup_method(const Class *class, Text name, Text descriptor);

/* The method that starts a program in this class, or NULL. */
const Method *lookup_main_method(const Class *class);
