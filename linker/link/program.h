/* What the linker is given of a program. */
#pragma once

#include "linker/classpath/classpath.h"

/* An application, and the library that it runs on. */
typedef struct {
    ClassPath *library;
    ClassPath *application;
    Text main_class;     /* With slashes. */
    Strings keep;        /* The patterns of --keep. */
    uint32_t flags;      /* The LAUNCH_ flags of vm/model/archive/archive.h. */
    bool leaves_web_out; /* Its URLs get no HTTP, whatever it may make them from. */
    /* The resources that the program names. A loader of its own may define classes from them. */
    const ClassPathFile **resources;
    size_t resource_count;
    ClassPath *plug_ins;   /* The classes in its files, for such a loader too; or NULL. */
    Strings region_tables; /* The names of the archive's tables of locales and zones. */
    /* If the engine of TLS, which no firmware has, was added to `library`: that without it. Otherwise NULL.
     */
    ClassPath *plain_library;
} Program;

/* The classes that firmware is made of, and that a program may ask for by name. */
static inline ClassPath *program_plain_library(const Program *program) {
    return program->plain_library != NULL ? program->plain_library : program->library;
}
