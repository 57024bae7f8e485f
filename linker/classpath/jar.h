/* One JAR, read through libzip. Damage is fatal, with a message that names the JAR. */
#pragma once

#include "vm/model/text.h"
#include <stddef.h>

typedef struct {
    const char *path;
    struct zip *zip;
    size_t entry_count;
    bool is_resource;
} Jar;

Jar *jar_open(const char *path);

/*
 * One that is a resource, which messages call `path`. Damage to it is for the program to find, so this may
 * give NULL, and an entry that cannot be unpacked reads as empty.
 */
Jar *jar_open_resource(const char *path, Text bytes);

const char *jar_entry_name(const Jar *jar, size_t index);

/* The unpacked size that the JAR claims. jar_read holds the entry to it. */
uint64_t jar_entry_size(const Jar *jar, size_t index);
Text jar_read(const Jar *jar, size_t index);

/* Empty if there is none. */
Text jar_manifest(const Jar *jar);
