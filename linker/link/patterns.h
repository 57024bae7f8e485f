/*
 * The patterns of --keep: a class's name with dots, where `*` stands for any text within a package and `**`
 * for any text at all, and optionally `#` and a pattern for the names of members.
 */
#pragma once

#include "linker/classpath/classpath.h"
#include "vm/model/class.h"

bool pattern_matches_class(const char *pattern, Text internal_name);

/* True for every member if the pattern has no `#`. */
bool pattern_matches_member(const char *pattern, Text name);
bool pattern_matches_method(const char *pattern, const Method *method);

/* The internal names of the classes on a path that match. */
Strings pattern_classes(const char *pattern, ClassPath *path);

/* Whether the pattern, read as a shell's, matches the path of some file that is not a class. */
bool pattern_matches_resource(const char *pattern, ClassPath *path);
