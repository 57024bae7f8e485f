/* The files and tables that may go into an archive, each with how much it is needed. For pack.c. */
#pragma once

#include "linker/archive/mentions.h"
#include "linker/archive/pack.h"
#include "linker/archive/regions.h"

/* A sealed image gives at most this part of the flash to resources that nothing names. */
enum { SEALED_SPARE_SHARE = 8 };

struct Survey {
    const PackRequest *request;
    Mentions mentions;
    Regions regions;
    Program program;
    Map reported; /* The withheld files that the user has been told of. */
};

typedef enum {
    NEED_NONE,
    NEED_SPARE_CLASS,    /* Nothing names it, but a name that is computed at run time may. */
    NEED_SPARE_RESOURCE, /* Likewise. */
    NEED_NAMED,
    NEED_COUNT,
} Need;

typedef struct {
    const ClassPathFile *file; /* Of the application; NULL for a table of the library's. */
    ArchiveKind kind;
    Text name;
    Text contents; /* A file's has only its length, since most are never read. */
    Need need;
    size_t size;
} Candidate;

typedef struct {
    Survey *survey;
    List all;
    size_t sizes[NEED_COUNT];
    size_t counts[NEED_COUNT];
    Strings watched; /* The paths of the files that must not pass for absent if they are left out. */
} Candidates;

/* Under open firmware, the resources that the program names may hold classes for it to define. */
Survey *candidates_survey(const PackRequest *request, bool is_open);

void candidates_add(Candidates *candidates, Candidate candidate);
void candidates_add_table(Candidates *candidates, ArchiveKind kind, Text name, Text contents);

/* The class path, for an application that is loaded from it. */
void candidates_add_class_path(Candidates *candidates);

/* Its resources, for one that is linked. If that defines classes, class files are resources too. */
void candidates_add_resources(Candidates *candidates, bool defines_classes, bool with_meta_inf);

/* The class files that linking it again could ask for. */
void candidates_add_classes(Candidates *candidates, Link *link);

void candidates_change_need(Candidates *candidates, Candidate *candidate, Need need);

/* Decides which files to record as left out. `finds_classes` adds the class files. */
void candidates_watch(Candidates *candidates, bool finds_classes);

/* What the named ones add to an archive, with that record. */
size_t candidates_named_size(const Candidates *candidates);

/* The largest named ones, in words, or NULL if there are none. */
const char *candidates_largest(const Candidates *candidates);

/* Adds the named ones, the spare ones that are asked for, and the record. Returns the files, by path. */
Map candidates_write(const Candidates *candidates, bool spare_classes, bool spare_resources,
                     ArchiveWriter *writer);

/* False if it is a file that is withheld. */
bool candidates_write_one(Survey *survey, const Candidate *candidate, ArchiveWriter *writer);
