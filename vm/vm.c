#include "vm/vm.h"

#include "vm/model/module.h"
#include "vm/model/pending.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/interpret/profile.h"
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/memory/method_area.h"
#include "vm/runtime/memory/space.h"
#include "vm/runtime/thread/scheduler.h"
#include "vm/runtime/thread/stack.h"
#include "vm/runtime/thread/trace.h"

/* The dispatch cache takes under a hundredth of the heap's region, within these bounds. */
enum { FEWEST_CACHE_ENTRIES = 8, MOST_CACHE_ENTRIES = 256, HEAP_BYTES_PER_CACHE_ENTRY = 2048 };

/* Firmware with compiled code has its own of these two. */
__attribute__((weak)) void compiled_start(void *cache, uint32_t size) {
    (void)cache, (void)size;
}

__attribute__((weak)) void compiled_forget(void) {}

__attribute__((weak)) void compiled_note_override(const Method *method) {
    (void)method;
}

static _Noreturn void refuse(const char *reason) {
    log_print(HAL_STDERR, "Cannot start: %s\n", reason);
    hal_exit(1);
}

/* The heap follows it, and gives or takes the difference. */
static void resize_method_area(VmRegions *regions, uint32_t size) {
    regions->heap_size += regions->method_area_size;
    if (regions->heap_size < size + SMALLEST_HEAP)
        refuse("the heap is too small");
    regions->method_area_size = size;
    regions->heap = regions->method_area + size;
    regions->heap_size -= size;
}

/* The module was linked to have its statics at the start of the method area. */
static void add_module(const Module *module, VmRegions *regions) {
    const Extension *extension = module->extension;
    if (extension->ram_size > regions->method_area_size)
        refuse("static fields need a larger -XX:MaxMetaspaceSize");
    memset(module->statics, 0, extension->ram_size);
    memcpy(module->statics, extension->end, extension->data_size);
    regions->method_area += extension->ram_size;
    regions->method_area_size -= extension->ram_size;
    module_newest = module;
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
    method_area_initialize(regions->method_area, regions->method_area_size);
}

_Noreturn void vm_run(const VmRegions *regions) {
    ArchiveStatus status = archive_open(&vm_archive, regions->archive, regions->archive_capacity);
    if (status != ARCHIVE_OK)
        refuse(status == ARCHIVE_ABSENT    ? "no application in flash"
               : status == ARCHIVE_TOO_NEW ? "the application needs newer firmware"
                                           : "the application in flash is damaged");
    archive_launch(&vm_archive, &vm_launch);
    vm_launch.flags |= regions->launch_flags;
    VmRegions left = *regions;
    vm.handlers = interpreter_handlers;
    if (profile_start != NULL && vm_launch.flags & LAUNCH_PROFILE)
        profile_start(&left);
    if (vm_launch.method_area_size != 0)
        resize_method_area(&left, vm_launch.method_area_size);
    if (archive_module(&vm_archive) != NULL)
        add_module(archive_module(&vm_archive), &left);
    divide_memory(&left);
    compiled_start(regions->code_cache, regions->code_cache_size);
    pending_throw(KNOWN_OUT_OF_MEMORY, "Java heap space");
    vm.out_of_memory = vm.exception;
    pending_clear();
    if (vm.out_of_memory == NULL || !scheduler_initialize())
        refuse("the heap is too small");
    interpreter_run();
}

/* In a handler the registers are newer than their copies in `vm`. In other C code they may hold anything. */
void vm_report_fault(const uint32_t saved_registers[8]) {
    enum { R4, R5, R6, R7, R8 };
#if defined(__thumb2__)
    enum { SAVED_IP = R4, SAVED_FRAME = R5 };
#else
    enum { SAVED_IP = R6, SAVED_FRAME = R7 };
#endif

    if (vm.thread == NULL || !space_contains(vm.calls))
        return;
    bool has_frame = space_contains((void *)(uintptr_t)saved_registers[SAVED_FRAME]);
#if defined(__thumb2__)
    has_frame =
        has_frame && space_contains((void *)saved_registers[R7]) && saved_registers[R8] == (uintptr_t)&vm;
    if (has_frame)
        vm.calls = (CallRecord *)saved_registers[R7];
    /* Compiled code keeps no place in the register code, so its method is shown at its first line. */
    if (has_frame && saved_registers[R6] != (uintptr_t)vm.handlers) {
        vm.ip = stack_method(vm.calls)->code;
        has_frame = false;
    }
#endif
    if (has_frame)
        vm.ip = (const uint8_t *)(uintptr_t)saved_registers[SAVED_IP];
    trace_print();
}
