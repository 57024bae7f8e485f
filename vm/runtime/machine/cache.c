#include "vm/runtime/machine/cache.h"

#include "hal/system.h"
#include "vm/compile/thumb2/thumb.h"
#include "vm/model/code/code.h"
#include "vm/runtime/core/numbers.h"
#include "vm/runtime/memory/space.h"
#include "vm/runtime/thread/monitor.h"

#include <math.h>

enum { FEWEST_BUCKETS = 64, BYTES_PER_BUCKET = 1024, BUCKETS_PER_CACHED_CALL = 2 };

/* A call does not reach flash from RAM, so it goes through one of these. */
typedef struct {
    uint32_t load_pc;
    const void *target;
} Jump;

#define LOAD_PC_FROM_NEXT_WORD 0xF000F8DFU

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the run-time ABI's own names. */
void __aeabi_fadd(void), __aeabi_fsub(void), __aeabi_fmul(void), __aeabi_fdiv(void), __gesf2(void),
    __lesf2(void), __aeabi_dadd(void), __aeabi_dsub(void), __aeabi_dmul(void), __aeabi_ddiv(void),
    __gedf2(void), __ledf2(void), __aeabi_i2f(void), __aeabi_i2d(void), __aeabi_l2f(void), __aeabi_l2d(void),
    __aeabi_f2d(void), __aeabi_d2f(void);
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#define ROUTINE_ADDRESS(id, symbol) symbol,
static const void *const routines[ROUTINE_COUNT] = {ROUTINES(ROUTINE_ADDRESS)};

CodeCache code_cache;

void cache_initialize(void *memory, uint32_t size) {
    uint32_t buckets = FEWEST_BUCKETS;
    while (2 * buckets * BYTES_PER_BUCKET <= size)
        buckets *= 2;
    CachedCall *calls = (CachedCall *)((Bucket *)memory + buckets);
    compiled_use_call_cache(calls, buckets / BUCKETS_PER_CACHED_CALL);
    code_cache = (CodeCache){
        memory, buckets - 1, (uint8_t *)memory + size, (uint8_t *)(calls + buckets / BUCKETS_PER_CACHED_CALL),
        NULL,   NULL};
    cache_empty();
}

void cache_empty(void) {
    space_zero_words(code_cache.buckets, (code_cache.bucket_mask + 1) * sizeof(Bucket) / WORD_SIZE);
    code_cache.code_end = NULL;
}

/* Put off until something is compiled, so that short programs do not pay for it. */
static void begin_use(void) {
    compiled_clear_call_cache();
    Jump *jump = (Jump *)code_cache.jumps;
    for (uint32_t i = 0; i < ROUTINE_COUNT; i++)
        *jump++ = (Jump){LOAD_PC_FROM_NEXT_WORD, routines[i]};
    code_cache.code_end = (uint8_t *)jump;
    code_cache.first_cell = (Cell *)code_cache.end;
}

static bool has_room(uint32_t size) {
    if (code_cache.code_end == NULL)
        begin_use();
    return size <= (uint32_t)((uint8_t *)code_cache.first_cell - code_cache.code_end);
}

Cell *cache_cell(const Method *method) {
    Cell *cell = cache_find(method);
    if (cell == NULL && has_room(sizeof *cell)) {
        Bucket *bucket = cache_bucket(method);
        cell = --code_cache.first_cell;
        *cell = (Cell){.target = {method, compiled_call_interpreted}, .next = bucket->cells};
        bucket->cells = cell;
    }
    return cell;
}

static void relocate(uint8_t *at, const Relocation *relocation) {
    const Method *method = (const Method *)relocation->target;
    if (relocation->kind == RELOCATE_ROUTINE)
        thumb_call(&(Thumb){at, 0, WORD_SIZE}, code_cache.jumps + relocation->target * sizeof(Jump) - at);
    else if (relocation->kind == RELOCATE_STATE)
        code_set_u32(at, (uintptr_t)((const Class *)relocation->target)->state);
    else if (relocation->kind == RELOCATE_CODE)
        code_set_u32(at, code_u32(at) + (uintptr_t)method->code);
    else
        code_set_u32(at,
                     relocation->kind == RELOCATE_CELL ? (uintptr_t)cache_find(method) : relocation->target);
}

const CompiledCode *cache_add(const Compilation *compilation) {
    const Relocation *end = compilation->relocations + compilation->relocation_count;
    for (const Relocation *relocation = compilation->relocations; relocation < end; relocation++)
        if (relocation->kind == RELOCATE_CELL && cache_cell((const Method *)relocation->target) == NULL)
            return NULL;
    if (!has_room(compilation->size))
        return NULL;
    uint8_t *code = code_cache.code_end;
    code_cache.code_end += compilation->size;
    space_copy_words(code, compilation->bytes, compilation->size / WORD_SIZE);
    for (const Relocation *relocation = compilation->relocations; relocation < end; relocation++)
        relocate(code + relocation->position, relocation);
    hal_system_code_written();
    return (const CompiledCode *)code;
}
