/* Compiling the C files of --native against the prototypes of the application's native methods. */
#pragma once

#include "linker/sealed/sealed.h"

typedef struct {
    Strings objects;   /* To be linked: one for each file, and one of thunks. */
    Strings functions; /* The native_ functions that they define. */
} UserNatives;

/* A file that does not compile is fatal, after the compiler's own messages. */
UserNatives user_natives_compile(const SealedRequest *request);
