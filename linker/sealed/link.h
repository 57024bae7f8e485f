/* The steps of sealed_build, for reports that must also work when the image does not fit. */
#pragma once

#include "linker/sealed/link_map.h"

typedef struct {
    SealedImage image; /* Its `elf` is NULL if it does not fit. */
    Tally parts;
} Linked;

Linked link_sealed(const SealedRequest *request);

/* What the image lacks in bytes, as words that complete "the image ...", or NULL if it fits. */
char *link_shortfall(const SealedRequest *request, const SealedUsage *usage);
