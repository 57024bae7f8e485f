/* Which files of a class path a program's code names, judged by the strings in its classes. */
#pragma once

#include "linker/classpath/classpath.h"

typedef struct {
    bool reads_resources; /* Some class uses an API that opens resources. */
    Strings classes;      /* Sorted. */
    Strings paths;        /* Sorted. */
    Strings patterns;     /* For fnmatch, from string concatenations. */
} Mentions;

/* `classes` are internal names, in order. */
Mentions mentions_collect(ClassPath *path, Strings classes);

bool mentions_class(const Mentions *mentions, Text class_name);

/*
 * Whether a string is the file's path, the end of it, or a folder that holds it, or the file lists the
 * providers of a service that the program knows.
 */
bool mentions_resource(const Mentions *mentions, ClassPath *path, const ClassPathFile *file);
