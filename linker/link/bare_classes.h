/*
 * A class is bare if a sealed image holds it only as a superclass, or for its static natives, and the program
 * cannot ask for superclasses. It needs no Class: its subclasses lead past it.
 */
#pragma once

#include "linker/link/items.h"

/* Sets ClassUse.is_bare, when the analysis is over. */
void bare_classes_find(Link *link);

/* The class itself, or its nearest superclass that is not bare. */
const ClassItem *bare_classes_skip(Link *link, const ClassItem *class);
