/* The vector table, and the step from a started chip to the VM. */
#include "board.h"
#include "boot/boot.h"
#include "hal/common/cortex/registers.h"
#include "hal/port.h"
#include "hal/supervisor.h"
#include "hal/system.h"
#include "vm/model/parts.h"
#include "vm/vm.h"
#include <stddef.h>

typedef struct {
    const uint8_t *stack;
    void (*handlers[CORTEX_FIRST_IRQ - 1 + CHIP_IRQ_COUNT])(void);
} VectorTable;

/* The core's own exceptions have negative numbers here, as they have in CMSIS. */
enum { NMI = -14, LAST_EXCEPTION = -1 };

#define IRQ(number) (CORTEX_FIRST_IRQ - 1 + (number))

#pragma GCC diagnostic ignored "-Woverride-init"
__attribute__((section(".vectors"))) const VectorTable boot_vectors = {
    .stack = link_stack_end,
    .handlers = {[0] = boot_reset,
                 [1 ... IRQ(LAST_EXCEPTION)] = boot_fault,
#ifdef CHIP_WATCHDOG_RAISES_NMI
                 [IRQ(NMI)] = hal_system_reset,
#endif
                 [IRQ(0)... IRQ(CHIP_IRQ_COUNT - 1)] = interrupt_dispatch,
#ifdef CHIP_EMULATED_CONSOLE_IRQ
                 [IRQ(CHIP_EMULATED_CONSOLE_IRQ)] = console_handle_interrupt,
#endif
                 [IRQ(CHIP_CONSOLE_IRQ)] = console_handle_interrupt,
                 [IRQ(CHIP_TIMEBASE_IRQ)] = clock_handle_interrupt},
};

_Noreturn void boot_main(void) {
    system_start();
    hal_supervisor = vm_parts.supervisor;
    console_start();
    /* In this order, because QEMU notices an enabled receiver only when something like a new timer wakes it.
     */
    clock_start();
    VmRegions regions = {
        .heap = link_heap_start,
        .heap_size = (uint32_t)link_heap_end - (uint32_t)link_heap_start,
        .method_area = link_method_area_start,
        .method_area_size = (uint32_t)link_method_area_end - (uint32_t)link_method_area_start,
        .code_cache = link_code_cache_start,
        .code_cache_size = (uint32_t)link_code_cache_end - (uint32_t)link_code_cache_start,
        .archive = link_archive_start,
        .archive_capacity = (uint32_t)link_archive_end - (uint32_t)link_archive_start,
    };
    if (vm_parts.choose_application != NULL) {
        vm_parts.choose_application(&regions);
    }
    vm_run(&regions);
}
