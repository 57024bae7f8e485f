/*
 * The layout of objects, in the heap and in flash alike.
 *
 * An object is one header word and its fields, aligned to four bytes. Each class adds its fields after
 * its superclass's: references, then eight- and four-byte, two-byte and one-byte values, each group in
 * declaration order. The structs here mirror Java classes under that rule.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Class Class;

/* The header is the class's address. Its two low bits belong to the collector (vm/runtime/memory/heap.h). */
typedef struct Object {
    uintptr_t header;
} Object;

enum { HEADER_STATE_MASK = 3 };

/* Sizes on the chip, which hold in the 64-bit linker too. */
enum { WORD_SIZE = 4, OBJECT_HEADER_SIZE = 4, ARRAY_HEADER_SIZE = 8 };

typedef struct Array {
    Object object;
    int32_t length;
    uint32_t data[];
} Array;

/*
 * Eight-byte values are only word-aligned, in objects and in frames. These must not be may_alias: GCC would
 * then pass one in an odd pair of registers, where the callee does not look.
 */
typedef int64_t __attribute__((aligned(4))) JavaLong;
typedef double __attribute__((aligned(4))) JavaDouble;

/* One word of a frame or of static storage. A long or a double takes two, the low word first. */
typedef union {
    int32_t integer;
    uint32_t bits;
    float real;
    Object *reference;
} Slot;

/* java.lang.String. The value is a byte[] of Latin-1 whenever every unit fits, and a char[] otherwise. */
typedef struct String {
    Object object;
    Array *value;
    int32_t hash;
} String;

/* The first fields of java.lang.Throwable. A null cause means none; vm/runtime/thread/trace.h fills the
 * trace. */
typedef struct Throwable {
    Object object;
    String *message;
    struct Throwable *cause;
    Array *trace_classes;
    Array *trace_sites;
} Throwable;

/* The first fields of java.lang.ref.Reference. Only the collector uses `discovered`. */
typedef struct Reference {
    Object object;
    Object *referent;
    struct Reference *discovered;
    Object *queue;
} Reference;

static inline const Class *object_class(const Object *object) {
    return (const Class *)(object->header & ~(uintptr_t)HEADER_STATE_MASK);
}

static inline __attribute__((always_inline)) bool object_same_class(const Object *one, const Object *other) {
    return (one->header ^ other->header) <= HEADER_STATE_MASK;
}

static inline void *array_data(const Array *array) {
    return (void *)array->data;
}

/* Every store of a reference into an object or a static goes through here. */
static inline void object_store(void *location, const void *value) {
    __builtin_memcpy(__builtin_assume_aligned(location, WORD_SIZE), &value, sizeof value);
}
