/*
 * The copies are made depth first. Each copy owns the instructions that it reaches and that no copy further
 * out in its chain owns, so a jump out of a subroutine lands in its caller. One pass measures, and a second
 * writes.
 */
#include "vm/front/classfile/subroutines.h"

#include "vm/front/classfile/bytecodes.h"
#include "vm/front/services.h"

enum {
    MAX_DEPTH = 32,
    /* Steps allowed to one pass, which bounds the time that contrived code can take. */
    WORK_LIMIT = 4000000,
    /* Values of `owners` besides the depth of a copy, which counts from 1. */
    NOT_AN_INSTRUCTION = 0,
    UNOWNED = 0xFF,
    END_OF_LIST = 0xFFFF,
};

typedef struct {
    uint16_t entry;
    uint16_t call;  /* Where its jsr was put. */
    uint16_t first; /* The range of the instructions that it owns. */
    uint16_t limit;
    uint16_t cursor; /* How far its own jsr instructions have been followed. */
} Copy;

typedef struct {
    const Bytecode *source;
    uint8_t *owners;
    /* Each owned instruction's new offset. While a copy is being explored, the links of its work list. */
    uint16_t *places;
    Copy *chain;
    uint32_t depth;
    uint32_t work_list;
    uint32_t work;
    const char *problem;
    /* The output, whose pointers are NULL while measuring. */
    uint32_t length;
    uint32_t handler_count;
    uint8_t *bytes;
    uint16_t *origins;
    uint8_t *handlers;
} Inliner;

static bool is_call(uint8_t opcode) {
    return opcode == BYTECODE_JSR || opcode == BYTECODE_JSR_W;
}

/* The local of an instruction that has the opcode, in its plain or its wide form; otherwise -1. */
static int32_t local_operand(const uint8_t *at, Mnemonic opcode) {
    if (at[0] == BYTECODE_WIDE && at[1] == opcode)
        return classfile_u2(at + 2);
    return at[0] == opcode ? at[1] : -1;
}

int32_t subroutines_return_local(const uint8_t *code, uint32_t offset) {
    return local_operand(code + offset, BYTECODE_RET);
}

static int32_t stored_local(const uint8_t *at) {
    if (at[0] >= BYTECODE_ASTORE_0 && at[0] <= BYTECODE_ASTORE_3)
        return at[0] - BYTECODE_ASTORE_0;
    return local_operand(at, BYTECODE_ASTORE);
}

static bool continues(const uint8_t *code, uint32_t offset) {
    return bytecode_falls_through(code[offset]) && subroutines_return_local(code, offset) < 0;
}

/* Malformed code counts as having none, and is left to the verifier. */
static bool has_subroutines(const Bytecode *code) {
    bool found = false;
    for (uint32_t offset = 0, length; offset < code->length; offset += length) {
        length = bytecode_checked_length(code, offset);
        if (length == 0)
            return false;
        found |= is_call(code->bytes[offset]) || subroutines_return_local(code->bytes, offset) >= 0;
    }
    return found;
}

static bool is_instruction(const Inliner *inliner, uint32_t offset) {
    return offset < inliner->source->length && inliner->owners[offset] != NOT_AN_INSTRUCTION;
}

static bool owns(const Inliner *inliner, uint32_t offset) {
    return inliner->owners[offset] == inliner->depth;
}

static bool targets_are_instructions(Inliner *inliner) {
    const Bytecode *code = inliner->source;
    for (uint32_t offset = 0; offset < code->length; offset += bytecode_length(code->bytes, offset))
        inliner->owners[offset] = UNOWNED;
    for (uint32_t offset = 0; offset < code->length; offset += bytecode_length(code->bytes, offset)) {
        for (uint32_t which = bytecode_target_count(code->bytes, offset); which > 0; which--) {
            if (!is_instruction(inliner, bytecode_target(code->bytes, offset, which - 1)))
                return false;
        }
    }
    for (uint32_t which = 0; which < code->handler_count; which++) {
        BytecodeHandler handler = classfile_handler(code, which);
        if (!is_instruction(inliner, handler.start) || !is_instruction(inliner, handler.target) ||
            (handler.end != code->length && !is_instruction(inliner, handler.end)))
            return false;
    }
    return true;
}

static void claim(Inliner *inliner, uint32_t offset) {
    if (offset == inliner->source->length || inliner->owners[offset] != UNOWNED)
        return;
    Copy *copy = &inliner->chain[inliner->depth];
    inliner->owners[offset] = (uint8_t)inliner->depth;
    inliner->places[offset] = (uint16_t)inliner->work_list;
    inliner->work_list = offset;
    if (offset < copy->first)
        copy->first = (uint16_t)offset;
    if (offset >= copy->limit)
        copy->limit = (uint16_t)(offset + 1);
}

/* The current copy's first instruction from `start` on and before `end`, or `end`. */
static uint32_t next_owned(Inliner *inliner, uint32_t start, uint32_t end) {
    const Copy *copy = &inliner->chain[inliner->depth];
    inliner->work++;
    for (uint32_t offset = start > copy->first ? start : copy->first; offset < end && offset < copy->limit;
         offset++) {
        if (owns(inliner, offset))
            return offset;
        inliner->work++;
    }
    return end;
}

static void explore(Inliner *inliner, uint32_t entry) {
    const Bytecode *code = inliner->source;
    inliner->work_list = END_OF_LIST;
    claim(inliner, entry);
    while (inliner->work_list != END_OF_LIST) {
        uint32_t offset = inliner->work_list;
        inliner->work_list = inliner->places[offset];
        if (continues(code->bytes, offset))
            claim(inliner, offset + bytecode_length(code->bytes, offset));
        uint32_t targets = is_call(code->bytes[offset]) ? 0 : bytecode_target_count(code->bytes, offset);
        for (uint32_t which = 0; which < targets; which++)
            claim(inliner, bytecode_target(code->bytes, offset, which));
        if (inliner->work_list != END_OF_LIST)
            continue;
        for (uint32_t which = 0; which < code->handler_count && inliner->work++ < WORK_LIMIT; which++) {
            BytecodeHandler handler = classfile_handler(code, which);
            if (inliner->owners[handler.target] == UNOWNED &&
                next_owned(inliner, handler.start, handler.end) != handler.end)
                claim(inliner, handler.target);
        }
    }
}

static void store(uint8_t *at, uint32_t value, uint32_t size) {
    for (; size > 0; value >>= 8)
        at[--size] = (uint8_t)value;
}

static void put(Inliner *inliner, uint32_t value, uint32_t size) {
    if (inliner->bytes != NULL)
        store(inliner->bytes + inliner->length, value, size);
    inliner->length += size;
}

static void put_far_jump(Inliner *inliner, uint32_t destination) {
    uint32_t distance = destination - inliner->length;
    put(inliner, BYTECODE_GOTO_W, 1);
    put(inliner, distance, 4);
}

/* Code that is well formed, but that fails verification if it is reachable. */
static void put_dead_end(Inliner *inliner) {
    put(inliner, BYTECODE_ICONST_0, 1);
    put(inliner, BYTECODE_ATHROW, 1);
}

/* A ret leaves the innermost subroutine that began by saving its address in the local, or in no local. */
static void put_return(Inliner *inliner, int32_t local) {
    for (uint32_t depth = inliner->depth; depth > 1; depth--) {
        const Copy *copy = &inliner->chain[depth];
        int32_t saved_in = stored_local(inliner->source->bytes + copy->entry);
        if (saved_in == local || saved_in < 0) {
            put_far_jump(inliner, copy->call + SUBROUTINE_CALL_LENGTH);
            return;
        }
    }
    put_dead_end(inliner);
}

static void put_switch(Inliner *inliner, uint32_t offset) {
    const uint8_t *code = inliner->source->bytes;
    const uint8_t *operands = code + bytecode_switch_operands(offset);
    uint32_t start = inliner->length;
    put(inliner, code[offset], 1);
    put(inliner, 0, bytecode_switch_operands(start) - inliner->length);
    uint32_t which = 0;
    for (uint32_t word = 0; operands + 4 * word != code + offset + bytecode_length(code, offset); word++) {
        bool is_target = word == 0 || (word >= 3 && (code[offset] == BYTECODE_TABLESWITCH || word % 2 == 1));
        put(inliner,
            is_target ? inliner->places[bytecode_target(code, offset, which++)] - start
                      : classfile_u4(operands + 4 * word),
            4);
    }
}

static void put_instruction(Inliner *inliner, uint32_t offset) {
    const uint8_t *code = inliner->source->bytes;
    uint8_t opcode = code[offset];
    uint32_t length = bytecode_length(code, offset);
    int32_t return_local = subroutines_return_local(code, offset);
    if (is_call(opcode)) {
        put(inliner, BYTECODE_ACONST_NULL, 1);
        put_far_jump(inliner, 0);
    } else if (return_local >= 0) {
        put_return(inliner, return_local);
    } else if (opcode == BYTECODE_TABLESWITCH || opcode == BYTECODE_LOOKUPSWITCH) {
        put_switch(inliner, offset);
    } else if (bytecode_target_count(code, offset) > 0) {
        int32_t distance = inliner->places[bytecode_target(code, offset, 0)] - (int32_t)inliner->length;
        if (inliner->bytes != NULL && opcode != BYTECODE_GOTO_W && distance != (int16_t)distance)
            inliner->problem = "Too much code in subroutines";
        put(inliner, opcode, 1);
        put(inliner, (uint32_t)distance, length - 1);
    } else {
        for (uint32_t i = 0; i < length; i++)
            put(inliner, code[offset + i], 1);
    }
    if (!continues(code, offset))
        return;
    if (offset + length == inliner->source->length)
        put_dead_end(inliner);
    else if (!owns(inliner, offset + length))
        put_far_jump(inliner, inliner->places[offset + length]);
}

static void put_instructions(Inliner *inliner) {
    uint32_t end = inliner->source->length;
    for (uint32_t offset = next_owned(inliner, 0, end); offset != end;
         offset = next_owned(inliner, offset + 1, end)) {
        uint32_t start = inliner->length;
        inliner->places[offset] = (uint16_t)start;
        put_instruction(inliner, offset);
        for (; inliner->bytes != NULL && start < inliner->length; start++)
            inliner->origins[start] = (uint16_t)offset;
    }
}

static void put_handlers(Inliner *inliner) {
    const Bytecode *code = inliner->source;
    for (uint32_t which = 0; which < code->handler_count && inliner->work < WORK_LIMIT; which++) {
        BytecodeHandler handler = classfile_handler(code, which);
        uint32_t first = next_owned(inliner, handler.start, handler.end);
        if (first == handler.end)
            continue;
        uint32_t after = next_owned(inliner, handler.end, code->length);
        if (inliner->handlers != NULL) {
            uint8_t *entry = inliner->handlers + HANDLER_SIZE * inliner->handler_count;
            store(entry, inliner->places[first], 2);
            store(entry + 2, after == code->length ? inliner->length : inliner->places[after], 2);
            store(entry + 4, inliner->places[handler.target], 2);
            store(entry + 6, handler.type, 2);
        }
        inliner->handler_count++;
    }
}

static void enter(Inliner *inliner, uint32_t entry, uint32_t call) {
    for (uint32_t depth = 2; depth <= inliner->depth; depth++) {
        if (inliner->chain[depth].entry == entry)
            inliner->problem = "Recursive call of a subroutine";
    }
    if (inliner->depth == MAX_DEPTH)
        inliner->problem = "Subroutines nested too deeply";
    if (inliner->problem != NULL)
        return;
    inliner->chain[++inliner->depth] =
        (Copy){.entry = (uint16_t)entry, .call = (uint16_t)call, .first = UINT16_MAX};
    explore(inliner, entry);
    /* Forward jumps need the places first. */
    uint8_t *bytes = inliner->bytes;
    uint32_t start = inliner->length;
    inliner->bytes = NULL;
    put_instructions(inliner);
    inliner->bytes = bytes;
    if (bytes != NULL) {
        inliner->length = start;
        put_instructions(inliner);
        if (inliner->depth > 1)
            store(bytes + call + 2, inliner->places[entry] - (call + 1), 4);
    }
    put_handlers(inliner);
}

static void leave(Inliner *inliner) {
    const Copy *copy = &inliner->chain[inliner->depth];
    for (uint32_t offset = copy->first; offset < copy->limit; offset++) {
        if (owns(inliner, offset))
            inliner->owners[offset] = UNOWNED;
    }
    inliner->depth--;
}

static void copy_all(Inliner *inliner) {
    const Bytecode *code = inliner->source;
    inliner->length = inliner->handler_count = inliner->work = 0;
    enter(inliner, 0, 0);
    while (inliner->depth > 0 && inliner->problem == NULL) {
        Copy *copy = &inliner->chain[inliner->depth];
        uint32_t offset = next_owned(inliner, copy->cursor, code->length);
        copy->cursor = (uint16_t)(offset + 1);
        if (offset == code->length)
            leave(inliner);
        else if (is_call(code->bytes[offset]))
            enter(inliner, bytecode_target(code->bytes, offset, 0), inliner->places[offset]);
        if (inliner->length > UINT16_MAX || inliner->handler_count > UINT16_MAX ||
            inliner->work >= WORK_LIMIT)
            inliner->problem = "Too much code in subroutines";
    }
}

static bool allocate_output(Inliner *inliner) {
    uint32_t length = inliner->length;
    inliner->origins =
        scratch_allocate(length * (sizeof(uint16_t) + 1) + HANDLER_SIZE * inliner->handler_count);
    if (inliner->origins == NULL)
        return false;
    inliner->bytes = (uint8_t *)(inliner->origins + length);
    inliner->handlers = inliner->bytes + length;
    return true;
}

bool subroutines_inline(const ClassFile *file, const Member *method, Bytecode *code) {
    if (!has_subroutines(code))
        return true;
    Inliner inliner = {.source = code};
    inliner.chain = scratch_allocate((MAX_DEPTH + 1) * sizeof(Copy) + code->length * (sizeof(uint16_t) + 1));
    if (inliner.chain == NULL)
        return false;
    inliner.places = (uint16_t *)(inliner.chain + MAX_DEPTH + 1);
    inliner.owners = (uint8_t *)(inliner.places + code->length);
    if (targets_are_instructions(&inliner))
        copy_all(&inliner);
    else
        inliner.problem = "Illegal target of a jump or a handler";
    if (inliner.problem == NULL) {
        if (!allocate_output(&inliner))
            return false;
        copy_all(&inliner);
    }
    if (inliner.problem != NULL)
        return front_throw(KNOWN_VERIFY, "%s in method %n.%t%t", inliner.problem,
                           classfile_indirect_utf8(file, file->this_class),
                           classfile_utf8(file, method->name), classfile_utf8(file, method->descriptor));
    code->bytes = inliner.bytes;
    code->length = inliner.length;
    code->origins = inliner.origins;
    code->handlers = inliner.handlers;
    code->handler_count = (uint16_t)inliner.handler_count;
    return true;
}
