/* --native with --linked: the user's C, and the glue that stands in for the firmware's part of a sealed link.
 */
#pragma once

#include "linker/link/link.h"

/*
 * Compiles the files into a request that has its base and target, and returns the object of each. With no
 * files this needs no toolchain.
 */
Strings linked_natives_add(LinkRequest *request, const char *board, const Program *program,
                           const Strings *sources);
