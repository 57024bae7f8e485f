#include "linker/link/escape.h"

#include "linker/link/patterns.h"
#include <stdlib.h>

enum { MAX_SLOTS = 256, WORD_BITS = 64, MAX_CALL_DEPTH = 6 };

/* The slots that may hold the array. */
typedef struct {
    uint64_t words[MAX_SLOTS / WORD_BITS];
} Holders;

typedef struct {
    const uint8_t *code;
    Holders *before; /* By offset. */
    List pending;    /* The entries of `before` that have grown. */
    uint32_t depth;
} Trace;

static bool trace_from(Link *link, const MethodItem *method, uint32_t offset, uint32_t slot, uint32_t depth);

static bool holds(const Holders *holders, uint32_t slot) {
    return slot < MAX_SLOTS && (holders->words[slot / WORD_BITS] >> slot % WORD_BITS & 1);
}

static void set_holds(Holders *holders, uint32_t slot, bool value) {
    uint64_t bit = 1ULL << slot % WORD_BITS;
    if (slot < MAX_SLOTS) {
        holders->words[slot / WORD_BITS] = (holders->words[slot / WORD_BITS] & ~bit) | (value ? bit : 0);
    }
}

static void flow_to(Trace *trace, uint32_t offset, const Holders *holders) {
    Holders *known = &trace->before[offset];
    bool grew = false;
    for (size_t i = 0; i < MAX_SLOTS / WORD_BITS; i++) {
        grew |= (holders->words[i] & ~known->words[i]) != 0;
        known->words[i] |= holders->words[i];
    }
    if (grew) {
        list_add(&trace->pending, known);
    }
}

static bool callee_only_reads(Link *link, const Instruction *call, uint32_t parameter, uint32_t depth) {
    const MethodItem *callee = (const MethodItem *)instruction_item(link, call);
    if (call->opcode == OP_INVOKE_VIRTUAL || call->opcode == OP_INVOKE_INTERFACE) {
        return false;
    }
    if (pattern_matches_method("java.lang.System#arraycopy", callee->method) ||
        pattern_matches_method("java.util.Copies#head", callee->method) ||
        pattern_matches_method("java.lang.Object#clone", callee->method) ||
        pattern_matches_method("java.lang.Object#getClass", callee->method)) {
        return parameter == 0;
    }
    return depth < MAX_CALL_DEPTH && method_item_code(callee) != NULL &&
           trace_from(link, callee, 0, parameter, depth + 1);
}

static bool step_call(Link *link, const Instruction *call, Holders *holders, uint32_t depth) {
    const Method *callee = ((const MethodItem *)instruction_item(link, call))->method;
    uint32_t first = instruction_operand(call, OPERAND_INDEX(call.arguments));
    uint32_t count = descriptor_argument_slots(method_descriptor(callee)) + !(callee->access & ACCESS_STATIC);
    for (uint32_t slot = first; slot < MAX_SLOTS; slot++) {
        if (slot - first < count && holds(holders, slot) &&
            !callee_only_reads(link, call, slot - first, depth)) {
            return false;
        }
        set_holds(holders, slot, false);
    }
    return true;
}

/* Whether the instruction reads the operand in a way that is harmless for an array in flash. */
static bool only_inspects(Opcode opcode, uint32_t operand) {
    if (opcode == OP_ARRAY_LENGTH || opcode_in(opcode, OPS_LOAD)) {
        return operand == OPERAND_INDEX(element.array);
    }
    return opcode == OP_IF_ZERO || opcode == OP_IF_NOT_ZERO || opcode == OP_IF_EQ || opcode == OP_IF_NE ||
           opcode == OP_NULL_CHECK || opcode == OP_CHECK_CAST || opcode == OP_INSTANCE_OF;
}

/* Applies one instruction. False if the array escapes there. */
static bool step(Link *link, const Instruction *instruction, Holders *holders, uint32_t depth) {
    Opcode opcode = instruction->opcode;
    if (instruction->format[0] == 'M') {
        return step_call(link, instruction, holders, depth);
    }
    if (opcode == OP_MOVE || opcode == OP_MOVE_TWO || opcode == OP_MOVE_LONG) {
        uint32_t to = instruction_operand(instruction, OPERAND_INDEX(unary.result));
        uint32_t from = instruction_operand(instruction, OPERAND_INDEX(unary.source));
        bool second =
            holds(holders, opcode == OP_MOVE_TWO ? instruction_operand(instruction, OPERAND_INDEX(pair.high))
                                                 : from + 1);
        set_holds(holders, to, holds(holders, from));
        if (opcode != OP_MOVE) {
            set_holds(holders, to + 1, second);
        }
        return true;
    }
    for (uint32_t i = 0; instruction->format[i] != '\0'; i++) {
        if (strchr("suG", instruction->format[i]) != NULL &&
            holds(holders, instruction_operand(instruction, i)) && !only_inspects(opcode, i)) {
            return false;
        }
    }
    for (uint32_t i = 0; instruction->format[i] != '\0'; i++) {
        if (instruction->format[i] == 'D') {
            set_holds(holders, instruction_operand(instruction, i) + 1, false);
        }
        if (strchr("dDF", instruction->format[i]) != NULL) {
            set_holds(holders, instruction_operand(instruction, i), false);
        }
    }
    return true;
}

static bool visit(Link *link, Trace *trace, uint32_t offset) {
    Holders holders = trace->before[offset];
    HandlerCursor cursor = code_handlers(trace->code);
    for (Handler handler; code_next_handler(&cursor, &handler);) {
        if (offset >= handler.start && offset < handler.end) {
            flow_to(trace, handler.target, &holders);
        }
    }
    Instruction instruction = instruction_at(trace->code, offset);
    if (!step(link, &instruction, &holders, trace->depth)) {
        return false;
    }
    for (uint32_t i = 0; i < instruction_jump_count(&instruction); i++) {
        flow_to(trace, instruction_jump_target(&instruction, i), &holders);
    }
    if (instruction_falls_through(&instruction)) {
        flow_to(trace, offset + instruction.length, &holders);
    }
    return true;
}

static bool trace_from(Link *link, const MethodItem *method, uint32_t offset, uint32_t slot, uint32_t depth) {
    if (method->method->frame_slots >= MAX_SLOTS) {
        return false;
    }
    Trace trace = {.code = method_item_code(method), .depth = depth};
    uint32_t length = code_length(trace.code);
    trace.before = memory_allocate((length + 1) * sizeof(Holders));
    Holders start = {0};
    set_holds(&start, slot, true);
    flow_to(&trace, offset, &start);
    bool only_read = true;
    while (only_read && trace.pending.count > 0) {
        uint32_t next = (uint32_t)((Holders *)trace.pending.items[--trace.pending.count] - trace.before);
        only_read = next == length || visit(link, &trace, next);
    }
    free(trace.before);
    free(trace.pending.items);
    return only_read;
}

bool escape_is_only_read(Link *link, const MethodItem *method, const Instruction *source, uint32_t slot) {
    return trace_from(link, method, source->offset + source->length, slot, 0);
}
