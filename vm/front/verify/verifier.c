#include "vm/front/verify/verifier.h"

#include "vm/front/services.h"

/* Hundreds of times what the largest methods that compilers write take. */
enum { WORK_LIMIT = 1 << 27 };

static int source_offset(const Verifier *verifier) {
    const uint16_t *origins = verifier->code.origins;
    return origins != NULL ? origins[verifier->offset] : (int)verifier->offset;
}

bool verifier_fail(const Verifier *verifier, const char *problem) {
    return front_throw(KNOWN_VERIFY, "%s in method %m at offset %d", problem, verifier->method,
                       source_offset(verifier));
}

bool verifier_fail_format(const Verifier *verifier, const char *problem) {
    return front_throw(KNOWN_CLASS_FORMAT, "%s in method %m", problem, verifier->method);
}

static bool is_class(Type type) {
    return type >= TYPE_OBJECT && type < TYPE_DIMENSION;
}

bool verifier_assign(const Verifier *verifier, Type from, Type to, const char *problem) {
    Answer answer = from == to ? ANSWER_YES : type_is_assignable(&verifier->scope, from, to);
    if (answer != ANSWER_NO)
        return answer == ANSWER_YES;
    if (!is_class(from) || !is_class(to))
        return verifier_fail(verifier, problem);
    return front_throw(KNOWN_VERIFY, "%s in method %m at offset %d: %n is not assignable to %n", problem,
                       verifier->method, source_offset(verifier), type_name(&verifier->scope, from),
                       type_name(&verifier->scope, to));
}

bool verifier_spend(Verifier *verifier, uint32_t steps) {
    verifier->work += steps;
    return verifier->work < WORK_LIMIT || verifier_fail(verifier, "Code too complex to verify");
}

bool verifier_push(Verifier *verifier, Type type) {
    Type *slot = &verifier->stack[verifier->depth];
    bool is_wide = type_is_wide(type);
    verifier->depth += 1 + is_wide;
    if (verifier->depth > verifier->code.max_stack)
        return verifier_fail(verifier, "Operand stack overflow");
    slot[is_wide] = TYPE_SECOND_HALF;
    slot[0] = type;
    return true;
}

bool verifier_pop(Verifier *verifier, Type expected) {
    uint32_t slots = type_is_wide(expected) ? 2 : 1;
    if (verifier->depth < slots)
        return verifier_fail(verifier, "Operand stack underflow");
    verifier->depth -= slots;
    Type actual = verifier->stack[verifier->depth];
    return actual == expected || expected == TYPE_TOP ||
           verifier_assign(verifier, actual, expected, "Bad type on operand stack");
}

Junction *verifier_junction(const Verifier *verifier, uint32_t offset) {
    uint32_t low = 0;
    uint32_t high = verifier->junction_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        Junction *junction = &verifier->junctions[middle];
        if (junction->offset == offset)
            return junction;
        if (junction->offset < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

static bool reach(Verifier *verifier, uint32_t target, const Type *stack, uint32_t depth) {
    Junction *junction = verifier_junction(verifier, target);
    if (junction == NULL)
        return verifier_fail(verifier, "No stack map frame at the target of a jump or a handler");
    return verifier_spend(verifier, junction->local_count + depth) &&
           verifier->arrive(verifier, junction, stack, depth);
}

bool verifier_jump(Verifier *verifier, uint32_t target) {
    return reach(verifier, target, verifier->stack, verifier->depth);
}

bool verifier_reach_handlers(Verifier *verifier) {
    const Bytecode *code = &verifier->code;
    verifier->handlers_due = code->length;
    for (uint32_t which = 0; which < code->handler_count; which++) {
        BytecodeHandler handler = classfile_handler(code, which);
        if (handler.start > verifier->offset) {
            if (handler.start < verifier->handlers_due)
                verifier->handlers_due = handler.start;
        } else if (verifier->offset < handler.end) {
            Type caught =
                handler.type == 0 ? TYPE_THROWABLE : type_of_constant(&verifier->scope, handler.type);
            if (!reach(verifier, handler.target, &caught, 1))
                return false;
        }
    }
    return verifier_spend(verifier, code->handler_count);
}
