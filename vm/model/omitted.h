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

#include "vm/model/object.h"
#include "vm/model/text.h"

#define OMITTED_LIBRARY_CLASS TEXT("class")
#define OMITTED_APPLICATION_CLASS TEXT(".class")
#define OMITTED_UNLINKABLE_CLASS TEXT("linkage")
#define OMITTED_UNVERIFIABLE_CLASS TEXT("verification")
#define OMITTED_INITIALIZER TEXT("the initializer")

/* For pending_throw, with a method, its class and its name. */
#define OMITTED_CODE_MESSAGE "this image left out the code of %m; add --keep '%c#%t'"

/* A resource of an archive: the table of the class path's files that it lacks. */
#define OMITTED_FILES_ENTRY TEXT("/omitted")

/* Which searches would have found the thing. Each is found by more than the one before. */
typedef enum { VISIBLE_NOWHERE, VISIBLE_AS_DECLARED, VISIBLE_AS_PUBLIC, VISIBLE_AS_INHERITED } Visibility;

uint32_t omitted_key(Text subject, Text what);

/* VISIBLE_NOWHERE if the table lacks the key. */
Visibility omitted_search(Text table, uint32_t key);
