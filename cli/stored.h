/* A .bba on the command line: whether it can go to a board as it is, or must be packed again. */
#pragma once

#include "cli/packing.h"

/* The path may be NULL. */
bool stored_is_archive(const char *path);

/* Checks the file, and signs it if there is a key. */
Text stored_read(const Options *options);

/*
 * Makes it suit the destination. `needs_signature` says that the result is of no use unsigned.
 * What cannot be done is fatal, with the remedy.
 */
Packed stored_adopt(const Options *options, Text stored, const Destination *destination,
                    bool needs_signature);
