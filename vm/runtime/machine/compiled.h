/* What the rest of the VM sees of compiled code. */
#pragma once

#include "vm/model/class.h"
#include "vm/model/parts.h"

typedef struct MachineCode {
    /* The cache is for code compiled just in time. It need not be zeroed. */
    void (*start)(void *cache, uint32_t size);
    /* Where calls enter a method that is not native, or NULL if that may yet change. */
    const void *(*lasting_entry)(const Method *method);
    /* These two are NULL where nothing is compiled just in time. */
    void (*forget)(void);
    void (*note_override)(const Method *method);
} MachineCode;

extern const MachineCode machine_just_in_time;
extern const MachineCode machine_sealed;

/*
 * Drops all code compiled just in time; frames that wait in it go on in the interpreter. Call it before a
 * class or translated code is freed.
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
