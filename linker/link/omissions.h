/* Writes the tables of vm/model/omitted.h, with only what the methods that run can ask about. */
#pragma once

#include "linker/classpath/classpath.h"
#include "linker/link/items.h"
#include "vm/model/omitted.h"

/* What reflection will find in an open image, of the library's classes that the analysis has loaded. */
typedef struct {
    bool (*has_class)(Text name);
    bool (*has_method)(const MethodItem *method);
    bool (*has_field)(const FieldItem *field);
} Holdings;

Text omissions_of_library(const Holdings *holdings);
Text omissions_of_sealed(void);

/* The table of these paths. */
Text omissions_of_files(const Strings *paths);

/* The tables that lie among a library's files under the names of their entries, as they do for tailoring. */
RomOmissions omissions_read(ClassPath *library);
