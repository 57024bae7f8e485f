/* What marking and compaction share. Private to the collector, and to unloading. */
#pragma once

#include "vm/model/descriptor.h"
#include "vm/runtime/memory/space.h"

typedef void Visitor(Object **slot);

/* The bits of a Reference's map that marking passes over: its referent and its link. */
enum { WEAK_FIELDS = 3 };

/* Visits each strong root exactly once. */
void collector_visit_roots(Visitor *visit);

/* Sets the mark of every reachable object. Returns the references whose referents it did not follow. */
Reference *mark_reachable(bool clear_soft);

/* Slides the marked objects down, and returns the new top. */
uint8_t *compact_marked(void);

static inline uint32_t mark_index(const void *object) {
    return (uint32_t)((const uint8_t *)object - space.start) / WORD_SIZE;
}

static inline bool mark_is_set(const void *object) {
    uint32_t index = mark_index(object);
    return space.marks[index / 32] >> index % 32 & 1;
}

/* A walk up the marked objects, while no mark changes. The heap's top is marked, to end it. */
typedef struct {
    const uint32_t *word;
    uint32_t bits; /* Those of the word that are still to come. */
    Object *first; /* What the word's lowest bit stands for. */
} MarkWalk;

static inline MarkWalk mark_walk_from(const void *start) {
    uint32_t index = mark_index(start);
    const uint32_t *word = &space.marks[index / 32];
    return (MarkWalk){word, *word & UINT32_MAX << index % 32, (Object *)start - index % 32};
}

static inline uint32_t mark_lowest_bit(uint32_t bits) {
#if defined(__thumb__) && !defined(__thumb2__)
    /* This core has no instruction for it, and libgcc's routine is three times the size. */
    uint32_t index = 0;
    for (; bits << 24 == 0; bits >>= 8)
        index += 8;
    for (; bits << 31 == 0; bits >>= 1)
        index++;
    return index;
#else
    return (uint32_t)__builtin_ctz(bits);
#endif
}

static inline Object *mark_walk_next(MarkWalk *walk) {
    for (; walk->bits == 0; walk->first += 32)
        walk->bits = *++walk->word;
    Object *object = walk->first + mark_lowest_bit(walk->bits);
    walk->bits &= walk->bits - 1;
    return object;
}

/* The first marked object at or after an address. */
static inline Object *mark_next(const void *from) {
    MarkWalk walk = mark_walk_from(from);
    return mark_walk_next(&walk);
}

/* For the rare class whose fields run past what its reference map covers. */
void collector_visit_far_fields(Object *object, const Class *class, Visitor *visit);

/* Visits the object's references, but not the fields that `skipped` has bits for. */
static inline __attribute__((always_inline)) void collector_visit_fields(Object *object, const Class *class,
                                                                         uint32_t skipped, Visitor *visit) {
    Object **slot = (Object **)(object + 1);
    if (class_is_array(class)) {
        if (!class_is_primitive(class->element))
            for (int32_t left = ((Array *)object)->length; left > 0; left--)
                visit(++slot);
        return;
    }
    for (uint32_t map = class->reference_map & ~skipped; map != 0; map >>= 1, slot++)
        if (map & 1)
            visit(slot);
    if (__builtin_expect(class_has_far_fields(class), 0))
        collector_visit_far_fields(object, class, visit);
}
