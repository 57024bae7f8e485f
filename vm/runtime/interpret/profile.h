/* The sampling profiler behind `barebean run --profile`. A sealed image has it only if it was built for that.
 */
#pragma once

#include "vm/runtime/core/regions.h"

#include <stdbool.h>

typedef struct Profiler {
    /* Takes a little from the end of the heap's region, and replaces vm.handlers. */
    void (*start)(VmRegions *regions);
} Profiler;

extern const Profiler profile_sampling;

/*
 * The handlers that stand in for all others when a sample is due. After a slow path the register that links
 * two instructions is lost, so even a variant comes by its plain opcode, and must run as that.
 */
void interpret_trap_plain(void);
void interpret_trap_variant(void);

/* For those. `stored_ip` was in vm.ip before they stored the registers. Returns the handler to run. */
void (*profile_take_sample(const uint8_t *stored_ip, bool is_variant))(void);
