/* Branches, literal pools and relocations, over the hot and the cold code. */
#include "vm/compile/compiler.h"
#include "vm/front/translate/translate.h"
#include "vm/model/code/code.h"

/* A pair load reaches 1020 bytes. One node's code and a full pool fit in the difference. */
enum { LITERALS_DUE_AFTER = 560, LITERALS_WELCOME_AFTER = 320, LITERALS_PER_NODE = 12 };

enum { ZERO_TEST_REACH = 130, BRANCH_REACH = 258, JUMP_REACH = 2050 };

uint32_t assembler_position(const Compiler *compiler) {
    return compiler->code->size | (compiler->code == &compiler->cold ? COLD : 0);
}

static void add_fixup(Compiler *compiler, ThumbCondition condition, uint32_t target, const Node *node) {
    Node *source = node != NULL && assembler_is_near(compiler, node) ? compiler->node : NULL;
    if (compiler->fixup_count < compiler->table_capacity)
        compiler->fixups[compiler->fixup_count] =
            (Fixup){assembler_position(compiler), target, node, source, (uint8_t)condition,
                    (uint8_t)compiler->tested};
    compiler->fixup_count++;
    compiler->code->size += source != NULL ? 2 : 4;
}

bool assembler_is_near(const Compiler *compiler, const Node *target) {
    const Node *node = compiler->node;
    return target > node && target <= node + compiler->near_nodes && !(node->flags & NODE_FAR) &&
           !node_is_switch(node);
}

/* If it does not reach, the pass is made again with a long one. */
static void put_short_branch(Compiler *compiler, const Fixup *fixup, int32_t distance) {
    Thumb at = {compiler->hot.bytes, fixup->position, compiler->hot.capacity};
    bool tests = fixup->tested != NO_REGISTER && fixup->condition != ALWAYS && distance > 2;
    if (distance > (tests ? ZERO_TEST_REACH : fixup->condition == ALWAYS ? JUMP_REACH : BRANCH_REACH)) {
        fixup->short_source->flags |= NODE_FAR;
        compiler->refuted = true;
    } else if (tests) {
        thumb_branch_if_zero(&at, fixup->condition == EQ, fixup->tested, (uint32_t)distance);
    } else {
        thumb_branch_short(&at, fixup->condition, distance);
    }
}

uint32_t assembler_reserve(Compiler *compiler) {
    uint32_t reserved = compiler->hot.size;
    compiler->hot.size += compiler->tested != NO_REGISTER ? 2 : 4;
    return reserved;
}

void assembler_fill(Compiler *compiler, uint32_t reserved, ThumbCondition condition) {
    int32_t distance = (int32_t)(compiler->hot.size - reserved);
    if (compiler->tested == NO_REGISTER)
        return thumb_branch(&(Thumb){compiler->hot.bytes, reserved, compiler->hot.capacity}, condition,
                            distance);
    put_short_branch(
        compiler, &(Fixup){reserved, 0, NULL, compiler->node, (uint8_t)condition, (uint8_t)compiler->tested},
        distance);
}

void assembler_branch(Compiler *compiler, ThumbCondition condition, uint32_t target) {
    int32_t distance = (int32_t)(target - assembler_position(compiler));
    if (distance <= 0 && distance >= -252)
        thumb_branch_short(compiler->code, condition, distance);
    else
        add_fixup(compiler, condition, target, NULL);
}

void assembler_branch_to_node(Compiler *compiler, ThumbCondition condition, const Node *target) {
    add_fixup(compiler, condition, 0, target);
}

uint32_t assembler_skip(Compiler *compiler, ThumbCondition condition) {
    thumb_branch_short(compiler->code, condition, 4);
    return compiler->code->size - 2;
}

uint32_t assembler_skip_if_zero(Compiler *compiler, bool is_zero, Register value) {
    if (value >= R8) {
        thumb_alu_immediate(compiler->code, ALU_SUB | SET_FLAGS, PC, value, 0);
        return assembler_skip(compiler, is_zero ? EQ : NE);
    }
    thumb_branch_if_zero(compiler->code, is_zero, value, 4);
    return compiler->code->size - 2;
}

/* A skip spans less than 64 bytes, so its distance fits the low bits of either kind's field. */
void assembler_land(Compiler *compiler, uint32_t skip) {
    const Thumb *code = compiler->code;
    if (code->size <= code->capacity) {
        uint16_t *branch = (uint16_t *)(code->bytes + skip);
        *branch |= (uint16_t)((code->size - skip - 4) / 2 << (*branch >> 12 == 0xB ? 3 : 0));
    }
}

static void relocate(Compiler *compiler, RelocationKind kind, uint32_t target) {
    if (compiler->relocation_count < compiler->table_capacity)
        compiler->relocations[compiler->relocation_count] =
            (Relocation){assembler_position(compiler), target, (uint8_t)kind};
    compiler->relocation_count++;
}

void assembler_call(Compiler *compiler, RelocationKind kind, uint32_t target) {
    relocate(compiler, kind, target);
    compiler->code->size += 4;
}

void assembler_relocated_word(Compiler *compiler, RelocationKind kind, uint32_t target, uint32_t word) {
    if (kind != RELOCATE_NOTHING)
        relocate(compiler, kind, target);
    thumb_word(compiler->code, word);
}

void assembler_mark_data(Compiler *compiler, uint32_t size) {
    if (compiler->options->is_just_in_time)
        return;
    compiler->code->size -= size;
    relocate(compiler, RELOCATE_DATA, size);
    compiler->code->size += size;
}

static void add_literal(Compiler *compiler, RelocationKind kind, uint32_t target, uint32_t word,
                        bool is_second) {
    compiler->literals[compiler->literal_count++] =
        (Literal){compiler->hot.size, word, target, (uint8_t)kind, is_second};
}

void assembler_literal(Compiler *compiler, Register to, RelocationKind kind, uint32_t target) {
    Thumb *code = compiler->code;
    if (code == &compiler->hot) {
        add_literal(compiler, kind, target, 0, false);
        thumb_transfer(code, LDR, to, PC, 0);
        return;
    }
    thumb_align(code);
    thumb_transfer(code, LDR, to, PC, 4);
    thumb_branch(code, ALWAYS, 8);
    assembler_relocated_word(compiler, kind, target, 0);
    assembler_mark_data(compiler, WORD_SIZE);
}

void assembler_pointer(Compiler *compiler, Register to, uint32_t pointer) {
    assembler_literal(compiler, to, RELOCATE_POINTER, pointer);
}

void assembler_constant(Compiler *compiler, Register to, Constant constant) {
    uint32_t value = constant.value;
    if (constant.is_pointer)
        return assembler_pointer(compiler, to, value);
    /* A switch's comparisons and a jump's moves are many, so they stop short of filling the pool. */
    if (value <= UINT16_MAX || thumb_is_immediate(value) || thumb_is_immediate(~value) ||
        compiler->code != &compiler->hot || compiler->literal_count + LITERALS_PER_NODE > MAX_LITERALS ||
        node_is_switch(compiler->node))
        return thumb_constant(compiler->code, to, value, KEEP_FLAGS);
    add_literal(compiler, RELOCATE_NOTHING, 0, value, false);
    thumb_transfer(compiler->code, LDR, to, PC, 0);
}

void assembler_resume(Compiler *compiler, const Method *caller, uint32_t resume) {
    add_literal(compiler, RELOCATE_CODE, linkage_encode(caller), resume, false);
    thumb_transfer(compiler->code, LDR, R4, PC, 0);
}

void assembler_call_words(Compiler *compiler, Register to, RelocationKind kind, uint32_t callee,
                          const Method *caller, uint32_t resume) {
    /* A pair load from the program counter must itself lie at a multiple of four. */
    Thumb *code = compiler->code;
    add_literal(compiler, kind, callee, 0, false);
    if (code->size % 4 != 0) {
        thumb_transfer(code, LDR, to, PC, 0);
        return assembler_resume(compiler, caller, resume);
    }
    add_literal(compiler, RELOCATE_CODE, linkage_encode(caller), resume, true);
    thumb_transfer_pair(code, true, to, R4, PC, 0);
}

void assembler_place_literals(Compiler *compiler, bool always) {
    Thumb *code = &compiler->hot;
    if (compiler->literal_count == 0 ||
        (!always && compiler->literal_count + LITERALS_PER_NODE <= MAX_LITERALS &&
         code->size - compiler->literals[0].user <
             (compiler->reachable ? LITERALS_DUE_AFTER : LITERALS_WELCOME_AFTER)))
        return;
    uint32_t skip = compiler->reachable ? assembler_skip(compiler, ALWAYS) : 0;
    thumb_align(code);
    for (const Literal *literal = compiler->literals; literal < compiler->literals + compiler->literal_count;
         literal++) {
        if (!literal->is_second && code->size <= code->capacity) {
            uint16_t *load = (uint16_t *)(code->bytes + literal->user);
            uint32_t distance = code->size - ((literal->user + 4) & ~3U);
            load[1] |= (uint16_t)(load[0] >> 12 == 0xE ? distance / 4 : distance);
        }
        assembler_relocated_word(compiler, literal->kind, literal->target, literal->word);
    }
    assembler_mark_data(compiler, compiler->literal_count * WORD_SIZE);
    compiler->literal_count = 0;
    if (compiler->reachable)
        assembler_land(compiler, skip);
}

static uint32_t joined(uint32_t position, uint32_t cold_start) {
    return position & COLD ? position - COLD + cold_start : position;
}

static void append_section(Thumb *to, const Thumb *section) {
    for (uint32_t at = 0; at < section->size; at += 4)
        *(uint32_t *)(to->bytes + to->size + at) = *(const uint32_t *)(section->bytes + at);
    to->size += section->size;
}

bool assembler_finish(Compiler *compiler, Compilation *result) {
    Thumb *code = &compiler->hot;
    thumb_align(code);
    thumb_align(&compiler->cold);
    if (compiler->graph.fields != 0) {
        compiler->code = &compiler->cold;
        for (uint32_t i = 0; i < COMPILED_MAX_FIELDS; i += 2)
            thumb_half(&compiler->cold, code_u16(compiler->graph.field_words + i));
        assembler_mark_data(compiler, COMPILED_MAX_FIELDS);
    }
    if (code->size + compiler->cold.size + compiler->entries.size > code->capacity ||
        compiler->cold.size > compiler->cold.capacity ||
        compiler->entries.size > compiler->entries.capacity ||
        compiler->fixup_count > compiler->table_capacity ||
        compiler->relocation_count > compiler->table_capacity)
        return false;
    uint32_t cold_start = code->size;
    append_section(code, &compiler->cold);
    uint32_t entries = code->size;
    append_section(code, &compiler->entries);
    for (uint32_t at = entries; at < code->size;) {
        Entry *entry = (Entry *)(code->bytes + at);
        entry->position = joined(entry->position, cold_start);
        at += sizeof(Entry) + entry->fact_count * sizeof(Fact);
    }
    for (const Fixup *fixup = compiler->fixups; fixup < compiler->fixups + compiler->fixup_count; fixup++) {
        uint32_t at = joined(fixup->position, cold_start);
        uint32_t target = fixup->node != NULL ? fixup->node->position : joined(fixup->target, cold_start);
        if (fixup->short_source != NULL)
            put_short_branch(compiler, fixup, (int32_t)(target - at));
        else
            thumb_branch(&(Thumb){code->bytes, at, code->size}, fixup->condition, (int32_t)(target - at));
    }
    for (uint32_t i = 0; i < compiler->relocation_count; i++)
        compiler->relocations[i].position = joined(compiler->relocations[i].position, cold_start);
    *(CompiledCode *)code->bytes =
        (CompiledCode){(uint8_t)compiler->graph.stack_slots, (uint8_t)compiler->graph.first_field,
                       (uint16_t)compiler->entry_count, entries};
    *result = (Compilation){code->bytes, code->size, compiler->relocations, compiler->relocation_count};
    return !compiler->refuted;
}
