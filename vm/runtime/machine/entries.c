/* Passing a frame from the interpreter to compiled code. */
#include "hal/hal.h"
#include "vm/runtime/machine/support.h"
#include "vm/runtime/thread/pending.h"

void entries_start(const void *(*watch)(void)) {
    vm.cross = compiled_cross;
    vm.watch = watch;
    hal_signals_attach_tripwire(&vm.stack_limit);
    vm.signals |= SIGNAL_WATCH;
}

const void *entries_enter(const CompiledCode *unit) {
    if (!stack_reserve(0, compiled_entry_room(unit))) {
        pending_clear();
        return NULL;
    }
    Slot *arguments = (Slot *)vm.calls - unit->incoming;
    for (uint32_t i = 0; i < unit->incoming; i++)
        arguments[i] = vm.frame[COMPILED_REGISTER_ARGUMENTS + i];
    vm.call_length = unit->incoming;
    vm.ip = (const uint8_t *)(unit + 1) + 2 * unit->body + 1;
    return compiled_begin;
}

const CompiledCode *entries_choose(const CompiledCode *const *units) {
    const Method *method = (const Method *)(*units)->method;
    for (; *units != NULL && (*units)->method == (uintptr_t)method; units++)
        if ((const uint8_t *)method->code + (*units)->offset == vm.ip)
            return *units;
    return NULL;
}

const CompiledCode *entries_find(const CompiledCode *const *units, uint32_t count, const void *address) {
    for (; count > 1; count -= count / 2)
        units += (const void *)units[count / 2] < address ? count / 2 : 0;
    return count != 0 && (const void *)*units < address &&
                   address <= (const void *)((const uint8_t *)sites_inlined(*units) + 1)
               ? *units
               : NULL;
}
