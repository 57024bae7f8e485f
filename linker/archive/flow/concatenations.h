/* The string concatenations whose results a program may use as the names of resources. */
#pragma once

#include "linker/prelink/prelink.h"

/* In the recipe of a concatenation, this stands for a part that is computed at run time. */
#define RECIPE_ARGUMENT "\1"

/*
 * The recipes, from the application classes with these internal names. In doubt a concatenation counts.
 * The classes need not have been verified.
 */
Strings concatenations_naming_resources(const Program *program, const Strings *classes);
