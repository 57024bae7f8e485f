#include "vm/runtime/memory/fixed.h"

#include "vm/runtime/memory/space.h"

/* It is scratch memory that nobody releases, and so the place for objects ends that much sooner. */
uint8_t *fixed_allocate(uint32_t size) {
    if (size > heap_free_bytes()) {
        pending_request(PENDING_COLLECT);
        return NULL;
    }
    space.end -= size;
    space.scratch -= size;
    if (vm.heap_limit > space.end)
        vm.heap_limit = space.end;
    return space.scratch;
}
