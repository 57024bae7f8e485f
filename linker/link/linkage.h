/* Translating methods for flash, where every reference is bound at once and one that fails becomes a FAIL. */
#pragma once

#include "linker/link/items.h"

/* Has the translator bind for this link from now on. */
void linkage_serve(Link *link);

/* Translates a method that has bytecode, afresh. One that cannot be translated gets code that throws. */
void linkage_translate(Link *link, MethodItem *method);

/* Discards all translated code, so that reach.h has it translated afresh. */
void linkage_forget(Link *link);

/*
 * Translates every method that runs again, for a world in which no other class will ever exist. Calls are
 * bound by the targets that reach.h last found.
 */
void linkage_close_world(Link *link);
