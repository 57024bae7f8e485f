/* An archive on the build machine: checking a stored one, listing it, and taking it apart. */
#pragma once

#include "linker/archive/regions.h"
#include "linker/archive/writer.h"
#include "linker/classpath/classpath.h"
#include "vm/model/archive/layout.h"

/* The file's bytes. Any fault in them is fatal, with a message that names it. A signature is not checked. */
Text archive_reader_load(const char *path);

/* The other functions take an archive that is sound. */
static inline const ArchiveHeader *archive_reader_header(Text archive) {
    return (const ArchiveHeader *)archive.bytes;
}

/* The part of the file that goes into flash: the archive and its signature. */
static inline Text archive_reader_for_flash(Text archive) {
    const ArchiveHeader *header = archive_reader_header(archive);
    return text_slice(archive, 0, header->size + header->signature_size);
}

/* Whether it has a module, or anything else that one firmware's library lacked. */
bool archive_reader_has_library(Text archive);

/* The ArchiveEntry of each library class, which only an archive of Barebean 0.1.0 has. */
List archive_reader_library_classes(Text archive);

/* Whether the application itself is in the module. */
bool archive_reader_is_linked(Text archive);

/* The options that the build recorded, each as one word. */
Strings archive_reader_options(Text archive);

/* The resources that came from the class path, in order. Returns how many there are. */
size_t archive_reader_resources(Text archive, ArchiveEntry **resources);

/* Prints a table of them. */
void archive_reader_list_resources(Text archive);

/* The tables of locales and time zones. */
Regions archive_reader_regions(Text archive);

/* Writes the user's compiled C to temporary files, and returns their paths. */
Strings archive_reader_native_objects(Text archive);

/* The record of the files that it lacks, which may be empty. */
Text archive_reader_left_out(Text archive);

/* Appends the application's own classes and resources to a class path, and gives the launch settings. */
ArchiveSettings archive_reader_unpack(Text archive, const char *origin, ClassPath *into);
