/*
 * The C code of --native, as a part of a module that has a base. The toolchain links it, with what it needs
 * of the C library, for the native methods that run. It sees barebean_table and a few helpers of the base,
 * each with firmware_ before its name, and nothing else of it.
 */
#pragma once

#include "linker/link/link.h"

/*
 * Adds it to the output, after the statics, and defines the places of its thunks. Does nothing without a
 * LinkRequest.user_link. Code that does not link, or cannot be moved, is fatal.
 */
void user_code_emit(Link *link);
