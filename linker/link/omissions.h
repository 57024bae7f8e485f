/* Writes the tables of vm/model/omitted.h, with only what the methods that run can ask about. */
#pragma once

#include "linker/classpath/classpath.h"
#include "linker/link/items.h"
#include "vm/model/omitted.h"

Text omissions_of_module(Link *link);

/* The table of these paths. */
Text omissions_of_files(const Strings *paths);
