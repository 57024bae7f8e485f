/* Scratch memory comes from the end of the heap's region, or, while that is full, from the method area. */
#include "vm/runtime/memory/spare.h"

#include "vm/model/loaded.h"
#include "vm/runtime/memory/method_area.h"
#include "vm/runtime/memory/space.h"

typedef struct Overflow {
    struct Overflow *below;
    size_t mark;
    size_t size;
} Overflow;

static Overflow *overflow;
static size_t overflow_size;

/* It grows with each allocation of either kind. */
size_t spare_mark(void) {
    return overflow_size - (uintptr_t)space.scratch;
}

size_t spare_room(void) {
    return (size_t)(space.scratch - vm.heap_top);
}

void *spare_allocate(size_t size) {
    if (size <= spare_room()) {
        space.scratch -= (size + WORD_SIZE - 1) & ~(WORD_SIZE - 1U);
        if (vm.heap_limit > space.scratch)
            vm.heap_limit = space.scratch;
        space_zero_words(space.scratch, (size + WORD_SIZE - 1) / WORD_SIZE);
        return space.scratch;
    }
    Overflow *block =
        size < INT32_MAX ? method_area_allocate_code(&loader_bootstrap, sizeof *block + size) : NULL;
    if (block == NULL) {
        pending_request(PENDING_COLLECT);
        return NULL;
    }
    *block = (Overflow){overflow, spare_mark(), size};
    overflow = block;
    overflow_size += size;
    return block + 1;
}

void spare_release(size_t mark) {
    while (overflow != NULL && overflow->mark >= mark) {
        Overflow *block = overflow;
        overflow = block->below;
        overflow_size -= block->size;
        method_area_free(block);
    }
    space.scratch = (uint8_t *)(overflow_size - mark);
}
