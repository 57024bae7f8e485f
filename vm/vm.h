/* What the boot code sees of the VM. */
#pragma once

#include "vm/runtime/core/regions.h"

/* Runs the archive's application, and ends in hal_exit. */
_Noreturn void vm_run(const VmRegions *regions);

/* For a fault handler: prints the Java stack, given r4 to r11, lr and pc as they were at the fault. The last
 * two may be 0. */
void vm_report_fault(const uint32_t saved_registers[8], uintptr_t lr, uintptr_t pc);
