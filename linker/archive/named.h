/* Finds the application classes that something names, from the constant pools alone. */
#pragma once

#include "linker/link/program.h"

/*
 * The internal names of the application classes that something names, in order: the main class, those that
 * match --keep, service providers, and in turn every class that one of them mentions, in a string too.
 */
Strings named_classes(const Program *program);
