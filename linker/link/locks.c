#include "linker/link/locks.h"

#include "linker/link/operands.h"
#include "linker/link/reflection.h"
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/services.h"
#include <stdlib.h>

/*
 * Only `monitorexit` of an object that is not locked could tell. It never happens where each one is of a
 * local that has been locked on every path, as compilers write it:
 *
 *   dup, astore n, monitorenter ... aload n, monitorexit
 */
enum { TRACKED_LOCALS = 64, NO_LOCAL = TRACKED_LOCALS };

/* What holds before an instruction, on every path to it so far. */
typedef struct {
    uint64_t locked;   /* By local. */
    uint8_t top_local; /* A local that holds the same as the top of the stack, or NO_LOCAL. */
    bool is_doubled;   /* The top two of the stack are the same. */
    bool is_reached;
} Held;

typedef struct {
    Held *before; /* By offset. */
    List pending;
} Flow;

static void flow_to(Flow *flow, uint32_t offset, Held held) {
    Held *known = &flow->before[offset];
    if (known->is_reached) {
        held.locked &= known->locked;
        held.top_local = held.top_local == known->top_local ? held.top_local : NO_LOCAL;
        held.is_doubled &= known->is_doubled;
    }
    if (!known->is_reached || held.locked != known->locked || held.top_local != known->top_local ||
        held.is_doubled != known->is_doubled) {
        *known = held;
        known->is_reached = true;
        list_add(&flow->pending, known);
    }
}

/* The local that an instruction names, if it is `general`, or one of the four short forms from `first`. */
static uint8_t local_of(const uint8_t *at, uint8_t general, uint8_t first) {
    uint32_t local = at[0] == general                             ? at[1]
                     : at[0] == BYTECODE_WIDE && at[1] == general ? classfile_u2(at + 2)
                     : at[0] >= first && at[0] < first + 4        ? (uint32_t)(at[0] - first)
                                                                  : NO_LOCAL;
    return local < TRACKED_LOCALS ? (uint8_t)local : NO_LOCAL;
}

static uint64_t bit_of(uint8_t local) {
    return local == NO_LOCAL ? 0 : 1ULL << local;
}

/* Other stores need no attention: verified code must store a reference again before it loads one. */
static Held step(const uint8_t *at, Held held) {
    Held after = {.locked = held.locked,
                  .top_local = local_of(at, BYTECODE_ALOAD, BYTECODE_ALOAD_0),
                  .is_doubled = *at == BYTECODE_DUP};
    uint8_t stored = local_of(at, BYTECODE_ASTORE, BYTECODE_ASTORE_0);
    after.top_local = stored != NO_LOCAL && held.is_doubled ? stored : after.top_local;
    after.locked &= ~bit_of(*at == BYTECODE_MONITOREXIT ? held.top_local : stored);
    after.locked |= *at == BYTECODE_MONITORENTER ? bit_of(held.top_local) : 0;
    return after;
}

static bool exits_only_what_it_entered(const Bytecode *code) {
    Flow flow = {.before = memory_allocate((code->length + 1) * sizeof(Held))};
    flow_to(&flow, 0, (Held){.top_local = NO_LOCAL});
    bool is_balanced = true;
    while (is_balanced && flow.pending.count > 0) {
        const Held *known = flow.pending.items[--flow.pending.count];
        uint32_t at = (uint32_t)(known - flow.before);
        Held held = *known;
        Held after = step(code->bytes + at, held);
        is_balanced = code->bytes[at] != BYTECODE_MONITOREXIT || (held.locked & bit_of(held.top_local)) != 0;
        for (uint32_t i = 0; i < code->handler_count; i++) {
            BytecodeHandler handler = classfile_handler(code, i);
            if (at >= handler.start && at < handler.end) {
                flow_to(&flow, handler.target, (Held){.locked = held.locked, .top_local = NO_LOCAL});
            }
        }
        for (uint32_t i = 0; i < bytecode_target_count(code->bytes, at); i++) {
            flow_to(&flow, bytecode_target(code->bytes, at, i), after);
        }
        if (bytecode_falls_through(code->bytes[at])) {
            flow_to(&flow, at + bytecode_length(code->bytes, at), after);
        }
    }
    free(flow.before);
    free(flow.pending.items);
    return is_balanced;
}

static bool is_balanced(const MethodItem *method) {
    if (class_item_is_library(method->owner) || !loader_is_linked(method->owner->class) ||
        method->method->access & (ACCESS_NATIVE | ACCESS_ABSTRACT)) {
        return true;
    }
    Member member = loader_method_member(method->method);
    Bytecode code;
    bool is_read = classfile_bytecode(&class_loaded(method->owner->class)->file, &member, &code);
    front_clear();
    return is_read && (memchr(code.bytes, BYTECODE_MONITOREXIT, code.length) == NULL ||
                       exits_only_what_it_entered(&code));
}

void locks_judge(Link *link) {
    if (link->skips_locks || reflection_running(link, "java/lang/Thread", "#launch") != NULL ||
        reflection_running(link, "java/lang/Thread", "#owns") != NULL ||
        reflection_running(link, "barebean/vm/Threads", "#startWaiting") != NULL ||
        reflection_running(link, "barebean/vm/Threads", "#signal") != NULL) {
        return;
    }
    LIST_EACH(const MethodItem, method, &link->may_run) {
        if (!is_balanced(method)) {
            return;
        }
    }
    link->skips_locks = true;
}

void locks_remove(const MethodItem *method) {
    _Static_assert(LENGTH_OF(MONITOR_ENTER) == LENGTH_OF(NULL_CHECK) &&
                       LENGTH_OF(MONITOR_EXIT) == LENGTH_OF(NULL_CHECK),
                   "one takes the other's place");
    uint8_t *code = (uint8_t *)method_item_code(method);
    for (Instruction instruction = {0}; instruction_next(code, &instruction);) {
        if (instruction.opcode == OP_MONITOR_ENTER || instruction.opcode == OP_MONITOR_EXIT) {
            code[instruction.offset] = OP_NULL_CHECK;
        }
    }
}
