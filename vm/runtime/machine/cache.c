#include "vm/runtime/machine/cache.h"

#include "hal/system.h"
#include "vm/compile/thumb2/thumb.h"
#include "vm/model/code/code.h"
#include "vm/runtime/memory/space.h"

enum { FEWEST_BUCKETS = 64, BYTES_PER_BUCKET = 1024, BUCKETS_PER_CACHED_CALL = 2 };

/* A call does not reach flash from RAM, so it goes through one of these. */
typedef struct {
    uint32_t load_pc;
    const void *target;
} Jump;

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
        *jump++ = (Jump){JUMP_TO_NEXT_WORD, compiled_routines[i]};
    static const void *const own[] = {CHIP_ROUTINES(ROUTINE_ADDRESS)};
    for (uint32_t i = 0; i < sizeof own / sizeof *own; i++)
        *jump++ = (Jump){JUMP_TO_NEXT_WORD, own[i]};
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

static bool uses_cell(const Relocation *relocation) {
    return relocation->kind == RELOCATE_CELL || relocation->kind == RELOCATE_CLASS_CELL;
}

static bool make_cell(const Relocation *relocation) {
    const Method *method = (const Method *)relocation->target;
    Cell *cell = cache_cell(method);
    if (cell != NULL && cell->code == NULL && relocation->kind == RELOCATE_CELL)
        cell->target.entry = compiled_entry(linked_code(method));
    return cell != NULL;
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
        code_set_u32(at, uses_cell(relocation) ? (uintptr_t)cache_find(method) : relocation->target);
}

const CompiledCode *cache_add(const Compilation *compilation) {
    const Relocation *end = compilation->relocations + compilation->relocation_count;
    for (const Relocation *relocation = compilation->relocations; relocation < end; relocation++)
        if (uses_cell(relocation) && !make_cell(relocation))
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
