/* Turning the program of a command line into class paths and a main class. Any failure is fatal. */
#pragma once

#include "cli/options.h"
#include "linker/link/program.h"

/* Compiles the sources, if there are some. The main class's file exists. */
Program application_open(const Options *options);

/* The program in a sound archive. This sets the options that the archive records. */
Program application_unpack(Text archive, Options *options);

/* The options that an archive records, since they decide what is linked. application_unpack repeats them. */
Strings application_recorded_options(const Options *options, const char *core);

/* The core that an archive's C was compiled for, or NULL if it has none. */
const char *application_native_core(Text archive);
