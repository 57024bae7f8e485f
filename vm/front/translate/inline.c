/*
 * Inlines short methods that have no branches and cannot throw, so stack traces stay as they were.
 *
 * The callee's bytecode runs on the caller's model, where its arguments are the first of its locals. A trial
 * run, which writes nothing, comes first: it counts the instructions, and meets any that could throw or stop.
 */
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/load/loader.h"
#include "vm/front/services.h"
#include "vm/front/translate/translator.h"
#include "vm/model/descriptor.h"

enum { LONGEST_BYTECODE = 48, MOST_INSTRUCTIONS = 10 };

static void use_local(Translator *translator, uint32_t first_local, LocalAccess access) {
    Operand *local = &translator->stack[first_local + access.index];
    uint32_t slots = flow_type_slots(access.type);
    if (access.action == LOCAL_LOAD) {
        translator->is_shared = true;
        for (uint32_t i = 0; i < slots; i++)
            operands_push(translator, local[i]);
        return;
    }
    int32_t home = (int32_t)(translator->stack_base + first_local + access.index);
    Operand value = *operand_at(translator, slots);
    operands_store(translator, home, slots);
    value.is_constant = false;
    for (uint32_t i = 0; i < slots; i++) {
        value.value = home + (int32_t)i;
        local[i] = value;
    }
}

static void leave_result(Translator *translator, uint32_t first_local, uint32_t slots) {
    for (uint32_t i = 0; i < slots; i++)
        translator->stack[first_local + i] = *operand_at(translator, slots - i);
    translator->depth = first_local + slots;
    Operand *result = &translator->stack[first_local];
    int32_t home = operand_home(translator, slots);
    if (slots == 0 || result->is_constant || result->value <= home)
        return;
    if (!emit_redirect(translator, result->value, home, slots))
        return operands_settle(translator, slots, 0);
    for (uint32_t i = 0; i < slots; i++)
        result[i].value = home + (int32_t)i;
}

/* NULL unless the callee may use the field or the method: it is ready, and the object cannot be null. */
static const Binding *bind_safely(Translator *translator, uint8_t bytecode, uint16_t constant,
                                  Text descriptor) {
    uint32_t above = bytecode <= BYTECODE_GETFIELD   ? 0
                     : bytecode == BYTECODE_PUTFIELD ? descriptor_slots(descriptor.bytes[0])
                                                     : descriptor_argument_slots(descriptor);
    if (bytecode > BYTECODE_PUTSTATIC && bytecode != BYTECODE_INVOKESTATIC &&
        !operand_at(translator, above + 1)->not_null)
        return NULL;
    const Binding *binding = named_binding(translator, bytecode, constant);
    if (binding == NULL) {
        front_clear();
        return NULL;
    }
    bool is_ready =
        binding->kind > BIND_FAILED && binding->initialize == NULL &&
        (bytecode <= BYTECODE_PUTFIELD ? binding->kind < BIND_DIRECT : binding->kind == BIND_DIRECT);
    return is_ready ? binding : NULL;
}

static bool use_member(Translator *translator, uint8_t bytecode, uint16_t constant) {
    Text descriptor = classfile_descriptor(translator->file, constant);
    const Binding *binding = bind_safely(translator, bytecode, constant, descriptor);
    if (binding == NULL)
        return false;
    if (bytecode > BYTECODE_PUTFIELD)
        return intrinsics_replace(translator, binding->target, descriptor) ||
               accessors_inline(translator, binding->target, descriptor_shape(descriptor));
    if (bytecode == BYTECODE_PUTSTATIC)
        narrowing_apply(translator, descriptor.bytes[0]);
    named_bound_field(translator, bytecode, constant, binding);
    return true;
}

static bool is_return(uint32_t bytecode) {
    return bytecode >= BYTECODE_IRETURN && bytecode <= BYTECODE_RETURN;
}

/* Whether only the bytecodes that `step` takes come before a return. That spares most failing trials. */
static bool is_straight(const uint8_t *code) {
    for (uint32_t at = 0;; at += bytecode_length(code, at)) {
        switch (code[at]) {
        case BYTECODE_ACONST_NULL ... BYTECODE_ALOAD_3:
        case BYTECODE_ISTORE ... BYTECODE_ASTORE_3:
        case BYTECODE_POP ... BYTECODE_LXOR:
        case BYTECODE_I2L ... BYTECODE_DCMPG:
        case BYTECODE_GETSTATIC ... BYTECODE_INVOKESTATIC:
            continue;
        default:
            return is_return(code[at]);
        }
    }
}

/* False if the instruction's constant rules out inlining. */
static bool step(Translator *translator, uint32_t first_local, const uint8_t *instruction) {
    uint8_t bytecode = *instruction;
    if (bytecode <= BYTECODE_LDC2_W)
        return values_constant(translator, bytecode);
    if (bytecode <= BYTECODE_ASTORE_3)
        use_local(translator, first_local, flow_local_access(instruction));
    else if (bytecode <= BYTECODE_SWAP)
        operands_shuffle(translator, bytecode);
    else if (bytecode <= BYTECODE_DCMPG)
        values_arithmetic(translator, bytecode);
    else
        return use_member(translator, bytecode, classfile_u2(instruction + 1));
    return true;
}

static bool run_bytecode(Translator *translator, uint32_t first_local) {
    const Bytecode *code = &translator->flow.code;
    while (translator->depth < first_local + code->max_locals)
        operands_push_constant(translator, 0);
    for (translator->at = 0;; translator->at += bytecode_length(code->bytes, translator->at)) {
        uint32_t bytecode = code->bytes[translator->at];
        if (bytecode == BYTECODE_IRETURN)
            narrowing_apply(translator, descriptor_shape(method_descriptor(translator->method)).result);
        if (is_return(bytecode)) {
            leave_result(translator, first_local,
                         bytecode == BYTECODE_RETURN ? 0 : flow_type_slots(bytecode - BYTECODE_IRETURN));
            return true;
        }
        if (!step(translator, first_local, code->bytes + translator->at))
            return false;
        if (bytecode_traits[bytecode] & TRAIT_NARROW)
            narrowing_note(translator, code->bytes + translator->at);
    }
}

/* Trades the method that is being read for the other of the two. */
static void exchange(Translator *translator) {
    Inlining *other = &translator->inlining;
    const Method *method = other->method;
    Bytecode code = other->code;
    other->method = translator->method;
    other->code = translator->flow.code;
    other->is_active = !other->is_active;
    translator->method = method;
    translator->flow.code = code;
    translator->file = &class_loaded(method->owner)->file;
}

static bool run_callee(Translator *translator, uint32_t slots) {
    uint32_t at = translator->at;
    if (!(translator->inlining.method->access & ACCESS_STATIC) && !operand_at(translator, slots)->not_null) {
        emit(translator, OP_NULL_CHECK, operands_source(translator, slots, 1), 0, 0);
        operand_at(translator, slots)->not_null = true;
    }
    exchange(translator);
    bool is_suitable = run_bytecode(translator, translator->depth - slots);
    exchange(translator);
    translator->at = at;
    return is_suitable;
}

/* The class library is written for size, so there the code may hardly outgrow the call. */
static bool passes_trial(Translator *translator, uint32_t slots) {
    Inlining *inlining = &translator->inlining;
    uint32_t depth = translator->depth;
    uint32_t frame_slots = translator->frame_slots;
    uint32_t most = loader_of(translator->method->owner) == &loader_bootstrap ? slots + 1 : MOST_INSTRUCTIONS;
    memcpy(inlining->arguments, operand_at(translator, slots), slots * sizeof(Operand));
    inlining->is_trial = true;
    inlining->may_throw = false;
    inlining->count = 0;
    bool passes = run_callee(translator, slots) && !inlining->may_throw && inlining->count <= most;
    inlining->is_trial = false;
    translator->depth = depth;
    translator->frame_slots = frame_slots;
    memcpy(operand_at(translator, slots), inlining->arguments, slots * sizeof(Operand));
    return passes;
}

bool inline_leaf(Translator *translator, const Method *method, uint32_t slots) {
    if (slots > MOST_INLINED_ARGUMENT_SLOTS || translator->first_local != 0 ||
        !(method->owner->flags & CLASS_LOADED) || !accessors_may_read(method))
        return false;
    Bytecode *code = &translator->inlining.code;
    Member member = loader_method_member(method);
    classfile_stored_bytecode(&class_loaded(method->owner)->file, &member, code);
    translator->inlining.method = method;
    /* A swap's spare lies above the declared stack. */
    return code->length <= LONGEST_BYTECODE &&
           translator->depth - slots + code->max_locals + code->max_stack < translator->stack_capacity &&
           is_straight(code->bytes) && passes_trial(translator, slots) && run_callee(translator, slots);
}
