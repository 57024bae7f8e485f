/* The string concatenations whose results a program may use as the names of resources. */
#pragma once

#include "linker/link/program.h"

/* In the recipe of a concatenation, this stands for a part that is computed at run time. */
#define RECIPE_ARGUMENT "\1"

typedef struct {
    Strings whole; /* As the compiler wrote them down. */
    Strings built; /* Pieced together from the calls to a StringBuilder. */
} Recipes;

/*
 * From the application classes with these internal names. In doubt a concatenation counts. The classes need
 * not have been verified.
 */
Recipes concatenations_naming_resources(const Program *program, const Strings *classes);
