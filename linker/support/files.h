/* Files of the build machine. A failure is fatal, with a message that names the file and the cause. */
#pragma once

#include "linker/support/buffer.h"

/* The whole file, followed by a NUL. A file over `limit` bytes is refused. */
Text file_read(const char *path, size_t limit);

/*
 * Replaces the file in one step, so that a failure leaves the old one. It keeps its mode, and a symbolic
 * link to it stays one. A device, a pipe or an open descriptor such as /dev/stdout is simply written to.
 */
void file_write(const char *path, Text contents);

/* The same, but an equal file keeps its time, so that make does nothing again. */
void file_update(const char *path, Text contents);

bool file_exists(const char *path);
bool file_is_folder(const char *path);

/* Whether both exist and are one file, by whatever links. */
bool file_is_same(const char *first, const char *second);
void file_make_folders(const char *path);

/* The names in a folder, sorted, without "." and "..". */
Strings file_list(const char *folder);

/* The files in a folder and below it, sorted, as paths from there. Hidden ones are left out. */
Strings file_find(const char *folder);

/* Removes a file, or a folder with all that it holds, as far as it can. */
void file_remove(const char *path);

/*
 * A path in this process's private folder, which is removed at exit and on a fatal signal. Whatever TMPDIR
 * is, the folder's path is absolute and has no character that means something in another program's options.
 */
char *file_temporary(const char *name);
bool file_is_temporary_folder(const char *path);

/* A path under lib/barebean of the installation that the running program belongs to. */
char *file_installed(const char *relative);
