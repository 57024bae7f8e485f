/* Inlines calls of empty methods and of getters. Neither can throw, so stack traces stay as they were. */
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/load/loader.h"
#include "vm/front/services.h"
#include "vm/front/translate/translator.h"
#include "vm/model/descriptor.h"

/* How many constructors that only call the next are followed. */
enum { LONGEST_CHAIN = 4, CODE_ATTRIBUTE_HEAD = 8 };

typedef struct {
    enum { ACCESSOR_NONE, ACCESSOR_EMPTY, ACCESSOR_GETTER } kind;

    uint16_t offset;
    const void *field;
} Accessor;

static Accessor read_register_code(const Method *method, uint8_t result) {
    const uint8_t *code = method->code;
    if (code == NULL)
        return (Accessor){.kind = ACCESSOR_NONE};
    if (code[0] == OP_RETURN_VOID)
        return (Accessor){.kind = ACCESSOR_EMPTY};
    const uint8_t *next = code + LENGTH_OF(GET_WORD);
    if (instruction_opcode(code) == translate_field_opcode(false, result) &&
        !(method->access & ACCESS_STATIC) && OPERAND_OF(code, GET_WORD, object) == 0 &&
        (instruction_opcode(next) == OP_RETURN || *next == OP_RETURN_LONG) &&
        OPERAND_OF(next, RETURN, value) == OPERAND_OF(code, GET_WORD, value))
        return (Accessor){ACCESSOR_GETTER, OPERAND_OF(code, GET_WORD, offset), NULL};
    return (Accessor){.kind = ACCESSOR_NONE};
}

bool accessors_may_read(const Method *method) {
    return !(method->access & (ACCESS_NATIVE | ACCESS_ABSTRACT | ACCESS_SYNCHRONIZED)) &&
           loader_is_linked(method->owner) &&
           !(method->owner->flags & CLASS_LOADED && class_loaded(method->owner)->has_postponed_checks);
}

static Text bytecode_of(const Method *method) {
    Text code = classfile_attribute(&class_loaded(method->owner)->file,
                                    loader_method_member(method).attributes, TEXT("Code"));
    return (Text){code.bytes + CODE_ATTRIBUTE_HEAD, classfile_u4(code.bytes + CODE_ATTRIBUTE_HEAD - 4)};
}

static Accessor classify(const Method *method, uint8_t result) {
    for (uint32_t step = 0; step < LONGEST_CHAIN; step++) {
        if (!accessors_may_read(method))
            break;
        if (!(method->owner->flags & CLASS_LOADED))
            return read_register_code(method, result);
        Text code = bytecode_of(method);
        if (code.bytes[0] == BYTECODE_RETURN)
            return (Accessor){.kind = ACCESSOR_EMPTY};
        if (code.length != 5 || code.bytes[0] != BYTECODE_ALOAD_0 || method->access & ACCESS_STATIC)
            break;
        bool is_getter = code.bytes[1] == BYTECODE_GETFIELD && code.bytes[4] >= BYTECODE_IRETURN &&
                         code.bytes[4] <= BYTECODE_ARETURN;
        if (!is_getter && !(code.bytes[1] == BYTECODE_INVOKESPECIAL && code.bytes[4] == BYTECODE_RETURN))
            break;
        Binding binding;
        if (!linkage_bind(method, code.bytes[1], classfile_u2(code.bytes + 2), &binding)) {
            front_clear();
            break;
        }
        if (binding.kind == BIND_FIELD &&
            class_symbol(binding.field_owner, binding.field->descriptor).bytes[0] == result)
            return (Accessor){ACCESSOR_GETTER, binding.offset, binding.target};
        if (binding.kind != BIND_DIRECT)
            break;
        method = binding.target;
    }
    return (Accessor){.kind = ACCESSOR_NONE};
}

bool accessors_inline(Translator *translator, const Method *method, CallShape shape) {
    uint8_t result = shape.result;
    Accessor accessor = classify(method, result);
    if (accessor.kind == ACCESSOR_NONE)
        return false;
    uint32_t argument_slots = shape.slots + !(method->access & ACCESS_STATIC);
    if (accessor.kind == ACCESSOR_EMPTY) {
        if (!(method->access & ACCESS_STATIC) && !operand_at(translator, argument_slots)->not_null)
            emit(translator, OP_NULL_CHECK, operands_source(translator, argument_slots, 1), 0, 0);
        translator->depth -= argument_slots;
        return true;
    }
    if (argument_slots != 1 || result == 'V')
        return false;
    Instruction access = instruction_of(translate_field_opcode(false, result), accessor.offset);
    instruction_name_field(&access, accessor.field);
    operands_apply(translator, access, descriptor_is_reference(result));
    return true;
}
