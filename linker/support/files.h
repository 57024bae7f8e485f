/* Files of the build machine. A failure is fatal, with a message that names the file and the cause. */
#pragma once

#include "linker/support/buffer.h"

/* The whole file, followed by a NUL. A file over `limit` bytes is refused. */
Text file_read(const char *path, size_t limit);

/* Replaces the file in one step, so that a failure leaves the old one. */
void file_write(const char *path, Text contents);

bool file_exists(const char *path);
bool file_is_folder(const char *path);
void file_make_folders(const char *path);

/* The names in a folder, sorted, without "." and "..". */
Strings file_list(const char *folder);

/* A path in this process's private folder, which is removed at exit and on a fatal signal. */
char *file_temporary(const char *name);

/* A path under lib/barebean of the installation that the running program belongs to. */
char *file_installed(const char *relative);
