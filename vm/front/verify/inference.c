/* Verification by type inference (JVMS 4.10.2): frames are merged at the junctions until none changes. */
#include "vm/front/services.h"
#include "vm/front/verify/verifier.h"

static bool merge(Verifier *verifier, Junction *junction, Type *into, const Type *slots, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        Type before = into[i];
        if (before == slots[i])
            continue;
        if (!type_merge(&verifier->scope, &into[i], slots[i]))
            return false;
        if (into[i] == before)
            continue;
        junction->has_changed = true;
        if (type_is_wide(before))
            into[i + 1] = TYPE_TOP;
    }
    return true;
}

static bool arrive(Verifier *verifier, Junction *junction, const Type *stack, uint32_t depth) {
    uint32_t locals = junction->local_count;
    if (junction->inferred == NULL) {
        /* One more keeps a frame without slots apart from none. */
        junction->inferred = scratch_allocate((locals + depth + 1) * sizeof(Type));
        if (junction->inferred == NULL)
            return false;
        memcpy(junction->inferred, verifier->locals, locals * sizeof(Type));
        memcpy(junction->inferred + locals, stack, depth * sizeof(Type));
        junction->depth = (uint16_t)depth;
        junction->has_changed = true;
    }
    if (verifier->this_is_uninitialized && !junction->this_is_uninitialized)
        junction->this_is_uninitialized = junction->has_changed = true;
    if (depth != junction->depth)
        return verifier_fail(verifier, "Inconsistent stack height");
    Type *operands = junction->inferred + locals;
    if (!merge(verifier, junction, operands, stack, depth))
        return false;
    for (uint32_t i = 0; i < depth; i++) {
        if (operands[i] == TYPE_TOP)
            return verifier_fail(verifier, "Mismatched types on operand stack");
    }
    return merge(verifier, junction, junction->inferred, verifier->locals, locals);
}

/* Sets an offset's bit, and counts it if it is new. */
static void mark(Verifier *verifier, uint8_t *marks, uint32_t offset) {
    uint8_t bit = (uint8_t)(1U << offset % 8);
    verifier->junction_count += !(marks[offset / 8] & bit);
    marks[offset / 8] |= bit;
}

static bool find_junctions(Verifier *verifier) {
    const Bytecode *code = &verifier->code;
    uint8_t *marks = scratch_allocate(code->length / 8 + 1);
    if (marks == NULL)
        return false;
    mark(verifier, marks, 0);
    for (uint32_t which = 0; which < code->handler_count; which++)
        mark(verifier, marks, classfile_handler(code, which).target);
    for (uint32_t offset = 0; offset < code->length; offset += bytecode_length(code->bytes, offset)) {
        verifier->offset = offset;
        for (uint32_t which = bytecode_target_count(code->bytes, offset); which > 0; which--) {
            uint32_t target = bytecode_target(code->bytes, offset, which - 1);
            if (!verifier_is_start(verifier, target))
                return verifier_fail(verifier, "Illegal target of a jump");
            mark(verifier, marks, target);
        }
    }
    Junction *junction = verifier->junctions = scratch_allocate(verifier->junction_count * sizeof(Junction));
    for (uint32_t offset = 0; junction != NULL && offset < code->length; offset++) {
        if (marks[offset / 8] >> offset % 8 & 1)
            *junction++ = (Junction){.offset = (uint16_t)offset, .local_count = code->max_locals};
    }
    return junction != NULL;
}

/* Follows the code from a junction to the next one, or to where it leaves. */
static bool follow(Verifier *verifier, uint32_t index) {
    const Bytecode *code = &verifier->code;
    Junction *junction = &verifier->junctions[index];
    junction->has_changed = false;
    memcpy(verifier->locals, junction->inferred, (code->max_locals + junction->depth) * sizeof(Type));
    verifier->depth = junction->depth;
    verifier->this_is_uninitialized = junction->this_is_uninitialized;
    verifier->handlers_due = 0;
    uint32_t end = index + 1 < verifier->junction_count ? junction[1].offset : code->length;
    if (!verifier_spend(verifier, code->max_locals + junction->depth + end - junction->offset))
        return false;
    for (uint32_t offset = junction->offset; offset < end; offset += bytecode_length(code->bytes, offset)) {
        verifier->offset = offset;
        if (!transfer_instruction(verifier))
            return false;
        if (!bytecode_falls_through(code->bytes[offset]))
            return true;
    }
    if (end == code->length)
        return verifier_fail(verifier, "Control flow falls off the end of the code");
    return verifier_jump(verifier, end);
}

bool inference_run(Verifier *verifier) {
    verifier->arrive = arrive;
    if (!find_junctions(verifier) || !verifier_jump(verifier, 0))
        return false;
    for (bool is_settled = false; !is_settled;) {
        is_settled = true;
        for (uint32_t index = 0; index < verifier->junction_count; index++) {
            if (!verifier->junctions[index].has_changed)
                continue;
            is_settled = false;
            if (!follow(verifier, index))
                return false;
        }
        if (!verifier_spend(verifier, verifier->junction_count))
            return false;
    }
    return true;
}
