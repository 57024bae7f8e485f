/* What the parts of vm/runtime/machine share. */
#pragma once

#include "vm/model/code/code.h"
#include "vm/model/code/machine.h"
#include "vm/runtime/core/state.h"

/* Compiled code loads both words at once, and jumps to the second. */
typedef struct {
    const Method *method;
    const void *entry;
} CallTarget;

typedef struct CachedCall {
    CallTarget target;
    uintptr_t header; /* The receiver's. */
    const Method *declared;
} CachedCall;

/* routines.S. They follow the convention of machine.h, so C never calls them. */
void compiled_exit(void), compiled_push_inlined(void), compiled_note_unlinked(void),
    compiled_call_again(void), compiled_call_interpreted(void), compiled_call_native(void),
    compiled_call_dispatched(void), compiled_is_instance(void), compiled_remember_instance(void),
    compiled_can_store(void);

#define ROUTINE_ADDRESS(id, symbol) symbol,

/* linked.c: the address of each of the ROUTINES. */
extern const void *const compiled_routines[ROUTINE_COUNT];

/* linked.c: the method's code in the application's module, or NULL. */
const CompiledCode *linked_code(const Method *method);

/* linked.c: if the module has any code, that takes over vm.watch. */
void linked_start(void);

/* jit.c, for routines.S. `place` is in the compiled code of the record's method. */
void compiled_count_unlinked(const CallRecord *record, const uint8_t *place);

/* calls.c. The count of entries is a power of two. */
void compiled_use_call_cache(CachedCall *entries, uint32_t count);
void compiled_clear_call_cache(void);

/* calls.c, for routines.S. A caller is named by its record, and by where it will resume. */
const uint8_t *compiled_call_start(const uint8_t *resume, const CallRecord *caller);
const CallTarget *compiled_select(const Object *receiver, const uint8_t *resume, const CallRecord *caller,
                                  CachedCall *cached);
void compiled_native_interrupted(Slot first, Slot second, const uint8_t *resume);

/* False, having done nothing, if locking would have to wait or to allocate. */
bool compiled_lock(Object *object);

/* entries.c: where the frame in `vm` can go on in its method's compiled code, or NULL. */
const void *compiled_enter(const CompiledCode *code);

static inline const void *compiled_address(const CompiledCode *code, uint32_t position) {
    return (const uint8_t *)code + position + 1; /* The low bit says Thumb. */
}

/* Where calls enter the code, which may be NULL. */
static inline const void *compiled_entry(const CompiledCode *code) {
    return code != NULL ? compiled_address(code, sizeof *code) : (const void *)compiled_call_interpreted;
}

/* Of a METHOD_COMPILED method. */
static inline const CompiledCode *compiled_code_of(const Method *method) {
    return (const CompiledCode *)code_u32((const uint8_t *)method->code - sizeof(uint16_t) - WORD_SIZE);
}
