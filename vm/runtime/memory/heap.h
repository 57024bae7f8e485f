/*
 * The Java heap. Allocation bumps a pointer and never collects: with no room it returns NULL and leaves a
 * collection pending (vm/runtime/thread/pending.h). If the repeated instruction fails too, OutOfMemoryError
 * is thrown.
 */
#pragma once

#include "vm/model/class.h"

/* The low bits of a header. An identity hash is the first address that was asked about. */
enum {
    HEADER_HASHED = 1,      /* The hash derives from the present address. */
    HEADER_HASH_STORED = 2, /* The object has moved since, and keeps the hash in one word past its end. */
    HEADER_THREADED = 3,    /* During compaction: the header links to a slot that refers to the object. */
};

/* Each returns zeroed memory with its header set. Neither initializes the class. */
Object *heap_new(const Class *class);
Array *heap_new_array(const Class *array_class, int32_t length);

/* A String with a zeroed value of its own, which is a byte[] or a char[]. */
String *heap_new_string(const Class *value_class, int32_t length);

/* A String with a copy of the bytes. */
String *heap_new_latin1(const uint8_t *bytes, int32_t length);

/* A shallow copy of an object or an array. */
Object *heap_clone(const Object *object);

/* Works for objects outside the heap too. */
int32_t heap_identity_hash(Object *object);

uint32_t heap_capacity(void);
uint32_t heap_free_bytes(void);

/* Asks for a collection once the calling native has returned, without running it again. */
void heap_request_collection(void);
