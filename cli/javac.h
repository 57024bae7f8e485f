/* Compiling the source files of a command line with the installed JDK. */
#pragma once

#include "linker/support/buffer.h"

typedef struct {
    const char *folder; /* Temporary; it holds the class files. */
    Text main_class;    /* With slashes. */
} Compiled;

/* A compile error is fatal, with javac's own messages. */
Compiled javac_compile(const Strings *sources, const char *class_path);
