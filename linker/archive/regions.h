/* Choosing the data on locales, currencies and time zones that goes into an application's archive. */
#pragma once

#include "linker/archive/region_facts.h"

/* No file of a class path starts with a slash. The digit is the version of the tables. */
#define REGIONS_PREFIX "/region1/"

/* Resources, which barebean.internal.RegionTable reads. */
typedef struct {
    Strings names; /* For Program.region_tables. */
    Text *contents;
} Regions;

Regions regions_select(const RegionRequest *request);
