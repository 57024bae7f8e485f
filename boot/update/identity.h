/* Which archives were built for this firmware. */
#pragma once

#include "vm/model/archive/layout.h"

typedef struct {
    uint32_t exact;   /* Of this very firmware. A module must name it. */
    uint32_t library; /* The same, or ARCHIVE_FOR_WHOLE_LIBRARY. */
} FirmwareIdentity;

static inline bool identity_suits(FirmwareIdentity firmware, const ArchiveHeader *header) {
    if (archive_module_header(header) != NULL)
        return header->firmware_id == firmware.exact;
    return header->firmware_id == ARCHIVE_FOR_ANY || header->firmware_id == firmware.library;
}
