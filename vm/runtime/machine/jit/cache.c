#include "vm/runtime/machine/jit/cache.h"

#include "hal/system.h"
#include "vm/runtime/machine/jit/knowledge.h"
#include "vm/runtime/memory/space.h"
#include "vm/runtime/thread/scheduler.h"

enum {
    FEWEST_BUCKETS = 64,
    BYTES_PER_BUCKET = 1024,
    BYTES_PER_CACHED_CALL = 512,
    FEWEST_CACHED_CALLS = 32,
    MOST_CACHED_CALLS = 128
};

/* A jump's place is 16 bits, in words. */
enum { LARGEST_CACHE = 256 * 1024 };

CodeCache code_cache;

/* A BL does not reach flash from RAM. */
static void write_jump(uint8_t *at, const void *target) {
    Thumb code = {at, 0, thumb_jump_size(CHIP_HAS_THUMB_2)};
    thumb_jump(&code, CHIP_HAS_THUMB_2);
    thumb_word(&code, (uintptr_t)target);
}

static void write_call(uint8_t *at, const uint8_t *target) {
    thumb_call(&(Thumb){at, 0, WORD_SIZE}, (int32_t)(((uintptr_t)target & ~1U) - (uintptr_t)at));
}

/* The jump for dropped code comes just before the rest, and stays. */
static uint8_t *jump_for_dropped(void) {
    return code_cache.start - thumb_jump_size(CHIP_HAS_THUMB_2);
}

void cache_initialize(void *memory, uint32_t size) {
    uint32_t buckets = FEWEST_BUCKETS;
    while (2 * buckets * BYTES_PER_BUCKET <= size)
        buckets *= 2;
    uint32_t call_count = FEWEST_CACHED_CALLS;
    while (call_count < MOST_CACHED_CALLS && 2 * call_count * BYTES_PER_CACHED_CALL <= size)
        call_count *= 2;
    CachedCall *calls = (CachedCall *)((Bucket *)memory + buckets);
    call_cache_use(calls, call_count);
    code_cache.buckets = memory;
    code_cache.bucket_mask = buckets - 1;
    code_cache.free = code_cache.start = (uint8_t *)(calls + call_count) + thumb_jump_size(CHIP_HAS_THUMB_2);
    code_cache.limit = code_cache.end = (uint8_t *)memory + (size < LARGEST_CACHE ? size : LARGEST_CACHE);
    write_jump(jump_for_dropped(), compiled_dropped);
    space_zero_words(memory, buckets * sizeof(Bucket) / WORD_SIZE);
}

Unit *cache_unit_at(const void *address) {
    Unit *unit = code_cache.units;
    while (unit != NULL && (uintptr_t)address - (uintptr_t)unit >= unit->size)
        unit = unit->next;
    return unit;
}

static FrameCursor top_of(const Thread *thread) {
    return thread == vm.thread ? stack_top(vm.ip, vm.frame, vm.calls)
                               : stack_top(thread->ip, thread->frame, thread->calls);
}

/* Its code never runs again, so the place that a frame returns to can become a call. */
static void keep_waiting_frames(Thread *thread, void *unused) {
    (void)unused;
    FrameCursor cursor = top_of(thread);
    do {
        if (cursor.unit != NULL && (uintptr_t)cursor.unit - (uintptr_t)code_cache.start < cache_capacity()) {
            /* Both a bridge and a frame end with the return address into the next frame. */
            write_call((uint8_t *)cursor.unit_frame[-1].bits - 1, jump_for_dropped());
            ((Unit *)((uintptr_t)cursor.unit - offsetof(Unit, code)))->is_waited_in = true;
        }
    } while (stack_next(&cursor));
}

void cache_empty(void) {
    scheduler_each_thread(keep_waiting_frames, NULL);
    Unit *kept = NULL;
    for (Unit *unit = code_cache.units, *next; unit != NULL; unit = next) {
        next = unit->next;
        if (!unit->is_waited_in)
            continue;
        Unit **link = &kept;
        while (*link != NULL && *link < unit)
            link = &(*link)->next;
        unit->is_waited_in = false;
        unit->next = *link;
        *link = unit;
    }
    code_cache.obstacle = code_cache.units = kept;
    code_cache.free = code_cache.start;
    memset(code_cache.jumps, 0, sizeof code_cache.jumps);
    space_zero_words(code_cache.buckets, (code_cache.bucket_mask + 1) * sizeof(Bucket) / WORD_SIZE);
    sites_forget();
    hal_system_code_written();
}

uint32_t cache_remains_size(void) {
    uint32_t size = 0;
    for (const Unit *unit = code_cache.units; unit != NULL; unit = unit->next)
        size += unit->size;
    return size != 0 ? size + thumb_jump_size(CHIP_HAS_THUMB_2) : 0;
}

typedef struct {
    const Unit *from;
    Unit *to;
    const uint8_t *jump;
} UnitMove;

static void follow_move(Thread *thread, void *context) {
    const UnitMove *move = context;
    FrameCursor cursor = top_of(thread);
    do {
        Slot *return_address = cursor.unit != NULL ? (Slot *)cursor.unit_frame - 1 : NULL;
        if (return_address != NULL && return_address->bits - (uintptr_t)move->from < move->from->size) {
            return_address->bits += (uintptr_t)move->to - (uintptr_t)move->from;
            write_call((uint8_t *)return_address->bits - 1, move->jump);
        }
    } while (stack_next(&cursor));
}

/* Of a dropped unit only the sites are read, and those are the same anywhere. */
void cache_move_remains(uint8_t *memory) {
    write_jump(memory, compiled_dropped);
    UnitMove move = {.to = (Unit *)(memory + thumb_jump_size(CHIP_HAS_THUMB_2)), .jump = memory};
    for (Unit **link = &code_cache.units; *link != NULL; link = &(*link)->next) {
        move.from = *link;
        space_copy_words(move.to, move.from, move.from->size / WORD_SIZE);
        scheduler_each_thread(follow_move, &move);
        *link = move.to;
        move.to = (Unit *)((uint8_t *)move.to + move.to->size);
    }
    sites_forget();
    hal_system_code_written();
}

static void *allocate(uint32_t size) {
    uint8_t *block = code_cache.free;
    const Unit *obstacle = code_cache.obstacle;
    for (; obstacle != NULL && block + size > (const uint8_t *)obstacle; obstacle = obstacle->next)
        block = (uint8_t *)obstacle + obstacle->size;
    if ((ptrdiff_t)size > code_cache.limit - block)
        return NULL;
    code_cache.obstacle = obstacle;
    code_cache.free = block + size;
    return block;
}

uint32_t cache_calls(const Method *method) {
    const Cell *cell = cache_find(method);
    const Bucket *bucket = cache_bucket(method);
    return cell != NULL ? cell->calls : bucket->tag == cache_tag(method) ? bucket->calls : 0;
}

Cell *cache_cell(const Method *method) {
    Cell *cell = cache_find(method);
    if (cell == NULL && (cell = allocate(sizeof *cell)) != NULL) {
        Bucket *bucket = cache_bucket(method);
        *cell = (Cell){.method = method, .next = bucket->cells, .calls = (uint8_t)cache_calls(method)};
        bucket->cells = cell;
    }
    return cell;
}

static const uint8_t *jump_to(Routine routine) {
    uint8_t *base = (uint8_t *)code_cache.buckets;
    uint8_t *jump = code_cache.jumps[routine] != 0 ? base + code_cache.jumps[routine] * WORD_SIZE : NULL;
    if (jump == NULL && (jump = allocate(thumb_jump_size(CHIP_HAS_THUMB_2))) != NULL) {
        write_jump(jump, compiled_routines[routine]);
        code_cache.jumps[routine] = (uint16_t)((jump - base) / WORD_SIZE);
    }
    return jump;
}

static const uint8_t *veneer_of(Cell *cell) {
    if (cell->veneer != NULL)
        return cell->veneer;
    const Method *method = cell->method;
    const uint8_t *routine =
        jump_to(compile_is_wide(method) ? ROUTINE_VENEER_WIDE : ROUTINE_VENEER_INTERPRETED);
    uint32_t *veneer = routine != NULL ? allocate(THUMB_VENEER_SIZE) : NULL;
    const NativeLeaf *leaf = knowledge_leaf(method);
    const void *linked = leaf != NULL ? leaf->function : linked_entry(method);
    if (veneer == NULL)
        return NULL;
    if (linked != NULL) {
        write_jump((uint8_t *)veneer, linked);
        return cell->veneer = (uint8_t *)veneer;
    }
    veneer[0] = THUMB_VENEER_START;
    write_call((uint8_t *)(veneer + 1), routine);
    veneer[2] = (uintptr_t)method;
    return cell->veneer = (uint8_t *)veneer + THUMB_VENEER_ENTRY;
}

static const uint8_t *target_of(const Cell *cell) {
    const Unit *whole = cache_unit(cell, 0);
    return whole != NULL ? entries_address(&whole->code) : cell->veneer;
}

static void redirect_callers(const Cell *cell) {
    for (const Caller *caller = cell->callers; caller != NULL; caller = caller->next)
        write_call(caller->instruction, target_of(cell));
    call_cache_update(cell->method);
    hal_system_code_written();
}

/* A callee gets its veneer now even if it has code, so that retiring that needs no room. */
static bool relocate(uint8_t *at, const Relocation *relocation) {
    if (relocation->kind == RELOCATE_ROUTINE) {
        const uint8_t *jump = jump_to(relocation->target);
        write_call(at, jump);
        return jump != NULL;
    }
    if (relocation->kind != RELOCATE_CALL && relocation->kind != RELOCATE_LEAF) {
        code_set_u32(at, relocation->kind == RELOCATE_STATE
                             ? (uintptr_t)((const Class *)relocation->target)->state
                             : relocation->target + code_u32(at));
        return true;
    }
    Cell *cell = cache_cell((const Method *)relocation->target);
    Caller *caller = cell != NULL && veneer_of(cell) != NULL ? allocate(sizeof *caller) : NULL;
    if (caller != NULL) {
        *caller = (Caller){cell->callers, at};
        cell->callers = caller;
        write_call(at, target_of(cell));
    }
    return caller != NULL;
}

Unit *cache_add(Cell *cell, const Compilation *compilation) {
    uint32_t size = offsetof(Unit, code) + compilation->size;
    Unit *unit = allocate(size);
    if (unit == NULL)
        return NULL;
    *unit = (Unit){code_cache.units, cell->units, .size = size};
    space_copy_words(&unit->code, compilation->bytes, compilation->size / WORD_SIZE);
    for (uint32_t i = 0; i < compilation->relocation_count; i++)
        if (!relocate((uint8_t *)&unit->code + compilation->relocations[i].position,
                      &compilation->relocations[i]))
            return NULL;
    code_cache.units = cell->units = unit;
    redirect_callers(cell);
    return unit;
}

void cache_retire(Cell *cell, const Unit *unit) {
    Unit **link = &cell->units;
    while (*link != NULL && *link != unit)
        link = &(*link)->sibling;
    if (*link != NULL)
        *link = unit->sibling;
    redirect_callers(cell);
}
