/*
 * The record of what the linker left out of an image, by which a question about such a thing is told from
 * one about a thing that never existed.
 *
 * A table is a run of little-endian words in rising order. Each is the key of a subject and of what is
 * missing from it, with a Visibility in its low bits:
 *
 *   subject                    what
 *   a file's path              nothing; so an application class has its internal name and ".class"
 *   a class's internal name    one of the OMITTED_ texts, or words of barebean.internal.reflect.Omissions
 *
 * A key is a hash of 30 bits. One look-up in 100,000 of an absent name takes it for one of 10,000 entries.
 */
#pragma once

#include "vm/model/details.h"

#define OMITTED_LIBRARY_CLASS TEXT("class")
#define OMITTED_APPLICATION_CLASS TEXT(".class")
#define OMITTED_UNLINKABLE_CLASS TEXT("linkage")
#define OMITTED_INITIALIZER TEXT("the initializer")

/* A resource of an archive: the table of the class path's files that it lacks. */
#define OMITTED_FILES_ENTRY TEXT("/omitted")

/*
 * These two are entries of the kind ARCHIVE_LIBRARY_CLASS, and speak of the library. Tailored firmware has
 * them in its ROM, and a sealed image has there one table for all classes.
 */
#define OMITTED_LIBRARY_ENTRY TEXT("barebean/vm/omitted")
/* Details that the library's classes were stripped of. Each has a word of key, one of length, and its bytes.
 */
#define CARRIED_DETAILS_ENTRY TEXT("barebean/vm/details")

typedef struct {
    Text omitted;
    Text carried_details;
} RomOmissions;

extern const RomOmissions rom_omissions;

/* Which searches would have found the thing. Each is found by more than the one before. */
typedef enum { VISIBLE_NOWHERE, VISIBLE_AS_DECLARED, VISIBLE_AS_PUBLIC, VISIBLE_AS_INHERITED } Visibility;

uint32_t omitted_key(Text subject, Text what);
uint32_t omitted_detail_key(const Class *class, int32_t member, DetailKind kind);

/* VISIBLE_NOWHERE if the table lacks the key. */
Visibility omitted_search(Text table, uint32_t key);
