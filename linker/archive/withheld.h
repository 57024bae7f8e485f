/* The files in a class path's folders that are packed only if --keep names them exactly. */
#pragma once

#include "linker/archive/pack.h"

/* Each of these gives the reason, as in "is hidden", or NULL for a file that may be packed. */
const char *withheld_by_name(const PackRequest *request, const ClassPathFile *file);

/* This one reads the file. */
const char *withheld_by_contents(const PackRequest *request, const ClassPathFile *file);

/* Says that the file was left out, and how to pack it. */
void withheld_report(const ClassPathFile *file, const char *reason);
