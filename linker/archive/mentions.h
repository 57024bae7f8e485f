/* Which files of a class path a program's code names, judged by the strings in its classes. */
#pragma once

#include "linker/link/program.h"

typedef struct {
    bool reads_resources; /* Some class uses an API that opens resources. */
    Strings classes;      /* Sorted. */
    Strings paths;        /* Sorted. */
    Strings patterns;     /* For fnmatch, from concatenations that may reach such an API. */
} Mentions;

/*
 * From the classes that something names. Old libraries build many names in code that never runs, so a
 * StringBuilder's pattern does not count if the files that it matches have more bytes than `budget`.
 */
Mentions mentions_collect(const Program *program, uint64_t budget);

bool mentions_class(const Mentions *mentions, Text class_name);

/* Whether a string is the file's path, or the end of it. */
bool mentions_literally(const Mentions *mentions, const ClassPathFile *file);

/*
 * Whether that is so, or a string is a folder that holds the file, or a pattern matches, or the file lists
 * the providers of a service that the program knows.
 */
bool mentions_resource(const Mentions *mentions, ClassPath *path, const ClassPathFile *file);
