/* Library methods that become one instruction, or none. */
#include "vm/front/load/loader.h"
#include "vm/front/translate/translator.h"

enum { LONGEST_DESCRIPTOR = sizeof "(II)I" - 1 };

/* A MOVE stands for a method that only changes the type of its argument's bits. */
static const struct {
    const char *name;
    const char *owner;
    char descriptor[LONGEST_DESCRIPTOR + 1];
    uint8_t opcode;
} intrinsics[] = {
    {"length", "java/lang/String", "()I", OP_STRING_LENGTH},
    {"charAt", "java/lang/String", "(I)C", OP_STRING_CHAR},
    {"min", "java/lang/Math", "(II)I", OP_MIN},
    {"max", "java/lang/Math", "(II)I", OP_MAX},
    {"rotateLeft", "java/lang/Integer", "(II)I", OP_ROTATE_LEFT},
    {"rotateRight", "java/lang/Integer", "(II)I", OP_ROTATE_RIGHT},
    {"floatToRawIntBits", "java/lang/Float", "(F)I", OP_MOVE},
    {"intBitsToFloat", "java/lang/Float", "(I)F", OP_MOVE},
    {"doubleToRawLongBits", "java/lang/Double", "(D)J", OP_MOVE},
    {"longBitsToDouble", "java/lang/Double", "(J)D", OP_MOVE},
    {"peek", "barebean/vm/Vm", "(I)I", OP_PEEK},
    {"poke", "barebean/vm/Vm", "(II)V", OP_POKE},
};

static bool is_spelled(Text text, const char *spelling) {
    return text.bytes[0] == (uint8_t)spelling[0] &&
           text_equal(text, (Text){(const uint8_t *)spelling, (uint32_t)strlen(spelling)});
}

/* OPCODE_COUNT for any other method. */
static Opcode opcode_for(const Method *method, Text descriptor) {
    if (descriptor.length > LONGEST_DESCRIPTOR || loader_of(method->owner) != &loader_bootstrap)
        return OPCODE_COUNT;
    Text name = method_name(method);
    for (size_t i = 0; i < sizeof intrinsics / sizeof intrinsics[0]; i++)
        if (is_spelled(name, intrinsics[i].name) &&
            is_spelled(class_name(method->owner), intrinsics[i].owner) &&
            is_spelled(descriptor, intrinsics[i].descriptor))
            return intrinsics[i].opcode;
    return OPCODE_COUNT;
}

bool translate_is_intrinsic(const Method *method) {
    return opcode_for(method, method_descriptor(method)) != OPCODE_COUNT;
}

bool intrinsics_replace(Translator *translator, const Method *method, Text descriptor) {
    Opcode opcode = opcode_for(method, descriptor);
    if (opcode != OPCODE_COUNT && opcode != OP_MOVE)
        operands_apply(translator, instruction_of(opcode, 0), false);
    return opcode != OPCODE_COUNT;
}
