#include "vm/front/lower/emit.h"

#include "vm/model/descriptor.h"

/* Each numeric type widens to those after it, but nothing widens to char. */
static const char letters[] = "BSCIJFDZV";

static const struct {
    const char *wrapper;
    const char *unboxer;
} primitives[] = {
    {"java/lang/Byte", "byteValue"},
    {"java/lang/Short", "shortValue"},
    {"java/lang/Character", "charValue"},
    {"java/lang/Integer", "intValue"},
    {"java/lang/Long", "longValue"},
    {"java/lang/Float", "floatValue"},
    {"java/lang/Double", "doubleValue"},
    {"java/lang/Boolean", "booleanValue"},
    {"java/lang/Void", NULL},
};

static Text text_of(const char *string) {
    return (Text){(const uint8_t *)string, (uint32_t)strlen(string)};
}

static uint32_t rank(uint8_t letter) {
    return (uint32_t)(strchr(letters, letter) - letters);
}

/* The position of the type's instruction within a family: int, long, float, double, reference. */
static uint32_t family_member(uint8_t letter) {
    return descriptor_is_reference(letter) ? 4 : letter == 'D' ? 3 : letter == 'F' ? 2 : letter == 'J';
}

Text emit_class_name(Text type) {
    return type.bytes[0] == 'L' ? text_slice(type, 1, type.length - 1) : type;
}

Text emit_wrapper_name(uint8_t letter) {
    return text_of(primitives[rank(letter)].wrapper);
}

void emit_int(ClassWriter *writer, int32_t value) {
    if (value >= -1 && value <= 5) {
        writer_put(writer, (uint32_t)(BYTECODE_ICONST_0 + value));
    } else {
        writer->is_too_large |= value != (int16_t)value;
        writer_put_with(writer, BYTECODE_SIPUSH, (uint16_t)value);
    }
}

void emit_string(ClassWriter *writer, uint16_t text) {
    writer_put_with(writer, BYTECODE_LDC_W, writer_indirect(writer, CONSTANT_STRING, text));
}

void emit_load(ClassWriter *writer, Text type, uint32_t slot) {
    uint32_t member = family_member(type.bytes[0]);
    if (slot < 4) {
        writer_put(writer, BYTECODE_ILOAD_0 + 4 * member + slot);
    } else {
        writer_put(writer, BYTECODE_ILOAD + member);
        writer_put(writer, slot);
    }
}

void emit_return(ClassWriter *writer, Text type) {
    writer_put(writer,
               type.bytes[0] == 'V' ? BYTECODE_RETURN : BYTECODE_IRETURN + family_member(type.bytes[0]));
}

void emit_on_class(ClassWriter *writer, Mnemonic opcode, Text name) {
    writer_put_with(writer, opcode, writer_class(writer, name));
}

static void emit_reference(ClassWriter *writer, Mnemonic opcode, Text owner, Text name, uint16_t descriptor) {
    ConstantTag tag = opcode <= BYTECODE_PUTFIELD ? CONSTANT_FIELD : CONSTANT_METHOD;
    writer_put_with(writer, opcode,
                    writer_reference(writer, tag, writer_class(writer, owner), name, descriptor));
}

void emit_on_member(ClassWriter *writer, Mnemonic opcode, Text owner, Text name, Text descriptor) {
    emit_reference(writer, opcode, owner, name, writer_text(writer, descriptor));
}

void emit_call(ClassWriter *writer, Mnemonic opcode, const char *method) {
    Text whole = text_of(method);
    uint32_t dot = (uint32_t)(strchr(method, '.') - method);
    uint32_t parenthesis = (uint32_t)(strchr(method, '(') - method);
    emit_on_member(writer, opcode, text_slice(whole, 0, dot), text_slice(whole, dot + 1, parenthesis),
                   text_slice(whole, parenthesis, whole.length));
}

void emit_cast(ClassWriter *writer, Text from, Text to) {
    if (!text_equal(from, to) && !text_equal(to, TEXT(OBJECT_TYPE)))
        emit_on_class(writer, BYTECODE_CHECKCAST, emit_class_name(to));
}

static bool widen(ClassWriter *writer, uint8_t from, uint8_t to) {
    if (from == to)
        return true;
    if (rank(from) > rank(to) || to == 'C' || to == 'Z')
        return false;
    /* The conversions come in rows of three for each source, without the source itself. */
    uint32_t source = family_member(from);
    if (family_member(to) != source)
        writer_put(writer, BYTECODE_I2L + 3 * source + family_member(to) - 1);
    return true;
}

/* The primitive that a reference type boxes, or 0. */
static uint8_t boxed_letter(Text type) {
    for (const char *letter = letters; *letter != 'V'; letter++) {
        if (text_equal(emit_class_name(type), emit_wrapper_name((uint8_t)*letter)))
            return (uint8_t)*letter;
    }
    return 0;
}

static void box(ClassWriter *writer, uint8_t letter) {
    Text wrapper = emit_wrapper_name(letter);
    Text descriptor[] = {TEXT("("), {&letter, 1}, TEXT(")L"), wrapper, TEXT(";")};
    emit_reference(writer, BYTECODE_INVOKESTATIC, wrapper, TEXT("valueOf"),
                   writer_joined_text(writer, descriptor, 5));
}

static void unbox(ClassWriter *writer, Text owner, uint8_t letter) {
    const uint8_t descriptor[] = {'(', ')', letter};
    emit_on_member(writer, BYTECODE_INVOKEVIRTUAL, owner, text_of(primitives[rank(letter)].unboxer),
                   (Text){descriptor, sizeof descriptor});
}

bool emit_conversion(ClassWriter *writer, Text from, Text to) {
    uint8_t source = from.bytes[0];
    uint8_t target = to.bytes[0];
    if (source == 'V' || target == 'V') {
        if (source != 'V')
            writer_put(writer, descriptor_slots(source) == 2 ? BYTECODE_POP2 : BYTECODE_POP);
        return target == 'V';
    }
    if (!descriptor_is_reference(source)) {
        if (!descriptor_is_reference(target))
            return widen(writer, source, target);
        box(writer, source);
        return true;
    }
    if (descriptor_is_reference(target))
        return true;
    uint8_t boxed = boxed_letter(from);
    if (boxed != 0) {
        unbox(writer, emit_wrapper_name(boxed), boxed);
        return widen(writer, boxed, target);
    }
    Text owner = target == 'C' || target == 'Z' ? emit_wrapper_name(target) : TEXT("java/lang/Number");
    emit_on_class(writer, BYTECODE_CHECKCAST, owner);
    unbox(writer, owner, target);
    return true;
}

bool emit_checked_conversion(ClassWriter *writer, Text from, Text to) {
    if (descriptor_is_reference(from.bytes[0]) && descriptor_is_reference(to.bytes[0]))
        emit_cast(writer, from, to);
    return emit_conversion(writer, from, to);
}
