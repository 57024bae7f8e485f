/* What each instruction demands of the frame, and what it leaves there (JVMS 4.10.1.9). */
#include "vm/front/classfile/subroutines.h"
#include "vm/front/verify/verifier.h"

/*
 * The instructions that only compute with primitives. The letters are the result and then the operands,
 * topmost first, with a space for no result.
 */
// clang-format off
#define ARITHMETIC(name) \
    [BYTECODE_I##name] = "III", [BYTECODE_L##name] = "JJJ", [BYTECODE_F##name] = "FFF", [BYTECODE_D##name] = "DDD"
#define SHIFT(name) [BYTECODE_I##name] = "III", [BYTECODE_L##name] = "JIJ"
#define LOGIC(name) [BYTECODE_I##name] = "III", [BYTECODE_L##name] = "JJJ"

static const char effects[BYTECODE_LOOKUPSWITCH + 1][4] = {
    [BYTECODE_NOP] = " ",
    [BYTECODE_ICONST_M1 ... BYTECODE_ICONST_5] = "I", [BYTECODE_LCONST_0 ... BYTECODE_LCONST_1] = "J",
    [BYTECODE_FCONST_0 ... BYTECODE_FCONST_2] = "F", [BYTECODE_DCONST_0 ... BYTECODE_DCONST_1] = "D",
    [BYTECODE_BIPUSH ... BYTECODE_SIPUSH] = "I",
    ARITHMETIC(ADD), ARITHMETIC(SUB), ARITHMETIC(MUL), ARITHMETIC(DIV), ARITHMETIC(REM),
    [BYTECODE_INEG] = "II", [BYTECODE_LNEG] = "JJ", [BYTECODE_FNEG] = "FF", [BYTECODE_DNEG] = "DD",
    SHIFT(SHL), SHIFT(SHR), SHIFT(USHR), LOGIC(AND), LOGIC(OR), LOGIC(XOR),
    [BYTECODE_I2L] = "JI", [BYTECODE_I2F] = "FI", [BYTECODE_I2D] = "DI",
    [BYTECODE_L2I] = "IJ", [BYTECODE_L2F] = "FJ", [BYTECODE_L2D] = "DJ",
    [BYTECODE_F2I] = "IF", [BYTECODE_F2L] = "JF", [BYTECODE_F2D] = "DF",
    [BYTECODE_D2I] = "ID", [BYTECODE_D2L] = "JD", [BYTECODE_D2F] = "FD",
    [BYTECODE_I2B ... BYTECODE_I2S] = "II", [BYTECODE_LCMP] = "IJJ",
    [BYTECODE_FCMPL ... BYTECODE_FCMPG] = "IFF", [BYTECODE_DCMPL ... BYTECODE_DCMPG] = "IDD",
    [BYTECODE_IFEQ ... BYTECODE_IFLE] = " I", [BYTECODE_IF_ICMPEQ ... BYTECODE_IF_ICMPLE] = " II",
    [BYTECODE_GOTO] = " ", [BYTECODE_TABLESWITCH ... BYTECODE_LOOKUPSWITCH] = " I",
};
// clang-format on

/* The types in the order in which families of instructions have them. */
static const uint8_t family_types[] = "IJFDLBCS";

static bool fail_operand(const Verifier *verifier) {
    return verifier_fail(verifier, "Bad type on operand stack");
}

static bool compute(Verifier *verifier, const char *effect) {
    for (const char *operand = effect + 1; *operand != '\0'; operand++) {
        if (!verifier_pop(verifier, (Type)*operand))
            return false;
    }
    return effect[0] == ' ' || verifier_push(verifier, (Type)effect[0]);
}

static Type popped(const Verifier *verifier) {
    return verifier->stack[verifier->depth];
}

/* Pops any reference, even one that is not initialized. */
static bool pop_reference(Verifier *verifier) {
    return verifier_pop(verifier, TYPE_TOP) &&
           (type_is_reference(popped(verifier)) || fail_operand(verifier));
}

static bool fail_local(const Verifier *verifier) {
    return verifier_fail(verifier, "Bad local variable type");
}

static bool load(Verifier *verifier, uint8_t letter, uint32_t index) {
    Type type = verifier->locals[index];
    return (letter == 'L' ? type_is_reference(type) : type == letter) ? verifier_push(verifier, type)
                                                                      : fail_local(verifier);
}

static bool store(Verifier *verifier, uint8_t letter, uint32_t index) {
    if (!verifier_pop(verifier, letter == 'L' ? TYPE_TOP : letter))
        return false;
    Type type = popped(verifier);
    if (letter == 'L' && type < FORM_RETURN_ADDRESS)
        return fail_operand(verifier);
    Type *local = &verifier->locals[index];
    if (*local == type)
        return true;
    /* Overwriting half of a long or a double spoils the other half. */
    if (*local == TYPE_SECOND_HALF)
        local[-1] = TYPE_TOP;
    Type *last = local + type_is_wide(type);
    if (type_is_wide(*last))
        last[1] = TYPE_TOP;
    *last = TYPE_SECOND_HALF;
    *local = type;
    verifier->handlers_due = 0;
    return true;
}

static bool use_local(Verifier *verifier, LocalAccess access) {
    if (access.opcode == BYTECODE_IINC)
        return verifier->locals[access.index] == 'I' || fail_local(verifier);
    if (access.opcode <= BYTECODE_ALOAD)
        return load(verifier, family_types[access.opcode - BYTECODE_ILOAD], access.index);
    return store(verifier, family_types[access.opcode - BYTECODE_ISTORE], access.index);
}

/* The type on the stack of an element of an array of the letter. */
static Type stack_type(uint8_t letter) {
    return letter == 'L' ? TYPE_OBJECT : letter == 'B' || letter == 'C' || letter == 'S' ? 'I' : letter;
}

static bool pop_element(Verifier *verifier, uint8_t letter) {
    if (!verifier_pop(verifier, 'I') || !verifier_pop(verifier, TYPE_TOP))
        return false;
    Type array = popped(verifier);
    if (array == TYPE_NULL)
        return true;
    Type element = array - TYPE_DIMENSION;
    bool fits =
        letter == 'L' ? type_is_reference(element) : element == letter || (letter == 'B' && element == 'Z');
    return (type_dimensions(array) > 0 && fits) || fail_operand(verifier);
}

static bool load_element(Verifier *verifier, uint8_t letter) {
    if (!pop_element(verifier, letter))
        return false;
    if (letter != 'L')
        return verifier_push(verifier, stack_type(letter));
    Type array = popped(verifier);
    return verifier_push(verifier, array == TYPE_NULL ? TYPE_NULL : array - TYPE_DIMENSION);
}

/* Checks that so many slots from the top of the stack hold whole values. */
static bool check_cut(const Verifier *verifier, uint32_t slots) {
    if (verifier->depth < slots)
        return verifier_fail(verifier, "Operand stack underflow");
    return verifier->stack[verifier->depth - slots] != TYPE_SECOND_HALF || fail_operand(verifier);
}

/* Copies the top `count` slots to beneath the `skipped` slots below them. */
static bool duplicate(Verifier *verifier, uint32_t count, uint32_t skipped) {
    if (!check_cut(verifier, count) || !check_cut(verifier, count + skipped))
        return false;
    if (verifier->depth + count > verifier->code.max_stack)
        return verifier_fail(verifier, "Operand stack overflow");
    Type *bottom = verifier->stack + verifier->depth - count - skipped;
    for (uint32_t i = count + skipped; i-- > 0;)
        bottom[i + count] = bottom[i];
    for (uint32_t i = 0; i < count; i++)
        bottom[i] = bottom[i + count + skipped];
    verifier->depth += count;
    return true;
}

static bool swap(Verifier *verifier) {
    if (!check_cut(verifier, 1) || !check_cut(verifier, 2))
        return false;
    Type *pair = verifier->stack + verifier->depth - 2;
    Type lower = pair[0];
    pair[0] = pair[1];
    pair[1] = lower;
    return true;
}

static Type constant_type(const Verifier *verifier, uint16_t constant) {
    static const Type types[] = {
        [CONSTANT_INTEGER] = 'I',
        [CONSTANT_FLOAT] = 'F',
        [CONSTANT_LONG] = 'J',
        [CONSTANT_DOUBLE] = 'D',
        [CONSTANT_CLASS] = TYPE_CLASS,
        [CONSTANT_STRING] = TYPE_STRING,
        [CONSTANT_METHOD_HANDLE] = TYPE_METHOD_HANDLE,
        [CONSTANT_METHOD_TYPE] = TYPE_METHOD_TYPE,
    };
    ConstantTag tag = classfile_tag(verifier->scope.file, constant);
    if (tag != CONSTANT_DYNAMIC)
        return types[tag];
    const uint8_t *descriptor = classfile_descriptor(verifier->scope.file, constant).bytes;
    return type_read(&verifier->scope, &descriptor);
}

static bool return_from_method(Verifier *verifier, Mnemonic opcode) {
    Type result = verifier->result;
    bool fits = opcode == BYTECODE_RETURN    ? result == TYPE_TOP
                : opcode == BYTECODE_ARETURN ? type_is_reference(result)
                                             : result == family_types[opcode - BYTECODE_IRETURN];
    if (!fits)
        return verifier_fail(verifier, "Wrong kind of return");
    if (verifier->this_is_uninitialized)
        return verifier_fail(verifier, "Return from a constructor before the call of super() or this()");
    return result == TYPE_TOP || verifier_pop(verifier, result);
}

/* An earlier object of the same instruction must not be initialized along with the new one. */
static bool create(Verifier *verifier) {
    Type created = FORM_UNINITIALIZED + verifier->offset;
    for (uint32_t i = 0; i < verifier->depth; i++) {
        if (verifier->stack[i] == created)
            return fail_operand(verifier);
    }
    for (uint32_t i = 0; i < verifier->code.max_locals; i++) {
        if (verifier->locals[i] == created) {
            verifier->locals[i] = TYPE_TOP;
            verifier->handlers_due = 0;
        }
    }
    return verifier_spend(verifier, verifier->depth + verifier->code.max_locals) &&
           verifier_push(verifier, created);
}

static bool create_array(Verifier *verifier, Type array, uint32_t lengths) {
    for (; lengths > 0; lengths--) {
        if (!verifier_pop(verifier, 'I'))
            return false;
    }
    return verifier_push(verifier, array);
}

static Type null_or_return_address(const Verifier *verifier) {
    const Bytecode *code = &verifier->code;
    if (code->origins == NULL ||
        code->original_bytes[code->origins[verifier->offset]] == BYTECODE_ACONST_NULL)
        return TYPE_NULL;
    return FORM_RETURN_ADDRESS + verifier->offset;
}

/* A jump that stands for a ret must go where the ret's local says. */
static bool check_far_jump(const Verifier *verifier) {
    const Bytecode *code = &verifier->code;
    int32_t local = code->origins == NULL
                        ? -1
                        : subroutines_return_local(code->original_bytes, code->origins[verifier->offset]);
    if (local < 0)
        return true;
    uint32_t call = bytecode_target(code->bytes, verifier->offset, 0) - SUBROUTINE_CALL_LENGTH;
    return (local < code->max_locals && verifier->locals[local] == FORM_RETURN_ADDRESS + call) ||
           fail_local(verifier);
}

static Type class_operand(const Verifier *verifier, const uint8_t *instruction) {
    return type_of_constant(&verifier->scope, classfile_u2(instruction + 1));
}

static bool apply(Verifier *verifier, const uint8_t *instruction) {
    Mnemonic opcode = instruction[0];
    if (opcode <= BYTECODE_LOOKUPSWITCH && effects[opcode][0] != '\0')
        return compute(verifier, effects[opcode]);
    switch (opcode) {
    case BYTECODE_ACONST_NULL:
        return verifier_push(verifier, null_or_return_address(verifier));
    case BYTECODE_LDC:
        return verifier_push(verifier, constant_type(verifier, instruction[1]));
    case BYTECODE_LDC_W:
    case BYTECODE_LDC2_W:
        return verifier_push(verifier, constant_type(verifier, classfile_u2(instruction + 1)));
    case BYTECODE_IALOAD ... BYTECODE_SALOAD:
        return load_element(verifier, family_types[opcode - BYTECODE_IALOAD]);
    case BYTECODE_IASTORE ... BYTECODE_SASTORE: {
        uint8_t letter = family_types[opcode - BYTECODE_IASTORE];
        return verifier_pop(verifier, stack_type(letter)) && pop_element(verifier, letter);
    }
    case BYTECODE_POP:
    case BYTECODE_POP2: {
        uint32_t slots = opcode == BYTECODE_POP ? 1 : 2;
        if (!check_cut(verifier, slots))
            return false;
        verifier->depth -= slots;
        return true;
    }
    case BYTECODE_DUP ... BYTECODE_DUP_X2:
        return duplicate(verifier, 1, opcode - BYTECODE_DUP);
    case BYTECODE_DUP2 ... BYTECODE_DUP2_X2:
        return duplicate(verifier, 2, opcode - BYTECODE_DUP2);
    case BYTECODE_SWAP:
        return swap(verifier);
    case BYTECODE_IF_ACMPEQ:
    case BYTECODE_IF_ACMPNE:
        if (!pop_reference(verifier))
            return false;
        __attribute__((fallthrough));
    case BYTECODE_IFNULL:
    case BYTECODE_IFNONNULL:
    case BYTECODE_MONITORENTER:
    case BYTECODE_MONITOREXIT:
        return pop_reference(verifier);
    case BYTECODE_GOTO_W:
        return check_far_jump(verifier);
    case BYTECODE_IRETURN ... BYTECODE_RETURN:
        return return_from_method(verifier, opcode);
    case BYTECODE_GETSTATIC ... BYTECODE_PUTFIELD:
        return members_access_field(verifier, opcode, classfile_u2(instruction + 1));
    case BYTECODE_INVOKEVIRTUAL ... BYTECODE_INVOKEDYNAMIC:
        return members_invoke(verifier, opcode, classfile_u2(instruction + 1));
    case BYTECODE_NEW:
        return create(verifier);
    case BYTECODE_NEWARRAY:
        return create_array(verifier, TYPE_DIMENSION + (uint8_t) "....ZCFDBSIJ"[instruction[1]], 1);
    case BYTECODE_ANEWARRAY:
        return create_array(verifier, TYPE_DIMENSION + class_operand(verifier, instruction), 1);
    case BYTECODE_MULTIANEWARRAY:
        return create_array(verifier, class_operand(verifier, instruction), instruction[3]);
    case BYTECODE_ARRAYLENGTH:
        return verifier_pop(verifier, TYPE_TOP) &&
               (popped(verifier) == TYPE_NULL || type_dimensions(popped(verifier)) > 0 ||
                fail_operand(verifier)) &&
               verifier_push(verifier, 'I');
    case BYTECODE_ATHROW:
        return verifier_pop(verifier, TYPE_THROWABLE);
    case BYTECODE_CHECKCAST:
        return verifier_pop(verifier, TYPE_OBJECT) &&
               verifier_push(verifier, class_operand(verifier, instruction));
    case BYTECODE_INSTANCEOF:
        return verifier_pop(verifier, TYPE_OBJECT) && verifier_push(verifier, 'I');
    default:
        return verifier_fail(verifier, "Illegal instruction");
    }
}

bool transfer_instruction(Verifier *verifier) {
    const uint8_t *code = verifier->code.bytes;
    uint32_t offset = verifier->offset;
    if (offset >= verifier->handlers_due && !verifier_reach_handlers(verifier))
        return false;
    uint32_t traits = bytecode_traits[code[offset]];
    if (traits & TRAIT_LOCAL)
        return use_local(verifier, constraints_local_access(code + offset));
    if (!apply(verifier, code + offset))
        return false;
    if (!(traits & TRAIT_JUMPS))
        return true;
    uint32_t targets = bytecode_target_count(code, offset);
    for (uint32_t which = 0; which < targets; which++) {
        if (!verifier_jump(verifier, bytecode_target(code, offset, which)))
            return false;
    }
    return true;
}
