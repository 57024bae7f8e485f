/* Decides what to compile just in time, and when to compile it again or to start afresh. */
#include "vm/front/services.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/machine/jit/cache.h"
#include "vm/runtime/machine/jit/knowledge.h"
#include "vm/runtime/machine/jit/loan.h"

/*
 * A method is compiled once that would have saved a small share of what it costs, since what has run this
 * often mostly goes on. The share rises with its length, since less of a long method is hot. A short one that
 * only the interpreter calls saves little, and is soon inlined instead. Costs and savings are in
 * instructions.
 */
enum {
    DUE_FOR_UNIT = 2500,
    /* For each byte of register code, and one more for every so many bytes that the method has. */
    DUE_PER_BYTE = 12,
    BYTES_PER_DEARER = 12,
    DEARER_AFTER_LOOP = 3,
    LONGEST_WEIGHED = 2000,
    /* A call saves about one for each byte that it runs, which are seldom more than these. */
    MOST_BYTES_RUN = 250,
    SAVED_BY_CALL_FROM_COMPILED = 140,
    LOST_BY_ENTERING = 24,
    SAVED_BY_ROUND = 100,
};

enum {
    WARM = 12, /* Calls and loop rounds that earn a method a cell. */
    /* A loop is compiled alone after these rounds in one call, and one more for every so many bytes. */
    HOT_ROUNDS = 32,
    BYTES_PER_ROUND = 10,
    INNER_PATIENCE = 4, /* An inner one waits longer, in case the one around it comes first. */
    MISSES = 16,        /* That first make it worth compiling a unit again. */
    TRIES_WITH_GUESSES = 3,
    MOST_DOUBLINGS = 5,
    TAKEOVERS_PER_CELL = 16,
    /* A full cache is emptied after about this many interpreted calls and rounds for each of its bytes. */
    FULL_CACHE_PATIENCE = 8,
};

static bool is_started;
static uint32_t missed_while_full; /* 0 until the cache is full. */

static bool compiles_all(void) {
    return vm_launch.flags & LAUNCH_COMPILE_ALL;
}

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

/* With no cache left, counting calls and rounds would only slow the interpreter. */
static bool give_way(void) {
    bool has_given = loan_repay(forget);
    if (!has_given || code_cache.limit != code_cache.start)
        return has_given;
    linked_drop_watch();
    if (loan_end()) {
        is_started = false;
        linked_use_own_call_cache();
    }
    return true;
}

static void note_override(const Method *method) {
    if (knowledge_is_refuted_by_override(method))
        forget();
}

static void note_subclass(const Class *class) {
    if (knowledge_is_refuted_by_subclass(class))
        forget();
}

static uint32_t doubled(uint32_t count, const Cell *cell) {
    return count << (cell->tries < MOST_DOUBLINGS ? cell->tries : MOST_DOUBLINGS);
}

static void count_tries(Cell *cell, uint32_t count) {
    cell->tries += cell->tries < MOST_DOUBLINGS ? count : 0;
}

/* Starts to count anew. With -Xcomp only a method that has failed to compile need wait. */
static void cool(Cell *cell) {
    uint32_t length = code_length(cell->method->code);
    length = length < LONGEST_WEIGHED ? length : LONGEST_WEIGHED;
    uint32_t cost = DUE_FOR_UNIT + length * (DUE_PER_BYTE + length / BYTES_PER_DEARER);
    /* What is hottest in it may be compiled already, as a loop. */
    cost *= cell->units != NULL ? DEARER_AFTER_LOOP : 1;
    cell->due_rounds =
        (uint16_t)(compiles_all() && cell->tries == 0 ? 0
                                                      : doubled(HOT_ROUNDS + length / BYTES_PER_ROUND, cell));
    cell->debt = compiles_all() && cell->tries == 0 ? 0 : (int32_t)doubled(cost, cell);
    length = length < MOST_BYTES_RUN ? length : MOST_BYTES_RUN;
    cell->saving = (uint8_t)(length > LOST_BY_ENTERING + 4 ? length - LOST_BY_ENTERING : 4);
    cell->rounds = 0;
    cell->outermost = UINT16_MAX;
}

/*
 * The frame that missed was the newest, so the code that it was in is not a dropped unit's. The misses have
 * paid for the next unit, which is compiled at the first chance.
 */
static void note_miss(const CompiledCode *code) {
    knowledge_note_miss(vm.ip);
    Unit *unit = cache_unit_at(code);
    if (unit == NULL || unit->patience == 0 || --unit->patience != 0)
        return;
    Cell *cell = cache_find((const Method *)code->method);
    cache_retire(cell, unit);
    count_tries(cell, 1);
    if (code->offset == 0) {
        cell->debt = 0;
    } else {
        cell->outermost = code->offset;
        cell->rounds = cell->due_rounds;
    }
}

/* Counts calls and rounds that had to be interpreted. After enough of them, all cells are gone. */
static void wait_while_full(uint32_t events) {
    missed_while_full += events;
    if (missed_while_full >= FULL_CACHE_PATIENCE * cache_capacity())
        forget();
}

/* A unit that fails may have lacked only scratch memory, so it is tried again, ever more seldom. */
static __attribute__((noinline)) const void *compile(Cell *cell, uint32_t offset) {
    size_t mark = scratch_mark();
    CompileOptions options = knowledge_options(cell);
    options.never_guesses = cell->tries >= TRIES_WITH_GUESSES;
    Compilation compilation;
    Unit *unit = NULL;
    if (compile_unit(cell->method, offset, &options, &compilation)) {
        unit = cache_add(cell, &compilation);
        missed_while_full = unit == NULL && compilation.size < cache_capacity() / 2;
    }
    scratch_release(mark);
    count_tries(cell, unit == NULL ? 2 : 0);
    cool(cell);
    if (unit == NULL)
        return NULL;
    unit->patience = doubled(compiles_all() ? MISSES / 8 : MISSES, cell);
    return (const uint8_t *)cell->method->code + offset == vm.ip ? entries_enter(&unit->code) : NULL;
}

/*
 * A method inherits no heat, or it would depend on addresses which lukewarm ones are compiled. Hot ones that
 * take a bucket from each other in turn get cells, and are counted there.
 */
static __attribute__((noinline)) Cell *heat_bucket(const Method *method, bool is_call) {
    Bucket *bucket = cache_bucket(method);
    uint16_t tag = cache_tag(method);
    bool is_contested = false;
    if (bucket->tag != tag) {
        bucket->tag = tag;
        bucket->heat = bucket->calls = 0;
        is_contested = ++bucket->takeovers % TAKEOVERS_PER_CELL == 0;
    }
    bucket->calls += is_call && bucket->calls < FEWEST_CALLS;
    if (++bucket->heat < WARM && !is_contested && !compiles_all())
        return NULL;
    bucket->heat = 0;
    if (missed_while_full != 0) {
        wait_while_full(compiles_all() ? 1 : WARM);
        return NULL;
    }
    Cell *cell = cache_cell(method);
    missed_while_full = cell == NULL && cache_used() != 0;
    return cell;
}

static const void *watch_loop(Cell *cell, uint32_t offset) {
    uint32_t due = cell->due_rounds;
    if (cell->calls >= FEWEST_CALLS && cache_unit(cell, 0) == NULL && (cell->debt -= SAVED_BY_ROUND) <= 0)
        return compile(cell, 0);
    cell->outermost = offset < cell->outermost ? (uint16_t)offset : cell->outermost;
    cell->rounds += cell->rounds < UINT16_MAX;
    return cell->rounds >= (offset == cell->outermost ? due : INNER_PATIENCE * due) ? compile(cell, offset)
                                                                                    : NULL;
}

static const void *watch(void) {
    const Method *method = stack_method(vm.calls);
    uint32_t offset = (uint32_t)(vm.ip - (const uint8_t *)method->code);
    Cell *cell = cache_find(method);
    if (cell == NULL && (cell = heat_bucket(method, offset == 0)) == NULL)
        return NULL;
    const Unit *unit = cache_unit(cell, offset);
    if (unit != NULL)
        return entries_enter(&unit->code);
    if (missed_while_full != 0) {
        wait_while_full(1);
        return NULL;
    }
    if (cell->saving == 0) {
        knowledge_note_warm(method);
        cool(cell);
    }
    if (offset != 0)
        return offset <= UINT16_MAX ? watch_loop(cell, offset) : NULL;
    cell->calls += cell->calls < UINT8_MAX;
    cell->rounds = 0;
    bool is_from_compiled = vm.calls->resume == bridge_code + CROSS_WITH_RESULT * LENGTH_OF(BRIDGE);
    cell->debt -= cell->saving + (is_from_compiled ? SAVED_BY_CALL_FROM_COMPILED : 0);
    return cell->debt <= 0 ? compile(cell, 0) : NULL;
}

static const CompiledCode *find(const void *address) {
    const CompiledCode *linked = linked_find(address);
    const Unit *unit = linked == NULL ? cache_unit_at(address) : NULL;
    return unit != NULL ? &unit->code : linked;
}

static const void *entry(const Method *method) {
    const void *linked = linked_entry(method);
    const Cell *cell = linked == NULL && is_started ? cache_find(method) : NULL;
    const Unit *unit = cell != NULL ? cache_unit(cell, 0) : NULL;
    if (unit != NULL)
        return entries_address(&unit->code);
    return linked == NULL && compile_is_wide(method) ? compiled_call_slowly : linked;
}

static void start(void *cache, uint32_t size) {
    if (size != 0 && !(vm_launch.flags & LAUNCH_INTERPRET_ONLY)) {
        cache_initialize(cache, size);
        is_started = true;
    }
    linked_start(is_started ? watch : NULL);
}

const MachineCode machine_just_in_time = {.start = start,
                                          .find = find,
                                          .entry = entry,
                                          .forget = forget,
                                          .give_way = give_way,
                                          .note_override = note_override,
                                          .note_subclass = note_subclass,
                                          .note_miss = note_miss,
                                          MACHINE_FRAMES};
