#include "vm/vm.h"

#include "vm/model/parts.h"
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/interpret/profile.h"
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/memory/space.h"
#include "vm/runtime/thread/pending.h"
#include "vm/runtime/thread/scheduler.h"
#include "vm/runtime/thread/stack.h"
#include "vm/runtime/thread/trace.h"

/* The dispatch cache takes under a hundredth of the heap's region, within these bounds. */
enum { FEWEST_CACHE_ENTRIES = 8, MOST_CACHE_ENTRIES = 256, HEAP_BYTES_PER_CACHE_ENTRY = 2048 };

static _Noreturn void refuse(const char *reason) {
    log_print(HAL_STDERR, "Cannot start: %s\n", reason);
    hal_exit(1);
}

static void divide_memory(const VmRegions *regions) {
    uint32_t entries = FEWEST_CACHE_ENTRIES;
    while (entries < MOST_CACHE_ENTRIES && entries * HEAP_BYTES_PER_CACHE_ENTRY < regions->heap_size)
        entries *= 2;
    vm.dispatch_cache = (DispatchEntry *)regions->heap;
    vm.dispatch_mask = entries - 1;
    dispatch_forget();
    uint32_t cache_size = entries * sizeof(DispatchEntry);
    space_initialize(regions->heap + cache_size, regions->heap_size - cache_size, vm_launch.heap_limit);
}

_Noreturn void vm_run(const VmRegions *regions) {
    const char *obstacle = options_open_archive(regions);
    if (obstacle != NULL)
        refuse(obstacle);
    archive_launch(&vm_archive, &vm_launch);
    vm_launch.flags |= regions->launch_flags;
    VmRegions left = *regions;
    vm.handlers = vm_parts.handlers;
    if (vm_parts.profiler != NULL && vm_launch.flags & LAUNCH_PROFILE)
        vm_parts.profiler->start(&left);
    obstacle = vm_parts.start != NULL ? vm_parts.start(&left) : NULL;
    if (obstacle != NULL)
        refuse(obstacle);
    divide_memory(&left);
    if (vm_parts.machine != NULL)
        vm_parts.machine->start(left.code_cache, left.code_cache_size);
    pending_throw(KNOWN_OUT_OF_MEMORY, "Java heap space");
    vm.out_of_memory = vm.exception;
    pending_clear();
    if (vm.out_of_memory == NULL || !scheduler_initialize())
        refuse("the heap is too small");
    interpreter_run();
}

/* In a handler the registers are newer than their copies in `vm`. In other C code they may hold anything. */
void vm_report_fault(const uint32_t saved_registers[8], uintptr_t lr, uintptr_t pc) {
    enum { R4, R5, R6, R7, R8 };

    if (vm.thread == NULL || !space_contains(vm.calls))
        return;
    bool has_frame = saved_registers[R8] == (uintptr_t)&vm && space_contains((void *)saved_registers[R5]) &&
                     space_contains((void *)saved_registers[R7]);
    bool is_compiled =
        vm_parts.machine != NULL && pc != 0 &&
        vm_parts.machine->stop((const void *)pc, (Slot *)(uintptr_t)saved_registers[R7], (const uint8_t *)lr);
    if (has_frame && !is_compiled && saved_registers[R6] == (uintptr_t)vm.handlers) {
        vm.calls = (CallRecord *)saved_registers[R7];
        vm.ip = (const uint8_t *)(uintptr_t)saved_registers[R4];
    }
    trace_print();
}
