/* Choosing what of a class path goes into an application's archive. docs/command.md gives the rules. */
#pragma once

#include "linker/archive/writer.h"
#include "linker/link/link.h"

typedef struct PackRequest {
    const Program *program;
    const ArchiveSettings *settings;
    Strings keep_resources; /* Patterns for fnmatch. */
    Strings locales;        /* The names in --locales. */
    Strings zones;          /* The names in --zones. */
    /* Only for an image that is not kept, since its bytes then depend on what else the folders hold. */
    bool records_bystanders;
    Strings option_files; /* Each option that was given a file, and then that file. */
    Text stored; /* The archive that the program was taken from, if any. All its resources are kept. */
    const char *board_name;
    /* For an open image, the application partition; for a sealed one, the whole flash. */
    uint32_t capacity;
    /* For an open image: how to link against its firmware. The program is filled in here. */
    LinkRequest link;
    bool tables_travel;
    /*
     * NULL, or what to call if an open image does not fit. It gets the archive's size without its
     * module, and returns the room beside firmware that holds the module's classes, or 0 if that is too
     * little.
     */
    uint32_t (*tailor)(struct PackRequest *request, size_t size);
    bool always_tailors;
    const char *advice; /* For an application that is too large. */
} PackRequest;

/* Leaving files out for lack of room prints one line. An application that still does not fit is fatal. */
Text pack_open(PackRequest *request);

/* The application as a module, with its resources. */
Text pack_linked(PackRequest *request);

/* Launch settings and resources. The linker takes care of the classes, and needs the `region_tables`. */
Text pack_sealed(const PackRequest *request, Strings *region_tables);
