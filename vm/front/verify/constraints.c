/* The static constraints on code (JVMS 4.9.1): those that need no knowledge of the frame. */
#include "vm/front/classfile/names.h"
#include "vm/front/verify/verifier.h"
#include "vm/model/descriptor.h"

enum { FIRST_ARRAY_TYPE_CODE = 4, LAST_ARRAY_TYPE_CODE = 11 };

extern inline LocalAccess constraints_local_access(const uint8_t *instruction);

static bool fail_constant(const Verifier *verifier) {
    return verifier_fail(verifier, "Illegal type of constant");
}

static bool fail_subroutine(const Verifier *verifier) {
    return verifier_fail(verifier, "Illegal use of jsr or ret");
}

static bool check_local(const Verifier *verifier, LocalAccess access) {
    if (access.opcode == BYTECODE_RET)
        return fail_subroutine(verifier);
    if (TAKES_SHORTCUTS && access.index + 1 < verifier->code.max_locals)
        return true;
    bool is_wide = access.opcode == BYTECODE_LLOAD || access.opcode == BYTECODE_DLOAD ||
                   access.opcode == BYTECODE_LSTORE || access.opcode == BYTECODE_DSTORE;
    return access.index + is_wide < verifier->code.max_locals ||
           verifier_fail(verifier, "Illegal local variable number");
}

static bool check_loadable(const Verifier *verifier, uint16_t constant, bool is_wide) {
    const ClassFile *file = verifier->scope.file;
    ConstantTag tag = classfile_tag(file, constant);
    bool fits;
    if (tag == CONSTANT_DYNAMIC)
        fits = type_is_wide(classfile_descriptor(file, constant).bytes[0]) == is_wide;
    else if (is_wide)
        fits = tag == CONSTANT_LONG || tag == CONSTANT_DOUBLE;
    else
        fits = tag == CONSTANT_INTEGER || tag == CONSTANT_FLOAT || tag == CONSTANT_STRING ||
               tag == CONSTANT_METHOD_HANDLE || tag == CONSTANT_METHOD_TYPE ||
               (tag == CONSTANT_CLASS && file->major_version >= VERSION_JAVA_5);
    return fits || fail_constant(verifier);
}

static bool check_call(const Verifier *verifier, const uint8_t *instruction) {
    const ClassFile *file = verifier->scope.file;
    Mnemonic opcode = instruction[0];
    uint16_t constant = classfile_u2(instruction + 1);
    ConstantTag tag = classfile_tag(file, constant);
    ConstantTag usual = opcode == BYTECODE_INVOKEDYNAMIC     ? CONSTANT_INVOKE_DYNAMIC
                        : opcode == BYTECODE_INVOKEINTERFACE ? CONSTANT_INTERFACE_METHOD
                                                             : CONSTANT_METHOD;
    bool may_be_interface = (opcode == BYTECODE_INVOKESPECIAL || opcode == BYTECODE_INVOKESTATIC) &&
                            file->major_version >= VERSION_JAVA_8;
    if (tag != usual && !(may_be_interface && tag == CONSTANT_INTERFACE_METHOD))
        return fail_constant(verifier);
    MemberReference method = classfile_reference(file, constant);
    if (method.name.bytes[0] == '<' &&
        !(opcode == BYTECODE_INVOKESPECIAL && text_equal(method.name, TEXT("<init>"))))
        return verifier_fail(verifier, "Illegal call of an initializer");
    if (opcode < BYTECODE_INVOKEINTERFACE)
        return true;
    uint32_t count =
        opcode == BYTECODE_INVOKEINTERFACE ? descriptor_argument_slots(method.descriptor) + 1 : 0;
    return (instruction[3] == count && instruction[4] == 0) ||
           verifier_fail(verifier, "Illegal operands of a call");
}

static bool check_class_operand(const Verifier *verifier, const uint8_t *instruction) {
    uint16_t constant = classfile_u2(instruction + 1);
    if (classfile_tag(verifier->scope.file, constant) != CONSTANT_CLASS)
        return fail_constant(verifier);
    uint32_t dimensions = type_dimensions(type_of_constant(&verifier->scope, constant));
    Mnemonic opcode = instruction[0];
    if ((opcode == BYTECODE_NEW && dimensions > 0) ||
        (opcode == BYTECODE_ANEWARRAY && dimensions == MAX_ARRAY_DIMENSIONS) ||
        (opcode == BYTECODE_MULTIANEWARRAY && (instruction[3] == 0 || instruction[3] > dimensions)))
        return verifier_fail(verifier, "Illegal array dimensions");
    return true;
}

static bool check_field(const Verifier *verifier, uint16_t constant) {
    const ClassFile *file = verifier->scope.file;
    if (classfile_tag(file, constant) != CONSTANT_FIELD ||
        classfile_indirect_utf8(file, classfile_u2(classfile_constant(file, constant))).bytes[0] == '[')
        return fail_constant(verifier);
    return true;
}

static bool check_switch(const Verifier *verifier) {
    const uint8_t *code = verifier->code.bytes;
    uint32_t offset = verifier->offset;
    uint32_t operands = bytecode_switch_operands(offset);
    for (uint32_t padding = offset + 1; padding < operands; padding++) {
        if (code[padding] != 0 && verifier->scope.file->major_version < VERSION_JAVA_7)
            return verifier_fail(verifier, "Nonzero padding in a switch");
    }
    uint32_t cases = code[offset] == BYTECODE_LOOKUPSWITCH ? bytecode_target_count(code, offset) - 1 : 0;
    for (const uint8_t *key = code + operands + 8; cases > 1; cases--, key += 8) {
        if ((int32_t)classfile_u4(key) >= (int32_t)classfile_u4(key + 8))
            return verifier_fail(verifier, "Unsorted keys in a switch");
    }
    return true;
}

static bool check_operands(const Verifier *verifier, const uint8_t *instruction) {
    switch (instruction[0]) {
    case BYTECODE_LDC:
        return check_loadable(verifier, instruction[1], false);
    case BYTECODE_LDC_W:
    case BYTECODE_LDC2_W:
        return check_loadable(verifier, classfile_u2(instruction + 1), instruction[0] == BYTECODE_LDC2_W);
    case BYTECODE_RET:
    case BYTECODE_JSR:
    case BYTECODE_JSR_W:
        return fail_subroutine(verifier);
    case BYTECODE_TABLESWITCH:
    case BYTECODE_LOOKUPSWITCH:
        return check_switch(verifier);
    case BYTECODE_GETSTATIC ... BYTECODE_PUTFIELD:
        return check_field(verifier, classfile_u2(instruction + 1));
    case BYTECODE_INVOKEVIRTUAL ... BYTECODE_INVOKEDYNAMIC:
        return check_call(verifier, instruction);
    case BYTECODE_NEWARRAY:
        return (instruction[1] >= FIRST_ARRAY_TYPE_CODE && instruction[1] <= LAST_ARRAY_TYPE_CODE) ||
               verifier_fail(verifier, "Illegal primitive array type");
    case BYTECODE_NEW:
    case BYTECODE_ANEWARRAY:
    case BYTECODE_CHECKCAST:
    case BYTECODE_INSTANCEOF:
    case BYTECODE_MULTIANEWARRAY:
        return check_class_operand(verifier, instruction);
    default:
        return true;
    }
}

static bool check_handlers(Verifier *verifier) {
    const Bytecode *code = &verifier->code;
    for (uint32_t which = 0; which < code->handler_count; which++) {
        BytecodeHandler handler = classfile_handler(code, which);
        verifier->offset = handler.target;
        if (!verifier_is_start(verifier, handler.start) || !verifier_is_start(verifier, handler.target) ||
            (handler.end != code->length && !verifier_is_start(verifier, handler.end)))
            return verifier_fail_format(verifier, "Exception table entry within an instruction");
        if (code->max_stack == 0)
            return verifier_fail(verifier, "Operand stack overflow");
        if (handler.type != 0 && !verifier_assign(verifier, type_of_constant(&verifier->scope, handler.type),
                                                  TYPE_THROWABLE, "Illegal catch type"))
            return false;
    }
    return true;
}

/* Targets are not checked here: each must be a junction, and each junction the start of an instruction. */
bool constraints_check(Verifier *verifier) {
    const Bytecode *code = &verifier->code;
    const uint8_t *bytes = code->bytes;
    uint8_t *starts = verifier->starts;
    for (uint32_t offset = 0, end = code->length, length; offset < end; offset += length) {
        verifier->offset = offset;
        starts[offset / 8] |= (uint8_t)(1U << offset % 8);
        uint32_t traits = bytes[offset] < BYTECODE_COUNT ? bytecode_traits[bytes[offset]] : 0;
        length = traits & TRAIT_LENGTH;
        if (length != 1 && (length = bytecode_checked_length(code, offset)) == 0)
            return verifier_fail(verifier, "Illegal instruction");
        if (traits & TRAIT_LOCAL ? !check_local(verifier, constraints_local_access(bytes + offset))
                                 : length > 1 && !check_operands(verifier, bytes + offset))
            return false;
    }
    return check_handlers(verifier);
}
