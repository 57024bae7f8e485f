/* Compiling the C files of --native against the prototypes of the application's native methods. */
#pragma once

#include "linker/sealed/sealed.h"

typedef struct {
    Strings objects;   /* To be linked: one for each file, and one of thunks. */
    Strings functions; /* The native_ functions that they define. */
    Strings compiler;  /* The command that made the objects, without its files. */
} UserNatives;

/* A file that does not compile is fatal, after the compiler's own messages. */
UserNatives user_natives_compile(const SealedRequest *request);
UserNatives user_natives_compile_with(const SealedRequest *request, Strings flags);

/* Compiles one more file, unless its name ends in .o. */
void user_natives_add(UserNatives *natives, const char *source);
