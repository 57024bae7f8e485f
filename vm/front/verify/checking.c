/* Verification by type checking (JVMS 4.10.1): one pass, against the frames that the compiler declared. */
#include "vm/front/verify/verifier.h"

static const char mismatch[] = "Frame that does not match the stack map";

/* Compares so many slots with the declared types from `*declared` downwards, and steps past those. */
static bool compare(Verifier *verifier, const Type *slots, uint32_t count, const DeclaredType **declared) {
    for (; count > 0; *declared = (*declared)->below) {
        Type expected = (*declared)->type;
        count -= type_is_wide(expected) ? 2 : 1;
        if (slots[count] != expected && !verifier_assign(verifier, slots[count], expected, mismatch))
            return false;
    }
    return true;
}

static bool arrive(Verifier *verifier, Junction *frame, const Type *stack, uint32_t depth) {
    if (depth != frame->depth || (verifier->this_is_uninitialized && !frame->this_is_uninitialized))
        return verifier_fail(verifier, mismatch);
    const DeclaredType *declared = frame->declared;
    return compare(verifier, stack, depth, &declared) &&
           compare(verifier, verifier->locals, frame->local_count, &declared);
}

static const DeclaredType *expand(Type *slots, uint32_t count, const DeclaredType *declared) {
    for (; count > 0; declared = declared->below) {
        if (type_is_wide(declared->type))
            slots[--count] = TYPE_SECOND_HALF;
        slots[--count] = declared->type;
    }
    return declared;
}

static bool adopt(Verifier *verifier, const Junction *frame) {
    expand(verifier->locals, frame->local_count, expand(verifier->stack, frame->depth, frame->declared));
    for (uint32_t i = frame->local_count; i < verifier->code.max_locals; i++)
        verifier->locals[i] = TYPE_TOP;
    verifier->depth = frame->depth;
    verifier->this_is_uninitialized = frame->this_is_uninitialized;
    verifier->handlers_due = 0;
    return verifier_spend(verifier, verifier->code.max_locals + frame->depth);
}

bool checking_run(Verifier *verifier, uint32_t argument_slots) {
    if (!stack_maps_read(verifier, argument_slots))
        return false;
    verifier->arrive = arrive;
    const Bytecode *code = &verifier->code;
    uint32_t next_frame = 0;
    bool is_reached = true;
    for (uint32_t offset = 0; offset < code->length; offset += bytecode_length(code->bytes, offset)) {
        verifier->offset = offset;
        if (next_frame < verifier->junction_count && verifier->junctions[next_frame].offset == offset) {
            Junction *frame = &verifier->junctions[next_frame++];
            if ((is_reached && !arrive(verifier, frame, verifier->stack, verifier->depth)) ||
                !adopt(verifier, frame))
                return false;
        } else if (!is_reached) {
            return verifier_fail(verifier, "No stack map frame after a jump");
        }
        if (!transfer_instruction(verifier))
            return false;
        is_reached = bytecode_falls_through(code->bytes[offset]);
    }
    return !is_reached || verifier_fail(verifier, "Control flow falls off the end of the code");
}
