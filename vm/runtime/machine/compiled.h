/* What the rest of the VM sees of compiled code. */
#pragma once

#include "vm/model/class.h"
#include "vm/model/parts.h"

typedef struct MachineCode {
    /* The cache is for code compiled just in time. It need not be zeroed. */
    void (*start)(void *cache, uint32_t size);
    /* Where calls enter a method that is not native, or NULL if that may yet change. */
    const void *(*lasting_entry)(const Method *method);
    /* Either may be NULL. */
    void (*forget)(void);
    void (*note_override)(const Method *method);
} MachineCode;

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

/* A class that overrides the method is being defined. */
static inline void compiled_note_override(const Method *method) {
    if (vm_parts.machine != NULL && vm_parts.machine->note_override != NULL)
        vm_parts.machine->note_override(method);
}
