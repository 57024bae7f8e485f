/* Finding the code that was compiled ahead of time into a sealed image. */
#include "vm/runtime/machine/support.h"

/* The linker writes these. It has calls to cache only if some interface is in doubt. */
extern const CompiledCode *const sealed_units[];
extern const uint32_t sealed_unit_count, sealed_cached_call_count;
extern CachedCall sealed_cached_calls[];

static const CompiledCode *find(const void *address) {
    return entries_find(sealed_units, sealed_unit_count, address);
}

static const void *entry(const Method *method) {
    return method->access & METHOD_COMPILED ? entries_address(*entries_units_of(method)) : NULL;
}

static const void *watch(void) {
    const Method *method = stack_method(vm.calls);
    const CompiledCode *unit =
        method->access & METHOD_COMPILED ? entries_choose(entries_units_of(method)) : NULL;
    return unit != NULL ? entries_enter(unit) : NULL;
}

static void start(void *cache, uint32_t size) {
    (void)cache, (void)size;
    vm.call_cache = sealed_cached_calls;
    vm.call_cache_mask = (sealed_cached_call_count - 1) * sizeof(CachedCall);
    entries_start(watch);
}

const MachineCode machine_sealed = {.start = start, .find = find, .entry = entry, MACHINE_FRAMES};
