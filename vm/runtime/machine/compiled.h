/* What the rest of the VM sees of compiled code. */
#pragma once

#include "vm/runtime/thread/stack.h"

/* For open firmware with a code cache and without, both of which run a module's code; and for a sealed image.
 */
extern const MachineCode machine_just_in_time;
extern const MachineCode machine_linked;
extern const MachineCode machine_sealed;

/*
 * Drops the cached calls, and all code compiled just in time; frames that wait in it go on in the
 * interpreter. Call it before a class or translated code is freed.
 */
static inline void compiled_forget(void) {
    if (vm_parts.machine != NULL && vm_parts.machine->forget != NULL)
        vm_parts.machine->forget();
}

/* Returns to the method area a part of the code cache, if that was borrowed from there and any is left. */
static inline bool compiled_give_way(void) {
    return vm_parts.machine != NULL && vm_parts.machine->give_way != NULL && vm_parts.machine->give_way();
}

/* A class that overrides the method is being defined. */
static inline void compiled_note_override(const Method *method) {
    if (vm_parts.machine != NULL && vm_parts.machine->note_override != NULL)
        vm_parts.machine->note_override(method);
}

/* A class that extends this one has been defined, and has no instances yet. */
static inline void compiled_note_subclass(const Class *class) {
    if (vm_parts.machine != NULL && vm_parts.machine->note_subclass != NULL)
        vm_parts.machine->note_subclass(class);
}
