/* Where a sealed image's bytes go, by the linker's accounts and the toolchain's map. */
#pragma once

#include "linker/sealed/link_map.h"

/* Each is sorted. A class pays for its lambdas, its array classes, and the literals that it was first to use.
 */
Tally breakdown_by_class(Link *link);
Tally breakdown_by_package(Link *link);

/* The largest packages and other parts, in flash or in RAM, as a phrase. */
char *breakdown_largest(Link *link, const Tally *parts, size_t count, bool in_ram);
