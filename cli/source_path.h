/*
 * The sources that javac reads. It takes a byte-order mark for a stray character, and a colon for the end of
 * a path, so it gets copies and links in place of such files and folders.
 */
#pragma once

#include "linker/support/buffer.h"

/* Zero is empty. */
typedef struct {
    Strings roots;     /* The tops of the package trees, where javac finds sources by name. */
    Strings stand_ins; /* Each copy or link, and then what it stands for. */
} SourcePath;

/* Adds the tree of a source from the command line, and returns the name to give javac for that source. */
const char *source_path_add(SourcePath *path, const char *source);

/* The value for -sourcepath. With `unmarked` it first searches the trees for files to copy. */
const char *source_path_join(SourcePath *path, bool unmarked);

/* javac's messages, with the user's own paths in place of the stand-ins. */
char *source_path_restore(const SourcePath *path, const char *messages);

/* The folder at the top of a source's package tree. */
const char *source_path_root(const char *source);
