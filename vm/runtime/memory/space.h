/*
 * The heap's region, shared by the allocator, scratch memory and the collector.
 *
 *   start      vm.heap_top  vm.heap_limit    end          scratch      marks
 *   | objects  | zeroed     | free           | past -Xmx  | in use now | one bit a word |
 *
 * On a chip with core-coupled memory, the marks are there instead.
 */
#pragma once

#include "vm/runtime/core/state.h"
#include "vm/runtime/memory/heap.h"

typedef struct {
    uint8_t *start;
    uint8_t *end;
    uint8_t *scratch;
    uint32_t *marks;
} Space;

extern Space space;

/* `limit` caps the bytes that objects may take, unless it is 0. */
void space_initialize(uint8_t *region, uint32_t size, uint32_t limit);

/* Each word of marks covers 32 words of objects. A spare one ends the collector's search. */
static inline uint32_t space_marks_size(uint32_t room) {
    return (room / (32 * WORD_SIZE) + 2) * WORD_SIZE;
}

static inline bool space_contains(const void *pointer) {
    return (uintptr_t)pointer - (uintptr_t)space.start < (uintptr_t)(space.end - space.start);
}

static inline uint32_t space_array_size(const Class *class, uint32_t length) {
    return (ARRAY_HEADER_SIZE + length * class->size + WORD_SIZE - 1) & ~(WORD_SIZE - 1U);
}

/* Without any stored hash. */
static inline uint32_t space_object_size(const Object *object, const Class *class) {
    return class_is_array(class) ? space_array_size(class, (uint32_t)((const Array *)object)->length)
                                 : class->size;
}

static inline int32_t space_address_hash(const Object *object) {
    return (int32_t)((uintptr_t)object * 0x9E3779B1U >> 1);
}

/* The C libraries built for size fill and copy by bytes. This copies upwards, so it may move memory down. */
void space_zero_words(void *start, uint32_t count);
void space_copy_words(void *to, const void *from, uint32_t count);
