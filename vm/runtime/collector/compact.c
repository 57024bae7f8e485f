/*
 * Sliding compaction by threading, after Jonkers. The slots that refer to an object are chained from its
 * header, with the real header at the chain's end. The first pass gives roots and forward references their
 * new values, and the second does the backward ones and moves the objects.
 */
#include "vm/runtime/collector/phases.h"
#include "vm/runtime/strings/strings.h"

/* Objects below this stay where they are, so references to them need no work. */
static uint8_t *first_moving;

static inline void thread(Object **slot) {
    Object *object = *slot;
    if ((uint8_t *)object >= first_moving && (uint8_t *)object < space.end) {
        *(uintptr_t *)slot = object->header;
        object->header = (uintptr_t)slot | HEADER_THREADED;
    }
}

/* Points every slot in the chain at `to`, and returns the restored header. */
static inline uintptr_t unthread(Object *object, void *to) {
    uintptr_t header = object->header;
    while ((header & HEADER_STATE_MASK) == HEADER_THREADED) {
        uintptr_t *slot = (uintptr_t *)(header - HEADER_THREADED);
        header = *slot;
        *slot = (uintptr_t)to;
    }
    return object->header = header;
}

/* Whether the object has one at its new place. One that moves has at least the word that it moved by. */
static inline bool has_hash_word(uintptr_t header, const Object *object, const uint8_t *to) {
    return __builtin_expect(header & HEADER_STATE_MASK, 0) &&
           ((const uint8_t *)object != to || header & HEADER_HASH_STORED);
}

static void thread_roots(void) {
    if (string_intern_table != NULL)
        for (int32_t i = 0; i < string_intern_table->length; i++)
            thread((Object **)array_data(string_intern_table) + i);
    collector_visit_roots(thread);
}

static __attribute__((noinline)) void resolve_forward_references(const Object *top) {
    uint8_t *to = space.start;
    MarkWalk walk = mark_walk_from(to);
    for (Object *object; (object = mark_walk_next(&walk)) != top;) {
        uintptr_t header = unthread(object, to);
        const Class *class = object_class(object);
        to += space_object_size(object, class) + (has_hash_word(header, object, to) ? WORD_SIZE : 0);
        /* Hash words can fill a gap, so an object may also stay where it is after others that move. */
        if (__builtin_expect((uint8_t *)object == first_moving, 0))
            first_moving = to;
        collector_visit_fields(object, class, 0, thread);
    }
}

static __attribute__((noinline)) uint8_t *move_objects(const Object *top) {
    uint8_t *to = first_moving;
    MarkWalk walk = mark_walk_from(first_moving);
    for (Object *object; (object = mark_walk_next(&walk)) != top;) {
        uintptr_t header = unthread(object, to);
        uint32_t size = space_object_size(object, object_class(object));
        uint32_t *word = (uint32_t *)to;
        const uint32_t *from = (uint32_t *)object;
        do
            *word++ = *from++;
        while ((uint8_t *)word != to + size);
        if (has_hash_word(header, object, to)) {
            *(uintptr_t *)to = (header & ~(uintptr_t)HEADER_STATE_MASK) | HEADER_HASH_STORED;
            *word = header & HEADER_HASHED ? (uint32_t)space_address_hash(object) : *from;
            size += WORD_SIZE;
        }
        to += size;
    }
    return to;
}

uint8_t *compact_marked(void) {
    first_moving = space.start;
    thread_roots();
    resolve_forward_references((Object *)vm.heap_top);
    return move_objects((Object *)vm.heap_top);
}
