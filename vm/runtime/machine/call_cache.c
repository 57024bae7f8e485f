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
    const void *entry = vm_parts.machine->entry(method);
    return entry != NULL                    ? entry
           : method->access & ACCESS_NATIVE ? compiled_call_wide_native
                                            : compiled_call_interpreted;
}

#if defined(__thumb2__)
enum { GROUP = CACHED_CALL_GROUP };
#else
enum { GROUP = 2 };
#endif

/*
 * Which calls collide depends on addresses, and a miss takes hundreds of instructions. The hottest calls tend
 * to come first, and keep the places that are looked at first. In a full group each gives way in turn.
 */
void call_cache_add(const Object *receiver, const Method *declared, const Method *method) {
    static uint8_t turn;
    /* A dropped frame's call may be on its way when a borrowed cache goes. */
    if (vm.call_cache == NULL)
        return;
    uintptr_t key = receiver->header ^ (uintptr_t)declared;
    uint32_t index = (key & vm.call_cache_mask) / sizeof(CachedCall), way = 0;
    for (; way < GROUP; way++) {
        const CachedCall *each = &vm.call_cache[index ^ way];
        if (each->declared == NULL || (each->key == key && each->declared == declared))
            break;
    }
    vm.call_cache[index ^ (way < GROUP ? way : turn++ % GROUP)] =
        (CachedCall){key, declared, method, entry_of(method)};
}

void call_cache_update(const Method *method) {
    if (method->access & ACCESS_STATIC)
        return;
    for (CachedCall *each = vm.call_cache, *end = end_of_cache(); each < end; each++)
        if (each->method == method)
            each->entry = entry_of(method);
}
