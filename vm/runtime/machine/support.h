/* What the parts of vm/runtime/machine share. */
#pragma once

#include "vm/model/code/code.h"
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/machine/routines.h"

/* sites.c */

typedef struct {
    const CompiledCode *unit;
    uint32_t flags;
    uint32_t inlined; /* One more than an index, or 0. */
    uint32_t offset;
    const uint8_t *rest; /* From the mask of registers on. */
    const uint8_t *end;
} CompiledSite;

/* It lasts until the next call. */
const CompiledSite *sites_find(const uint8_t *return_address);
void sites_forget(void);

static inline const Inlined *sites_inlined(const CompiledCode *unit) {
    return (const Inlined *)((const uint32_t *)unit + unit->tables);
}

static inline const Method *sites_method(const CompiledCode *unit, uint32_t inlined) {
    return (const Method *)(inlined != 0 ? sites_inlined(unit)[inlined - 1].method : unit->method);
}

static inline const uint8_t *sites_instruction(const CompiledSite *site) {
    return (const uint8_t *)sites_method(site->unit, site->inlined)->code + site->offset;
}

/* Writes each value that the site of the bridge's newest frame records, from `first` up, to its slot less
 * `first`. With TRAP_DETAILS it clears the others, and with 0 it stops before them. */
void sites_read_values(const Bridge *bridge, const CompiledSite *site, uint32_t first, Slot *slots);

/* frames.c and exits.c, for MachineCode. */
bool frames_step(FrameCursor *cursor);
void frames_visit(CallRecord *record, bool has_arguments, void (*visit)(Object **));
bool frames_unwind(FrameCursor *cursor);

bool exits_stop(const void *pc, Slot *frame, const uint8_t *lr);

#define MACHINE_FRAMES .stop = exits_stop, .step = frames_step, .visit = frames_visit, .unwind = frames_unwind

/* Drops the newest frame of the bridge at vm.calls. If that was the last, vm.calls becomes the shell. */
void frames_drop(const CompiledCode *unit);

static inline const uint8_t *frames_return_address(const CompiledCode *unit, const Slot *frame) {
    return (const uint8_t *)frame[compiled_frame_words(unit) - 1].bits;
}

/* exits.c: turns the newest frame of the bridge at vm.calls into the interpreter's. */
void exits_take_over(const CompiledSite *site);

/* entries.c */

void entries_start(const void *(*watch)(void));

/* For vm.watch. NULL if the stack has no room. */
const void *entries_enter(const CompiledCode *unit);

/* The one of a method's units that starts at vm.ip, or NULL. */
const CompiledCode *entries_choose(const CompiledCode *const *units);

const CompiledCode *entries_find(const CompiledCode *const *units, uint32_t count, const void *address);

/* Where calls enter the unit, or NULL unless it is a whole method. */
static inline const void *entries_address(const CompiledCode *unit) {
    return unit != NULL && unit->offset == 0 ? (const uint8_t *)unit + compiled_entry_position(unit) + 1
                                             : NULL;
}

/* Of a METHOD_COMPILED method. */
static inline const CompiledCode *const *entries_units_of(const Method *method) {
    return (const CompiledCode *const *)code_u32(code_start(method->code) - WORD_SIZE);
}

/* call_cache.c */

/* A call may lie in its own entry, or in another of its group (offsets.h). */
typedef struct CachedCall {
    uintptr_t key; /* The receiver's header, XOR `declared`. */
    const Method *declared;
    const Method *method;
    const void *entry;
} CachedCall;

/* The count is a power of two, and at least a group. */
void call_cache_use(CachedCall *entries, uint32_t count);
void call_cache_clear(void);
void call_cache_add(const Object *receiver, const Method *declared, const Method *method);

/* The method's machine code has changed. */
void call_cache_update(const Method *method);

/* linked.c */

/* The address of each of the ROUTINES. */
extern const void *const compiled_routines[ROUTINE_COUNT];

/* These are for the application's module. */
const void *linked_entry(const Method *method);
const CompiledCode *linked_find(const void *address);

/* If the module has any code, that comes before what `watch`, which may be NULL, offers. */
void linked_start(const void *(*watch)(void));

/* That `watch` will offer nothing more. */
void linked_drop_watch(void);

/* The module's, or none if the module has no code. */
void linked_use_own_call_cache(void);
