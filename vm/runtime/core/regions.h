/* The memory that the VM is given. */
#pragma once

#include <stdint.h>

/* Word-aligned regions that need not be zeroed. A sealed image has no use for a method area. */
typedef struct VmRegions {
    uint8_t *heap;
    uint32_t heap_size;
    uint8_t *method_area;
    uint32_t method_area_size;
    uint8_t *code_cache;
    uint32_t code_cache_size;
    const uint8_t *archive;
    uint32_t archive_capacity;
    uint32_t launch_flags; /* Added to those of the archive. */
} VmRegions;
