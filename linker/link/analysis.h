/* Analysing one whole program, to find all that it can run. */
#pragma once

#include "linker/link/context.h"

/*
 * Loads the program, and reaches all that it can use as its code stands. A main class that cannot be linked
 * is fatal if `must_link`, and otherwise one more unresolved reference.
 */
void analysis_reach(Link *link, bool must_link);

/*
 * Takes more methods to run, as --keep would: of every application class, of every plug-in, and those by
 * which code from a server reads its resources and calls home.
 */
void analysis_keep_more(Link *link, bool application, bool plug_ins, bool remote_code);

/*
 * Shrinks what was reached, as if no other class could ever exist: moves constant tables to flash, makes
 * calls with one target direct, and drops what then cannot be reached.
 */
void analysis_narrow(Link *link);

/*
 * After that: an Unresolved for each reference that cannot be linked, of all that the program would reach if
 * they could. This may analyse it again, so nothing can be emitted or measured afterwards.
 */
List analysis_unresolved(Link *link);

/* The last step for a sealed image. See early_classes.h. */
void analysis_initialize_early(Link *link);
