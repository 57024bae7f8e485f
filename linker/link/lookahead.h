/*
 * Reaching what a program would reach if nothing that it names were missing. Translated code ends at a
 * reference that fails, so the bytecode of a method that has one is read as well. The result serves reports,
 * and must not be emitted.
 */
#pragma once

#include "linker/link/items.h"

/* From now on. */
void lookahead_enable(void);
bool lookahead_is_enabled(void);

/* These do nothing until then. The first starts a round of reach.h. */
void lookahead_reset(void);
void lookahead_follow(MethodItem *method);

/* Reads the main method of a class that cannot be loaded. What it lacks is noted against `user`. */
void lookahead_follow_main(MethodItem *user, Text class_name);

/* Reaches what objects that only the missing code could make would call back. */
void lookahead_reach_implied(void);
