/* The prelinker's side of vm/runtime/memory/method_area.h and vm/runtime/memory/scratch.h: the C heap. */
#include "linker/support/collections.h"
#include "vm/runtime/memory/method_area.h"
#include "vm/runtime/memory/scratch.h"
#include <stdlib.h>

static List scratch_blocks;

void *method_area_allocate(Loader *owner, size_t size) {
    (void)owner;
    return memory_allocate(size);
}

void *method_area_allocate_code(Loader *owner, size_t size) {
    return method_area_allocate(owner, size);
}

void method_area_free(void *block) {
    free(block);
}

void *scratch_allocate(size_t size) {
    void *block = memory_allocate(size);
    list_add(&scratch_blocks, block);
    return block;
}

size_t scratch_mark(void) {
    return scratch_blocks.count;
}

void scratch_release(size_t mark) {
    while (scratch_blocks.count > mark) {
        free(scratch_blocks.items[--scratch_blocks.count]);
    }
}
