/* In the command the front end's errors are values (failure.h), and its memory is the C heap. */
#include "linker/link/failure.h"
#include "linker/support/collections.h"
#include "vm/front/services.h"
#include <stdlib.h>

static List scratch_blocks;

static void *allocate(Loader *owner, size_t size) {
    (void)owner;
    return memory_allocate(size);
}

static void *allocate_scratch(size_t size) {
    void *block = memory_allocate(size);
    list_add(&scratch_blocks, block);
    return block;
}

static size_t endless_room(void) {
    return SIZE_MAX;
}

static size_t mark_scratch(void) {
    return scratch_blocks.count;
}

static void release_scratch(size_t mark) {
    while (scratch_blocks.count > mark) {
        free(scratch_blocks.items[--scratch_blocks.count]);
    }
}

const FrontServices front_services = {
    .throw = failure_raise,
    .clear = failure_clear,
    .is_error = failure_is,
    .allocate = allocate,
    .allocate_code = allocate,
    .free = free,
    .scratch_allocate = allocate_scratch,
    .scratch_room = endless_room,
    .scratch_mark = mark_scratch,
    .scratch_release = release_scratch,
};
