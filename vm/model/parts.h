/*
 * All that differs between the VMs of two images. Only what `vm_parts` leads to is in an image, and any
 * member but the first two may be NULL. Open firmware's is in boot/open/parts.c. The linker writes a sealed
 * image's, so every member is a pointer.
 */
#pragma once

struct VmRegions;

typedef struct {
    /* By opcode. A sealed image has only those that its code uses. */
    void (*const *handlers)(void);
    void (*const *handlers_end)(void);
    /* For the boot code, before the VM runs: chooses the application, or waits for one. */
    void (*choose_application)(struct VmRegions *regions);
    const struct HalSupervisor *supervisor; /* hal/supervisor.h */
    /* Takes the method area, and starts the loaders. Returns NULL, or why the application cannot start. In a
       sealed image it starts the wall clock, if the program can set that. */
    const char *(*start)(struct VmRegions *regions);
    const struct Profiler *profiler;   /* vm/runtime/interpret/profile.h */
    const struct MachineCode *machine; /* vm/runtime/thread/stack.h */
    const struct Loading *loading;     /* vm/runtime/classes/loading.h */
    const struct Unloading *unloading; /* vm/runtime/collector/unloading.h */
} VmParts;

extern const VmParts vm_parts;
