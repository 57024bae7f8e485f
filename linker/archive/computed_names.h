/* Keeping what a program may ask for by a name that no analysis can see. */
#pragma once

#include "linker/link/link.h"

/* Whether the program looks up classes or members by name. */
bool computed_names_are_possible(Link *link);

/*
 * Patterns that stand in for the --keep that an archive of Barebean 0.1.0 did not record. They match what it
 * carries and a link of `needs` would lack. There are none for an archive without library classes.
 */
Strings computed_names_recover(Text archive, const LinkRequest *needs);
