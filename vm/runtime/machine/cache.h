/*
 * The RAM that holds code compiled just in time. Nothing in it is freed alone: it is emptied as a whole.
 *
 *   | buckets | call cache | jumps to the routines | code -->        <-- cells |
 */
#pragma once

#include "vm/compile/compile.h"
#include "vm/runtime/machine/support.h"

/* A method that has been compiled, tried, or named by compiled code. Or a class that code tests for, with the
 * headers of two instances in place of the entry and the code. */
typedef struct Cell {
    CallTarget target;
    const CompiledCode *code; /* Or NULL. */
    struct Cell *next;
    /* With code, the unlinked exits that it may take. Without, calls and loop rounds count it down, and its
     * heat is how far it is below zero. */
    int32_t patience;
    uint32_t tries;
} Cell;

typedef struct {
    Cell *cells;
    /* Of its methods that have no cell, the last to run has its calls and loop rounds counted here. */
    uint16_t tag;
    uint8_t heat;
    uint8_t takeovers;
} Bucket;

typedef struct {
    Bucket *buckets;
    uint32_t bucket_mask;
    uint8_t *end;
    uint8_t *jumps;
    uint8_t *code_end; /* NULL while the cache holds nothing. */
    Cell *first_cell;
} CodeCache;

extern CodeCache code_cache;

void cache_initialize(void *memory, uint32_t size);
void cache_empty(void);

/* In bytes. */
static inline uint32_t cache_capacity(void) {
    return (uint32_t)(code_cache.end - code_cache.jumps);
}

static inline uint32_t cache_used(void) {
    return cache_capacity() - (uint32_t)((uint8_t *)code_cache.first_cell - code_cache.code_end);
}

static inline Bucket *cache_bucket(const Method *method) {
    return code_cache.buckets + ((uintptr_t)method / sizeof *method & code_cache.bucket_mask);
}

static inline Cell *cache_find(const Method *method) {
    Cell *cell = cache_bucket(method)->cells;
    while (cell != NULL && cell->target.method != method)
        cell = cell->next;
    return cell;
}

/* Each returns NULL if the cache is full. */
Cell *cache_cell(const Method *method);
const CompiledCode *cache_add(const Compilation *compilation);
