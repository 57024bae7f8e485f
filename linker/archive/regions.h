/* Choosing the data on locales, currencies and time zones that goes into an application's archive. */
#pragma once

#include "linker/archive/region_facts.h"

/* Resources, which barebean.internal.RegionTable reads. */
typedef struct {
    Strings names; /* For Program.region_tables. */
    Text *contents;
} Regions;

Regions regions_select(const RegionRequest *request);
