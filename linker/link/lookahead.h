/*
 * Reaching what a program would reach if nothing that it names were missing. Translated code ends at a
 * reference that fails, so the bytecode of a method that has one is read as well. The result serves reports,
 * and must not be emitted.
 */
#pragma once

#include "linker/link/items.h"

/* These do nothing until the link `looks_ahead`. */
void lookahead_follow(Link *link, MethodItem *method);

/* Reads the main method of a class that cannot be loaded. What it lacks is noted against `user`. */
void lookahead_follow_main(Link *link, MethodItem *user, Text class_name);

/* Reaches what objects that only the missing code could make would call back. */
void lookahead_reach_implied(Link *link);
