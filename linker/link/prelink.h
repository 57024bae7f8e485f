/*
 * The prelinker: the VM's own loader, verifier and translator, run on the build machine.
 *
 * The loader's state is global, so a process prelinks one program. A main class that cannot be loaded, and
 * a passed limit, are fatal (linker/support/report.h).
 */
#pragma once

#include "linker/classpath/classpath.h"

/* An application, and the library that it runs on. */
typedef struct {
    ClassPath *library;
    ClassPath *application;
    Text main_class; /* With slashes. */
    Strings keep;    /* The patterns of --keep. */
    uint32_t flags;  /* The LAUNCH_ flags of vm/model/archive/archive.h. */
    /* The resources that the program names. A loader of its own may define classes from them. */
    const ClassPathFile **resources;
    size_t resource_count;
    Strings region_tables; /* The names of the archive's tables of locales and zones. */
} Program;

typedef struct {
    Text name;
    Text contents;
} TravellingClass;

/*
 * The library classes that must travel in the archive of an open image, in order, cut down to the methods
 * that the program can reach. `resident_list` is the file, written beside the firmware's ROM, that names the
 * classes in flash. This analyses nothing when the firmware has the whole library. `with_tables` adds the
 * Unicode tables that the program needs.
 */
size_t prelink_travelling_classes(const Program *program, const char *resident_list, bool with_tables,
                                  TravellingClass **classes);

/*
 * After that: writes those classes and the resident ones to a folder, as a library that is complete in
 * itself. With `whole_core` the resident ones keep the methods that the program cannot reach too.
 */
void prelink_write_needed_library(const Program *program, const char *resident_list, bool whole_core,
                                  const char *folder);

/* Whether Class.forName or ClassLoader.loadClass can run. */
bool prelink_finds_classes(const Program *program);

/* Whether a method that can run, or its verification, needs the application class with this internal name. */
bool prelink_reaches_class(const Program *program, Text name);

/*
 * The internal names of the application classes that something names, in order: the main class, those that
 * match --keep, service providers, and in turn every class that one of them mentions, in a string too.
 */
Strings prelink_named_classes(const Program *program);
