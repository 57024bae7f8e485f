/*
 * Marking, depth first. When the small ring of objects to scan overflows, it drops its oldest entries. A
 * finger then sweeps up the mark bits from the lowest of them and scans each marked object, so that only
 * objects found behind it need the ring.
 */
#include "vm/load/runtime.h"
#include "vm/memory/phases.h"

enum { RING_SIZE = 32 };

typedef struct {
    Object *finger;
    Object *latest; /* The top of the stack, or NULL. A list is followed without the ring. */
    Object *lowest_dropped;
    uint32_t top;
    uint32_t count;
    Object *ring[RING_SIZE];
} Marker;

static Marker *marker;

static void push(Object *object) {
    Object **entry = &marker->ring[marker->top++ % RING_SIZE];
    if (marker->count < RING_SIZE)
        marker->count++;
    else if (*entry < marker->lowest_dropped)
        marker->lowest_dropped = *entry;
    *entry = object;
}

static inline void mark(Object **slot) {
    Object *object = *slot;
    if (!space_contains(object))
        return;
    uint32_t index = mark_index(object);
    uint32_t *word = &space.marks[index / 32];
    uint32_t bit = 1U << index % 32;
    if (*word & bit)
        return;
    *word |= bit;
    if (object >= marker->finger)
        return;
    Object *earlier = marker->latest;
    marker->latest = object;
    if (earlier != NULL)
        push(earlier);
}

/* Links a reference onto the list, whose last entry points to itself. False if it holds strongly. */
static bool discover(Reference *reference, const Class *class, bool clear_soft, Reference **list) {
    if (!space_contains(reference->referent) || (class->flags & CLASS_SOFT && !clear_soft))
        return false;
    if (reference->discovered == NULL) {
        reference->discovered = *list != NULL ? *list : reference;
        *list = reference;
    }
    return true;
}

Reference *mark_reachable(bool clear_soft) {
    Object *top = (Object *)vm.heap_top;
    uint32_t top_index = mark_index(top);
    space_zero_words(space.marks, top_index / 32);
    space.marks[top_index / 32] = 1U << top_index % 32;
    Marker state;
    state.finger = top;
    state.latest = NULL;
    state.lowest_dropped = top;
    state.top = state.count = 0;
    marker = &state;
    collector_visit_roots(mark);
    Reference *discovered = NULL;
    for (;;) {
        Object *object = state.latest;
        if (object != NULL) {
            state.latest = NULL;
        } else if (state.count > 0) {
            state.count--;
            object = state.ring[--state.top % RING_SIZE];
        } else if ((object = mark_next(state.finger)) != top) {
            state.finger = object + 1;
        } else if (state.lowest_dropped != top) {
            state.finger = state.lowest_dropped;
            state.lowest_dropped = top;
            continue;
        } else if (loader_mark_or_unload(mark, clear_soft)) {
            continue;
        } else {
            marker = NULL;
            return discovered;
        }
        const Class *class = object_class(object);
        bool is_weak =
            class->flags & CLASS_WEAK && discover((Reference *)object, class, clear_soft, &discovered);
        collector_visit_fields(object, class, is_weak ? WEAK_FIELDS : 0, mark);
    }
}
