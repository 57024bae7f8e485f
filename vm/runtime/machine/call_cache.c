/* Remembers what virtual and interface calls run, for classes that have no entries before their vtables. */
#include "vm/runtime/machine/support.h"

_Static_assert(sizeof(CachedCall) == CACHED_CALL_SIZE, "machine.h must follow CachedCall");

static CachedCall *end_of_cache(void) {
    return vm.call_cache + (vm.call_cache != NULL ? vm.call_cache_mask / sizeof(CachedCall) + 1 : 0);
}

void call_cache_use(CachedCall *entries, uint32_t count) {
    vm.call_cache = entries;
    vm.call_cache_mask = (count - 1) * sizeof *entries;
    call_cache_clear();
}

void call_cache_clear(void) {
    for (CachedCall *each = vm.call_cache, *end = end_of_cache(); each < end; each++)
        each->declared = each->method = NULL;
}

static const void *entry_of(const Method *method) {
    const void *entry =
        method->access & ACCESS_NATIVE ? compiled_call_wide_native : vm_parts.machine->entry(method);
    return entry != NULL ? entry : compiled_call_interpreted;
}

/* Which calls collide depends on addresses, and a miss takes hundreds of instructions. In a full group, each
 * of the others gives way in turn. */
static uint32_t way_out(uint32_t index) {
#if defined(__thumb2__)
    static uint8_t turn;
    for (uint32_t way = 1; way < CACHED_CALL_GROUP; way++)
        if (vm.call_cache[index ^ way].declared == NULL)
            return way;
    return ++turn % (CACHED_CALL_GROUP - 1) + 1;
#else
    (void)index;
    return 1;
#endif
}

void call_cache_add(const Object *receiver, const Method *declared, const Method *method) {
    uintptr_t key = receiver->header ^ (uintptr_t)declared;
    uint32_t index = (key & vm.call_cache_mask) / sizeof(CachedCall);
    CachedCall *own = &vm.call_cache[index];
    if (own->declared != NULL && (own->key != key || own->declared != declared))
        vm.call_cache[index ^ way_out(index)] = *own;
    *own = (CachedCall){key, declared, method, entry_of(method)};
}

void call_cache_update(const Method *method) {
    if (method->access & ACCESS_STATIC)
        return;
    for (CachedCall *each = vm.call_cache, *end = end_of_cache(); each < end; each++)
        if (each->method == method)
            each->entry = entry_of(method);
}
