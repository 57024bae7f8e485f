#include "vm/runtime/machine/jit/loan.h"

#include "vm/front/load/loader.h"
#include "vm/model/module.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/machine/jit/cache.h"
#include "vm/runtime/memory/method_area.h"

enum { INSTALMENT = 8 * 1024, SHARE_LEFT = 8, SMALLEST_GAP = 64 };

static void *borrowed;

/* It loads nothing. Owning the loan's blocks, it tells them from the rest. */
static Loader borrower;

void loan_take(VmRegions *regions, uint32_t most) {
    const Extension *extension = module_newest->extension;
    uint32_t size = method_area_free_bytes() / SHARE_LEFT * (SHARE_LEFT - 1) & -WORD_SIZE;
    if (size < INSTALMENT || vm_launch.flags & LAUNCH_INTERPRET_ONLY ||
        (extension != NULL && extension->is_all_compiled))
        return;
    regions->code_cache_size = size < most ? size : most;
    /* Classes and code gather at the area's two ends, so a cache that leaves the middle leaves one gap. But
     * little room is better kept in one piece. */
    uint32_t half = (method_area_free_bytes() - regions->code_cache_size) / 2;
    void *far_end = method_area_allocate_code(&loader_bootstrap, half >= INSTALMENT ? half : 0);
    regions->code_cache = borrowed = method_area_allocate_code(&borrower, regions->code_cache_size);
    method_area_free(far_end);
}

/* Returns the block that follows the gap. */
static void *free_gap(void *block, uint8_t *start, const uint8_t *end) {
    if (end - start < SMALLEST_GAP)
        return block;
    void *gap = method_area_split(block, start + METHOD_AREA_HEADER_SIZE);
    block = method_area_split(gap, (void *)end);
    method_area_free(gap);
    return block;
}

/* The bytes of a unit in which a frame waits stay borrowed until the loan ends. */
bool loan_repay(void (*empty_cache)(void)) {
    uint8_t *end = code_cache.limit;
    if (borrowed == NULL || end == code_cache.start)
        return false;
    uint8_t *from = end - code_cache.start > INSTALMENT ? end - INSTALMENT : code_cache.start;
    if (code_cache.free > from)
        empty_cache();
    code_cache.limit = from;
    void *block = borrowed;
    for (const Unit *unit = code_cache.obstacle; unit != NULL && (uint8_t *)unit < end; unit = unit->next) {
        block = free_gap(block, from, (const uint8_t *)unit);
        from = (uint8_t *)unit + unit->size > from ? (uint8_t *)unit + unit->size : from;
    }
    free_gap(block, from, end);
    return true;
}

static bool is_borrower(const Loader *owner) {
    return owner == &borrower;
}

bool loan_end(void) {
    cache_empty();
    uint32_t size = cache_remains_size();
    if (size != 0) {
        if (!method_area_has_room_for(METHOD_AREA_HEADER_SIZE + size))
            return false;
        cache_move_remains(method_area_allocate_code(&loader_bootstrap, size));
    }
    method_area_free_owned(is_borrower);
    borrowed = NULL;
    return true;
}
