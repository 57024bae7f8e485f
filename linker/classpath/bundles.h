/* The files that ResourceBundle.getBundle may read for a base name. */
#pragma once

#include "linker/classpath/classpath.h"

/* The paths of the files for every locale, without `extension`. The base name may have dots or slashes. */
Strings bundles_find(ClassPath *path, const char *base_name, const char *extension);
