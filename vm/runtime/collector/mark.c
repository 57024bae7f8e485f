/*
 * Marking, depth first, in time that is linear for every shape of data. A small stack holds the objects that
 * are still to be scanned. What finds no room there is marked by reversing pointers, which is slower but
 * needs no memory.
 */
#include "vm/runtime/collector/phases.h"
#include "vm/runtime/collector/unloading.h"

enum { STACK_SIZE = 24 };

typedef struct {
    Object *latest; /* The top of the stack, or NULL. A list is followed without the rest. */
    uint32_t count;
    Reference *discovered;
    bool clear_soft;
    Object **last_flagged;
    Object *stack[STACK_SIZE];
} Marker;

static Marker *marker;

/* Returns whether it was set before. */
static inline bool set_mark(const void *address) {
    uint32_t index = mark_index(address);
    uint32_t *word = &space.marks[index / 32];
    uint32_t bit = 1U << index % 32;
    if (*word & bit)
        return true;
    *word |= bit;
    return false;
}

/* Links a reference onto the list, whose last entry points to itself. False if it holds strongly. */
static bool discover(Reference *reference, const Class *class) {
    if (!space_contains(reference->referent) || (class->flags & CLASS_SOFT && !marker->clear_soft))
        return false;
    reference->discovered = marker->discovered != NULL ? marker->discovered : reference;
    marker->discovered = reference;
    return true;
}

/* Visits the fields that the object holds strongly. The compiler copies this only where speed counts. */
static inline void scan(Object *object, Visitor *visit) {
    const Class *class = object_class(object);
    bool is_weak = class->flags & CLASS_WEAK && discover((Reference *)object, class);
    collector_visit_fields(object, class, is_weak ? WEAK_FIELDS : 0, visit);
}

static void flag(Object **slot) {
    if (!space_contains(*slot))
        return;
    set_mark(slot);
    if (slot > marker->last_flagged)
        marker->last_flagged = slot;
}

/*
 * Marks all that a marked object leads to, after Deutsch, Schorr and Waite: each slot that the walk has gone
 * down holds the address of the slot before it, until the walk comes back.
 *
 * The mark bits of an object's inner words are otherwise unused, so they flag its slots that remain. The walk
 * goes through them downwards, and the next set bit after the last is the object's own mark. That is told
 * from a slot by its word: a header points to a class, and no class lies in the heap.
 */
static __attribute__((noinline)) void mark_by_reversal(Object *object) {
    Object **back = NULL;
    for (;;) {
        marker->last_flagged = (Object **)object;
        scan(object, flag);
        for (Object **at = marker->last_flagged;; at--) {
            uint32_t index = mark_index(at), bit = 1U << index % 32;
            if (!(space.marks[index / 32] & bit))
                continue;
            object = *at;
            if (space_contains(object)) {
                space.marks[index / 32] ^= bit;
                if (set_mark(object))
                    continue;
                *at = (Object *)back;
                back = at;
                break;
            }
            if (back == NULL)
                return;
            object = (Object *)at;
            at = back;
            back = (Object **)*at;
            *at = object;
        }
    }
}

static inline void mark(Object **slot) {
    Object *object = *slot;
    if (!space_contains(object) || set_mark(object))
        return;
    Object *earlier = marker->latest;
    if (earlier != NULL) {
        if (marker->count == STACK_SIZE)
            return mark_by_reversal(object);
        marker->stack[marker->count++] = earlier;
    }
    marker->latest = object;
}

Reference *mark_reachable(bool clear_soft) {
    uint32_t top_index = mark_index(vm.heap_top);
    space_zero_words(space.marks, top_index / 32);
    space.marks[top_index / 32] = 1U << top_index % 32;
    Marker state;
    state.latest = NULL;
    state.count = 0;
    state.discovered = NULL;
    state.clear_soft = clear_soft;
    marker = &state;
    collector_visit_roots(mark);
    for (;;) {
        Object *object = state.latest;
        state.latest = NULL;
        if (object != NULL)
            scan(object, mark);
        else if (state.count > 0)
            state.latest = state.stack[--state.count];
        else if (vm_parts.unloading == NULL || !vm_parts.unloading->mark_or_unload(mark, clear_soft))
            break;
    }
    marker = NULL;
    return state.discovered;
}
