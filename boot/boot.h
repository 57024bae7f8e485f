/* What the parts of the boot code share, and the addresses that the linker script gives them. */
#pragma once

#include "hal/system.h"
#include <stdint.h>

extern uint8_t link_stack_start[], link_stack_end[];
extern uint8_t link_method_area_start[], link_method_area_end[];
extern uint8_t link_code_cache_start[], link_code_cache_end[];
extern const uint8_t link_archive_start[], link_archive_end[];

/* The entries of entry.S. The second is the part of the first that follows the start of the clocks. */
void boot_reset(void);
void boot_load_variables(void);
void boot_fault(void);

/* Called once static variables have their values. */
_Noreturn void boot_main(void);

/* Registers at a fault: those that entry.S saves, and then those that the core stacked. */
typedef struct {
    uint32_t r4_to_r11[8];
    uint32_t r0_to_r3[4];
    uint32_t r12, lr, pc, xpsr;
} FaultRegisters;

/* `frame` is where the core stacked its registers, or tried to. */
_Noreturn void boot_report_fault(const FaultRegisters *registers, const uint8_t *frame);
