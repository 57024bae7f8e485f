/*
 * Making an application's archive, in three steps, so that a caller can compare the ways to pack a program
 * before it writes one. docs/command.md gives the rules.
 */
#pragma once

#include "linker/archive/writer.h"
#include "linker/link/link.h"

typedef struct {
    const Program *program;
    const ArchiveSettings *settings;
    Strings keep_resources;  /* Patterns for fnmatch. */
    Strings locales;         /* The names in --locales. */
    Strings zones;           /* The names in --zones. */
    Strings volume_settings; /* The fields of the small text files in --files. */
    /* Only for an image that is not kept, since its bytes then depend on what else the folders hold. */
    bool records_bystanders;
    Strings option_files; /* Each option that was given a file, and then that file. */
    Text stored; /* The archive that the program was taken from, if any. All its resources are kept. */
    const char *board_name;
    /* For an open image, the most that its usual firmware can take; for a sealed one, the whole flash. */
    uint32_t capacity;

    /* The rest is for open images. */
    Strings options;        /* The words that packing again must repeat. */
    bool keeps_originals;   /* The archive becomes a file, which may have to be linked again. */
    Strings native_objects; /* The files that --native was compiled to, which are then kept too. */
    bool tables_travel;
    uint32_t usual_method_area;
    uint32_t borrowed_cache;      /* What the compiler on the chip would like of the method area. */
    uint32_t largest_method_area; /* 0 where the heap gains nothing from a smaller one. */
} PackRequest;

/* What a program names. Every way to pack it starts from this. */
typedef struct Survey Survey;

/* One such way. */
typedef struct Packing Packing;

/* The request is borrowed. */
Survey *pack_survey(const PackRequest *request);

/* The survey's program, with the resources and tables that a link must know of. */
const Program *pack_program(const Survey *survey);

/* Links against open firmware. The application stays class files, unless its roots are ROOTS_PROGRAM. */
Packing *pack_plan(Survey *survey, const LinkRequest *link);

/* For firmware that will itself have the library classes: the same plan, without its module. */
Packing *pack_without_module(const Packing *packing);

/* With only what the program names; and with all that it might ask for. */
size_t pack_least_size(const Packing *packing);
size_t pack_whole_size(const Packing *packing);

/* About how much method area a plan of class files takes; 0 on firmware that lacks nothing. */
uint32_t pack_appetite(const Packing *files);

/* Whether what has been linked for the plan holds HTTP for the sake of URLs. */
bool pack_opens_web(const Packing *packing);

/* A linked application that lacks nothing that the plan of class files could find; NULL if none fits. */
Packing *pack_stand_in(const Packing *files, uint32_t capacity);

/* The link of a linked application, which serves until the next one starts; otherwise NULL. */
Link *pack_link(const Packing *packing);

_Noreturn void pack_report_too_large(const Packing *packing, uint32_t capacity, const char *advice);

/* The bytes of a .bba file, with blank room for any signature. The least size must fit. Leaving files out
 * prints one line. */
Text pack_write(const Packing *packing, uint32_t capacity);

/* Launch settings and resources. The linker takes care of the classes, and needs the `region_tables`. */
Text pack_sealed(const PackRequest *request, Strings *region_tables);
