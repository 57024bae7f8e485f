/* Decides what to compile just in time, and when to compile it again or to start afresh. */
#include "vm/front/services.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/machine/jit/cache.h"
#include "vm/runtime/machine/jit/knowledge.h"

enum {
    HOT = 64,             /* Calls and loop rounds. */
    FEWEST_CALLS = 3,     /* That make a method worth compiling whole. */
    ROUNDS_PER_ENTRY = 8, /* What entering a compiled loop counts as, for the loop around it. */
    INNER_PATIENCE = 4,   /* How much longer an inner loop waits, in case the one around it comes first. */
    MISSES = 8,           /* That first make it worth compiling a unit again. */
    TRIES_WITH_GUESSES = 3,
    MOST_DOUBLINGS = 9,
    TAKEOVERS_PER_CELL = 16,
    /* A full cache is emptied once the interpreter has made this many calls and rounds for each of its bytes.
     */
    FULL_CACHE_PATIENCE = 8,
};

static uint32_t threshold;         /* 0 if nothing will be compiled. */
static uint32_t missed_while_full; /* 0 until the cache is full. */

static void forget(void) {
    /* A module's code stays, and assumes nothing of loaded classes. But its cached calls name them. */
    call_cache_clear();
    if (cache_used() == 0)
        return;
    if (vm_launch.flags & LAUNCH_VERBOSE_GC)
        log_print(HAL_STDOUT, "[gc,compiled] %d -> 0 of %d bytes\n", cache_used(), cache_capacity());
    cache_empty();
    knowledge_forget();
    missed_while_full = 0;
}

static void note_override(const Method *method) {
    if (knowledge_is_refuted_by(method))
        forget();
}

static uint32_t doubled(uint32_t count, const Cell *cell) {
    return count << (cell->tries < MOST_DOUBLINGS ? cell->tries : MOST_DOUBLINGS);
}

/* The frame that missed was the newest, so the code that it was in is not a dropped unit's. */
static void note_miss(const CompiledCode *code) {
    Unit *unit = cache_unit_at(code);
    if (unit == NULL || unit->patience == 0 || --unit->patience != 0)
        return;
    Cell *cell = cache_find((const Method *)code->method);
    cache_retire(cell, unit);
    cell->tries += cell->tries < UINT8_MAX;
    cell->heat = cell->rounds = (uint16_t)(doubled(threshold, cell) - threshold);
}

/* True unless the cache is full, and not yet due to be emptied. */
static bool has_room(void) {
    if (missed_while_full == 0)
        return true;
    missed_while_full += threshold;
    if (missed_while_full >= FULL_CACHE_PATIENCE * cache_capacity())
        forget();
    return false;
}

/* A unit that fails may have lacked only scratch memory, so it is tried again, ever more seldom. */
static __attribute__((noinline)) const void *compile(Cell *cell, uint32_t offset) {
    cell->heat = cell->rounds = 0;
    cell->outermost = UINT16_MAX;
    if (!has_room())
        return NULL;
    size_t mark = scratch_mark();
    CompileOptions options = knowledge_options();
    options.never_guesses = cell->tries >= TRIES_WITH_GUESSES;
    Compilation compilation;
    Unit *unit = NULL;
    if (compile_unit(cell->method, offset, &options, &compilation)) {
        unit = cache_add(cell, &compilation);
        missed_while_full = unit == NULL && compilation.size < cache_capacity() / 2;
    }
    scratch_release(mark);
    if (unit == NULL) {
        cell->tries += cell->tries < UINT8_MAX - 1 ? 2 : 0;
        return NULL;
    }
    unit->patience = doubled(MISSES, cell);
    return (const uint8_t *)cell->method->code + offset == vm.ip ? entries_enter(&unit->code) : NULL;
}

/*
 * A method inherits no heat, or it would depend on addresses which lukewarm ones are compiled. Hot ones that
 * take a bucket from each other in turn get cells, and are counted there.
 */
static Cell *heat_bucket(const Method *method, bool is_call) {
    Bucket *bucket = cache_bucket(method);
    uint16_t tag = (uint16_t)((uintptr_t)method / sizeof *method);
    bool is_contested = false;
    if (bucket->tag != tag) {
        bucket->tag = tag;
        bucket->heat = bucket->calls = 0;
        is_contested = ++bucket->takeovers % TAKEOVERS_PER_CELL == 0;
    }
    if (++bucket->heat < threshold / 2 && !is_contested) {
        bucket->calls += is_call && bucket->calls < FEWEST_CALLS;
        return NULL;
    }
    uint16_t heat = bucket->heat, calls = bucket->calls;
    bucket->heat = 0;
    Cell *cell = has_room() ? cache_cell(method) : NULL;
    if (cell != NULL) {
        cell->heat = heat;
        cell->calls = calls;
        cell->rounds = calls <= 1 ? heat : 0;
    } else if (missed_while_full == 0 && cache_used() != 0) {
        missed_while_full = 1;
    }
    return cell;
}

static const void *watch_loop(Cell *cell, uint32_t offset) {
    uint32_t due = doubled(threshold, cell);
    if (cell->calls >= FEWEST_CALLS && ++cell->heat >= due && cache_unit(cell, 0) == NULL)
        return compile(cell, 0);
    cell->outermost = offset < cell->outermost ? (uint16_t)offset : cell->outermost;
    cell->rounds += cell->rounds < UINT16_MAX;
    return cell->rounds >= (offset == cell->outermost || due > UINT16_MAX / INNER_PATIENCE
                                ? due
                                : INNER_PATIENCE * due)
               ? compile(cell, offset)
               : NULL;
}

static const void *watch(void) {
    const Method *method = stack_method(vm.calls);
    uint32_t offset = (uint32_t)(vm.ip - (const uint8_t *)method->code);
    Cell *cell = cache_find(method);
    if (cell == NULL && (cell = heat_bucket(method, offset == 0)) == NULL)
        return NULL;
    const Unit *unit = cache_unit(cell, offset);
    if (unit != NULL) {
        cell->rounds += cell->rounds < UINT16_MAX - ROUNDS_PER_ENTRY ? ROUNDS_PER_ENTRY : 0;
        return entries_enter(&unit->code);
    }
    if (offset != 0)
        return offset <= UINT16_MAX ? watch_loop(cell, offset) : NULL;
    cell->calls += cell->calls < FEWEST_CALLS;
    cell->rounds = 0;
    return ++cell->heat >= doubled(threshold, cell) ? compile(cell, 0) : NULL;
}

static const CompiledCode *find(const void *address) {
    const CompiledCode *linked = linked_find(address);
    const Unit *unit = linked == NULL ? cache_unit_at(address) : NULL;
    return unit != NULL ? &unit->code : linked;
}

static const void *entry(const Method *method) {
    const void *linked = linked_entry(method);
    const Cell *cell = linked == NULL && threshold != 0 ? cache_find(method) : NULL;
    const Unit *unit = cell != NULL ? cache_unit(cell, 0) : NULL;
    return unit != NULL ? entries_address(&unit->code) : linked;
}

static void start(void *cache, uint32_t size) {
    if (size != 0 && !(vm_launch.flags & LAUNCH_INTERPRET_ONLY)) {
        cache_initialize(cache, size);
        threshold = vm_launch.flags & LAUNCH_COMPILE_ALL ? 1 : HOT;
    }
    linked_start(threshold != 0 ? watch : NULL);
}

const MachineCode machine_just_in_time = {.start = start,
                                          .find = find,
                                          .entry = entry,
                                          .forget = forget,
                                          .note_override = note_override,
                                          .note_miss = note_miss,
                                          MACHINE_FRAMES};
