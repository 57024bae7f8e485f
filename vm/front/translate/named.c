/* Instructions that name a class, a field or a method. */
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/translate/translator.h"
#include "vm/model/descriptor.h"

static int32_t pointer(const void *target) {
    return (int32_t)linkage_encode(target);
}

/* Testing null resolves nothing, so it succeeds even against a missing class. */
static void fail_unless_null(Translator *translator, uint8_t bytecode, const Binding *binding) {
    emit(translator, OP_IF_ZERO, operands_source(translator, 1, 1), 0, 0);
    NAMED(&translator->held, zero_branch.target) =
        (int32_t)(translator->code.size + LENGTH_OF(IF_ZERO) + LENGTH_OF(FAIL));
    emit(translator, OP_FAIL, pointer(binding->target), binding->offset, 0);
    translator->reachable = true;
    *operand_at(translator, 1) =
        (Operand){.is_constant = true, .is_reference = bytecode == BYTECODE_CHECKCAST};
}

static void push_known_value(Translator *translator, uint8_t bytecode, const Binding *binding) {
    if (bytecode == BYTECODE_GETFIELD && !operand_at(translator, 1)->not_null)
        emit(translator, OP_NULL_CHECK, operands_source(translator, 1, 1), 0, 0);
    translator->depth -= bytecode != BYTECODE_GETSTATIC;
    bool is_reference =
        bytecode != BYTECODE_INSTANCEOF &&
        descriptor_is_reference(class_symbol(binding->field_owner, binding->field->descriptor).bytes[0]);
    operands_push(translator,
                  (Operand){.value = binding->value, .is_constant = true, .is_reference = is_reference});
}

const Binding *named_binding(Translator *translator, uint8_t bytecode, uint16_t constant) {
    uint32_t key = (uint32_t)constant << 8 | bytecode;
    RememberedBinding *known = translator->bindings;
    for (; known < translator->bindings + REMEMBERED_BINDINGS && known->key != 0; known++)
        if (known->key == key && known->from == translator->method)
            return &known->binding;
    known = &translator->bindings[translator->binding_count % REMEMBERED_BINDINGS];
    /* A failure leaves half a binding, which must match nothing. */
    known->from = NULL;
    if (!linkage_bind(translator->method, bytecode, constant, &known->binding))
        return NULL;
    known->key = key;
    known->from = translator->method;
    translator->binding_count++;
    return &known->binding;
}

/* NULL if there is nothing more to emit: the translation has failed, or the binding has settled the
 * instruction. */
static const Binding *bind(Translator *translator, uint8_t bytecode, uint16_t constant) {
    const Binding *binding = named_binding(translator, bytecode, constant);
    if (binding == NULL) {
        translator->failed = true;
        translator->reachable = false;
        return NULL;
    }
    if (binding->kind == BIND_FAILED) {
        if (bytecode == BYTECODE_CHECKCAST || bytecode == BYTECODE_INSTANCEOF)
            fail_unless_null(translator, bytecode, binding);
        else
            emit(translator, OP_FAIL, pointer(binding->target), binding->offset, 0);
        return NULL;
    }
    if (binding->kind != BIND_LATER && binding->initialize != NULL)
        emit(translator, OP_INITIALIZE, pointer(binding->initialize), 0, 0);
    /* Whatever the bytecode: a call also stands in for a use of a class that the module imports. */
    if (binding->kind == BIND_DIRECT)
        named_call(translator, binding->target);
    else if (binding->kind == BIND_CONSTANT)
        push_known_value(translator, bytecode, binding);
    else
        return binding;
    return NULL;
}

/* An instruction whose first operand is the binding's target, or what LINK needs to find it. */
static Instruction bound(Opcode opcode, uint8_t bytecode, uint16_t constant, const Binding *binding) {
    if (binding->kind != BIND_LATER)
        return instruction_of(opcode, pointer(binding->target));
    uint32_t operands = constant | (uint32_t)bytecode << 8 * (OPERAND_AT(LINK, bytecode) - POINTER_AT) |
                        (uint32_t)opcode << 8 * (OPERAND_AT(LINK, linked) - POINTER_AT);
    return (Instruction){(uint8_t)opcode, OP_LINK, {(int32_t)operands, 0, 0, 0}};
}

void named_push_binding(Translator *translator, const Binding *binding) {
    Opcode opcode = binding->kind == BIND_STATIC ? OP_GET_STATIC : OP_CONST_OBJECT;
    operands_apply(translator, instruction_of(opcode, pointer(binding->target)), true);
}

static void emit_call(Translator *translator, Instruction call, uint32_t argument_slots, uint8_t result) {
    operands_settle(translator, argument_slots, 0);
    NAMED(&call, call.arguments) = operand_home(translator, argument_slots);
    emit_instruction(translator, &call);
    operands_replace(translator, argument_slots, result);
}

void named_call(Translator *translator, const Method *method) {
    Text descriptor = method_descriptor(method);
    bool is_static = method->access & ACCESS_STATIC;
    CallShape shape = descriptor_shape(descriptor);
    uint32_t slots = shape.slots + !is_static;
    if (intrinsics_replace(translator, method, descriptor) || accessors_inline(translator, method, shape) ||
        (linkage_in_use->inline_leaf != NULL && linkage_in_use->inline_leaf(translator, method, slots)))
        return;
    Opcode opcode =
        is_static || operand_at(translator, slots)->not_null ? OP_INVOKE_STATIC : OP_INVOKE_DIRECT;
    emit_call(translator,
              instruction_of(method->access & ACCESS_NATIVE ? OP_INVOKE_NATIVE : opcode, pointer(method)),
              slots, shape.result);
}

void named_invoke(Translator *translator, uint8_t bytecode, uint16_t constant) {
    if (bytecode == BYTECODE_INVOKEDYNAMIC && concat_expand(translator, constant))
        return;
    const Binding *binding = bind(translator, bytecode, constant);
    if (binding == NULL)
        return;
    CallShape shape = descriptor_shape(classfile_descriptor(translator->file, constant));
    bool has_receiver = bytecode != BYTECODE_INVOKESTATIC && bytecode != BYTECODE_INVOKEDYNAMIC;
    bool is_virtual =
        binding->kind == BIND_LATER ? bytecode == BYTECODE_INVOKEVIRTUAL : binding->kind == BIND_VIRTUAL;
    Opcode opcode = is_virtual ? OP_INVOKE_VIRTUAL : has_receiver ? OP_INVOKE_INTERFACE : OP_INVOKE_STATIC;
    Instruction call = bound(opcode, bytecode, constant, binding);
    NAMED(&call, virtual_call.index) = binding->offset;
    emit_call(translator, call, shape.slots + has_receiver, shape.result);
}

void named_loadable(Translator *translator, uint8_t bytecode, uint16_t constant) {
    const Binding *binding = bind(translator, bytecode, constant);
    if (binding == NULL)
        return;
    ConstantTag tag = classfile_tag(translator->file, constant);
    if (tag == CONSTANT_DYNAMIC) {
        emit_call(translator, bound(OP_INVOKE_STATIC, bytecode, constant, binding), 0,
                  classfile_descriptor(translator->file, constant).bytes[0]);
        return;
    }
    bool is_slot = binding->kind == BIND_LATER ? tag == CONSTANT_STRING : binding->kind == BIND_STATIC;
    operands_apply(translator, bound(is_slot ? OP_GET_STATIC : OP_CONST_OBJECT, bytecode, constant, binding),
                   true);
    operand_at(translator, 1)->not_null = true;
}

static Opcode get_opcode(uint8_t letter) {
    uint32_t size = descriptor_size(letter);
    return letter == 'C' ? OP_GET_CHAR
           : size == 1   ? OP_GET_BYTE
           : size == 2   ? OP_GET_SHORT
           : size == 4   ? OP_GET_WORD
                         : OP_GET_LONG;
}

Opcode translate_field_opcode(bool is_store, uint8_t letter) {
    if (!is_store)
        return get_opcode(letter);
    if (descriptor_is_reference(letter))
        return OP_PUT_REFERENCE;
    uint32_t size = descriptor_size(letter);
    return letter == 'Z' ? OP_PUT_BOOLEAN
           : size == 1   ? OP_PUT_BYTE
           : size == 2   ? OP_PUT_SHORT
           : size == 4   ? OP_PUT_WORD
                         : OP_PUT_LONG;
}

static void static_field(Translator *translator, uint8_t bytecode, uint16_t constant, const Binding *binding,
                         uint8_t letter) {
    bool is_long = descriptor_slots(letter) == 2;
    Opcode opcode = is_long                           ? OP_PUT_STATIC_LONG
                    : descriptor_is_reference(letter) ? OP_PUT_STATIC_REFERENCE
                                                      : OP_PUT_STATIC;
    if (bytecode == BYTECODE_GETSTATIC) {
        opcode = binding->kind == BIND_OBJECT ? OP_CONST_OBJECT
                 : is_long                    ? OP_GET_STATIC_LONG
                                              : OP_GET_STATIC;
    } else if (letter == 'Z' &&
               !(operand_at(translator, 1)->is_constant && (uint32_t)operand_at(translator, 1)->value <= 1)) {
        operands_apply(translator, (Instruction){OP_AND_CONST, OP_AND_CONST, {0, 0, 1}}, false);
    }
    operands_apply(translator, bound(opcode, bytecode, constant, binding), descriptor_is_reference(letter));
}

void named_field(Translator *translator, uint8_t bytecode, uint16_t constant) {
    if (bytecode == BYTECODE_PUTSTATIC)
        narrowing_apply(translator, classfile_descriptor(translator->file, constant).bytes[0]);
    const Binding *binding = bind(translator, bytecode, constant);
    if (binding != NULL)
        named_bound_field(translator, bytecode, constant, binding);
}

void named_bound_field(Translator *translator, uint8_t bytecode, uint16_t constant, const Binding *binding) {
    if (binding->kind == BIND_CONSTANT)
        return push_known_value(translator, bytecode, binding);
    uint8_t letter = classfile_descriptor(translator->file, constant).bytes[0];
    if (bytecode <= BYTECODE_PUTSTATIC) {
        static_field(translator, bytecode, constant, binding, letter);
        return;
    }
    bool is_store = bytecode == BYTECODE_PUTFIELD;
    Instruction access = instruction_of(translate_field_opcode(is_store, letter), binding->offset);
    instruction_name_field(&access, binding->target);
    if (binding->kind == BIND_LATER) {
        access.stored_opcode = is_store ? OP_LINK_PUT : OP_LINK_GET;
        NAMED(&access, field.offset) = constant;
    }
    if (!is_store) {
        operands_apply(translator, access, descriptor_is_reference(letter));
        return;
    }
    uint32_t slots = descriptor_slots(letter);
    NAMED(&access, field.value) = operands_source(translator, slots, slots);
    NAMED(&access, field.object) = operands_source(translator, slots + 1, 1);
    emit_instruction(translator, &access);
    translator->depth -= slots + 1;
}

void named_class(Translator *translator, uint8_t bytecode, uint16_t constant) {
    bool is_test = bytecode == BYTECODE_CHECKCAST || bytecode == BYTECODE_INSTANCEOF;
    const Binding *binding = bind(translator, bytecode, constant);
    if (binding == NULL)
        return;
    if (bytecode == BYTECODE_CHECKCAST) {
        Instruction cast = bound(OP_CHECK_CAST, bytecode, constant, binding);
        NAMED(&cast, cast.object) = operands_source(translator, 1, 1);
        emit_instruction(translator, &cast);
    } else if (bytecode == BYTECODE_MULTIANEWARRAY) {
        Instruction creation = bound(OP_NEW_MULTI_ARRAY, bytecode, constant, binding);
        NAMED(&creation, nested_creation.dimensions) = translator->flow.code.bytes[translator->at + 3];
        emit_call(translator, creation, (uint32_t)NAMED(&creation, nested_creation.dimensions), '[');
    } else {
        Opcode opcode = is_test ? OP_INSTANCE_OF : bytecode == BYTECODE_NEW ? OP_NEW : OP_NEW_ARRAY;
        operands_apply(translator, bound(opcode, bytecode, constant, binding), !is_test);
        operand_at(translator, 1)->not_null = true;
    }
}
