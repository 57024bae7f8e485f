/*
 * What a program reaches by name: through Class.forName, ServiceLoader, an enum's values() and
 * java.lang.reflect. Each applies only once the library method behind it is itself reached.
 */
#pragma once

#include "linker/link/items.h"

/* A running method of a library class that matches a pattern of patterns.h, or NULL. */
const Item *reflection_running(Link *link, const char *class_name, const char *member_pattern);

/* Whether the method calls one that matches the pattern. */
bool reflection_calls(const MethodItem *method, const char *pattern);

/* Reaches what the methods that run so far may look up. Repeat it with reach_follow until nothing is added.
 */
void reflection_reach_implied(Link *link);

/* The running method behind Class.forName and ClassLoader.loadClass, or NULL. */
const Item *reflection_class_finder(Link *link);

/* Whether the program can look classes up by name. */
bool reflection_finds_classes(Link *link);

/* Whether a loader of the program's own can define a class. */
bool reflection_defines_classes(Link *link);

/* Whether the program can call a method, or get at the object in a field, by reflection. */
bool reflection_uses_members(Link *link);
