/* What the boot code sees of the VM. */
#pragma once

#include <stdint.h>

/* Word-aligned regions that need not be zeroed. A sealed image may have an empty method area. */
typedef struct {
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

/* Runs the archive's application, and ends in hal_exit. */
_Noreturn void vm_run(const VmRegions *regions);

/* For a fault handler: prints the Java stack, given r4 to r11 as they were at the fault. */
void vm_report_fault(const uint32_t saved_registers[8]);
