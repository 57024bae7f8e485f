/*
 * What a linked application was made from, kept so that it can be linked again for other firmware. It is an
 * archive of its own, compressed, which ends the .bba file and never reaches flash. An entry of the main
 * archive gives its hash, so that archive's signature answers for it too.
 */
#pragma once

#include "linker/archive/writer.h"

#define ORIGINALS_ENTRY TEXT("/originals")

/* Among the originals, a resource of this name for each object file of --native. */
#define ORIGINALS_NATIVE_ENTRY TEXT("/native")

/* What the first of those adds to the main archive. */
size_t originals_entry_size(void);

/* In place of archive_writer_finish: adds the entry, and returns the whole file. */
Text originals_finish(ArchiveWriter *archive, const ArchiveSettings *settings,
                      const ArchiveWriter *originals);

/* How many bytes must follow the signature. 0 for an archive that has its class files itself. */
uint32_t originals_size(const Archive *archive);

/* Takes those bytes. False if they were altered. */
bool originals_open(const Archive *archive, Text stored, Archive *originals);
