/* Reading the files of --ca. Any failure is fatal. */
#pragma once

#include "linker/support/buffer.h"
#include "linker/support/collections.h"

/* The certificates in files of PEM or DER, in DER, each once, one after another. Nothing else is taken. */
Text authorities_read(const Strings *files);
