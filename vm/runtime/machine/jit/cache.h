/*
 * The RAM that holds code compiled just in time. Nothing in it is freed alone: it is emptied as a whole, but
 * for the units in which frames wait. Those stay where they are until the next time, and the rest is laid
 * around them.
 *
 *   | buckets | call cache | units, cells and jumps, as they come -->
 */
#pragma once

#include "vm/compile/compile.h"
#include "vm/runtime/machine/support.h"

typedef struct Unit {
    struct Unit *next;    /* Of all in the cache. */
    struct Unit *sibling; /* Of its method's. */
    uint32_t size : 18;   /* With this head. */
    uint32_t is_waited_in : 1;
    uint32_t patience : 13; /* The wrong guesses that it may still make. */
    CompiledCode code;
} Unit;

/* A BL to a method. */
typedef struct Caller {
    struct Caller *next;
    uint8_t *instruction;
} Caller;

/* What compiled code may count on, of a method that nothing overrides or a class that nothing extends so far.
 */
typedef enum { ASSUMED_FINAL = 1, ASSUMED_OWNER_FINAL = 2 } Assumption;

/* That make a method worth compiling whole, or inlining. A bucket counts no further. */
enum { FEWEST_CALLS = 3 };

/* A method that has become warm, or that compiled code calls or assumes something of. */
typedef struct Cell {
    const Method *method;
    struct Cell *next;
    Unit *units;
    Caller *callers;
    const uint8_t *veneer; /* Or NULL, while no call has needed it. */
    /* For jit.c. */
    int32_t debt;    /* What compiling it whole would cost, less what that would have saved so far. */
    uint16_t rounds; /* Of its loops, since it was last called. */
    uint16_t due_rounds;
    uint16_t outermost; /* The offset of the first of those. */
    uint8_t saving;     /* For each call. */
    uint8_t calls;
    uint8_t tries;
    uint8_t assumptions;
} Cell;

typedef struct {
    Cell *cells;
    /* Of its methods that have no cell, the last to run has its calls and loop rounds counted here. */
    uint16_t tag;
    uint8_t heat;
    uint8_t calls : 4;
    uint8_t takeovers : 4;
} Bucket;

typedef struct {
    Bucket *buckets;
    uint32_t bucket_mask;
    uint8_t *start;
    uint8_t *end;
    uint8_t *limit; /* For new code. It is before the end once loan.c has given room back. */
    uint8_t *free;
    Unit *units;
    const Unit
        *obstacle; /* The first dropped unit beyond `free`. Those end the list, in the order of addresses. */
    uint16_t jumps[ROUTINE_COUNT]; /* In words from `buckets`, or 0. */
} CodeCache;

extern CodeCache code_cache;

void cache_initialize(void *memory, uint32_t size);

/* Frames that wait in the code will go on in the interpreter. */
void cache_empty(void);

/* What is left of an empty cache is the units in which frames wait. This is in bytes, and 0 if none does. */
uint32_t cache_remains_size(void);

/* Moves them there. The cache's own memory is then free, and nothing more may be added or emptied. */
void cache_move_remains(uint8_t *memory);

/* In bytes. */
static inline uint32_t cache_capacity(void) {
    return (uint32_t)(code_cache.end - code_cache.start);
}

static inline uint32_t cache_used(void) {
    return (uint32_t)(code_cache.free - code_cache.start);
}

static ALWAYS_INLINE Bucket *cache_bucket(const Method *method) {
    return code_cache.buckets + ((uintptr_t)method / sizeof *method & code_cache.bucket_mask);
}

static ALWAYS_INLINE Cell *cache_find(const Method *method) {
    Cell *cell = cache_bucket(method)->cells;
    while (cell != NULL && cell->method != method)
        cell = cell->next;
    return cell;
}

static inline uint16_t cache_tag(const Method *method) {
    return (uint16_t)((uintptr_t)method / sizeof *method);
}

static inline Unit *cache_unit(const Cell *cell, uint32_t offset) {
    Unit *unit = cell->units;
    while (unit != NULL && unit->code.offset != offset)
        unit = unit->sibling;
    return unit;
}

/* How often the interpreter is known to have begun the method. */
uint32_t cache_calls(const Method *method);

/* The unit in which the address lies, or NULL. */
Unit *cache_unit_at(const void *address);

/* Each returns NULL if the cache is full. */
Cell *cache_cell(const Method *method);
Unit *cache_add(Cell *cell, const Compilation *compilation);

/* Nothing enters the unit any more. Frames that are in it go on there. */
void cache_retire(Cell *cell, const Unit *unit);
