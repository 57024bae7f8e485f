/* The constructors, methods and fields that a program may look up through java.lang.Class. */
#pragma once

#include "linker/link/link.h"

/* Exposes them, going by the methods that run so far. docs/reflection.md has the rules. */
void members_reach(Link *link);
