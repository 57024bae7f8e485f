/*
 * Lowers invokedynamic and dynamic constants to ordinary static methods of small synthetic classes.
 * String concatenation is not here: the translator expands it in place.
 */
#pragma once

#include "vm/model/class.h"

/*
 * The static method that stands for an InvokeDynamic constant, with the same descriptor, or for a Dynamic
 * constant, with no parameters. Asking again gives the same method. NULL with an action pending; an unknown
 * bootstrap method is a BootstrapMethodError that names it.
 */
const Method *lower_dynamic(const Class *caller, uint16_t constant);
