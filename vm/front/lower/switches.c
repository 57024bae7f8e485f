/*
 * SwitchBootstraps. Given a value and the label to start at, the method returns the first label that matches:
 * -1 for null, and the number of labels if there is none.
 */
#include "vm/front/lower/site.h"
#include "vm/model/descriptor.h"

enum { MAX_STACK = 2 };

#define INVOKE_BOOTSTRAP "java/lang/invoke/ConstantBootstraps.invoke"
#define PRIMITIVE_BOOTSTRAP "java/lang/invoke/ConstantBootstraps.primitiveClass"

/* Each of these tests falls through if the value matches. */
static void test_class(ClassWriter *writer, uint16_t class, Label *mismatch) {
    writer_put(writer, BYTECODE_ALOAD_0);
    writer_put_with(writer, BYTECODE_INSTANCEOF, class);
    writer_jump(writer, BYTECODE_IFEQ, mismatch);
}

static void test_string(ClassWriter *writer, Text string, bool is_enum_name, Label *mismatch) {
    emit_string(writer, writer_text(writer, string));
    writer_put(writer, BYTECODE_ALOAD_0);
    if (is_enum_name) {
        emit_on_class(writer, BYTECODE_CHECKCAST, TEXT("java/lang/Enum"));
        emit_call(writer, BYTECODE_INVOKEVIRTUAL, "java/lang/Enum.name()" STRING_TYPE);
    }
    emit_call(writer, BYTECODE_INVOKEVIRTUAL, "java/lang/String.equals(" OBJECT_TYPE ")Z");
    writer_jump(writer, BYTECODE_IFEQ, mismatch);
}

static void unbox_as(ClassWriter *writer, Text class, const char *method, Label *mismatch) {
    test_class(writer, writer_class(writer, class), mismatch);
    writer_put(writer, BYTECODE_ALOAD_0);
    emit_on_class(writer, BYTECODE_CHECKCAST, class);
    emit_call(writer, BYTECODE_INVOKEVIRTUAL, method);
}

static void test_integer(const CallSite *site, ClassWriter *writer, uint16_t constant, Label *mismatch) {
    Label other_box = 0;
    Label compare = 0;
    unbox_as(writer, TEXT("java/lang/Number"), "java/lang/Number.intValue()I", &other_box);
    writer_jump(writer, BYTECODE_GOTO, &compare);
    writer_place(writer, other_box);
    unbox_as(writer, TEXT("java/lang/Character"), "java/lang/Character.charValue()C", mismatch);
    writer_place(writer, compare);
    Text type;
    site_push_constant(site, writer, constant, &type);
    writer_jump(writer, BYTECODE_IF_ICMPNE, mismatch);
}

/* Whether the constant is the result of a static method, whose arguments then follow the first of `call`. */
static bool is_call_of(const CallSite *site, uint16_t constant, const char *method, CallSite *call) {
    if (classfile_tag(site->file, constant) != CONSTANT_DYNAMIC)
        return false;
    *call = site_of(site->host, constant);
    return site_is_static_method(call, classfile_u2(call->bootstrap), INVOKE_BOOTSTRAP) &&
           site_is_static_method(call, site_argument(call, 0), method);
}

/* The label is EnumDesc.of(ClassDesc.of("binary.Name"), "CONSTANT"), which is read here and never run. */
static bool test_enum_constant(const CallSite *site, ClassWriter *writer, uint16_t constant,
                               Label *mismatch) {
    CallSite call;
    Text name;
    Text class;
    if (!is_call_of(site, constant, "java/lang/Enum$EnumDesc.of", &call) ||
        !site_text(&call, 2, CONSTANT_STRING, &name) ||
        !is_call_of(site, site_argument(&call, 1), "java/lang/constant/ClassDesc.of", &call) ||
        !site_text(&call, 1, CONSTANT_STRING, &class))
        return false;
    test_class(writer, writer_class_with_dots(writer, class), mismatch);
    test_string(writer, name, true, mismatch);
    return true;
}

static bool test_label(const CallSite *site, ClassWriter *writer, uint16_t constant, bool is_enum,
                       Label *mismatch) {
    switch (classfile_tag(site->file, constant)) {
    case CONSTANT_CLASS:
        test_class(writer, writer_class(writer, classfile_indirect_utf8(site->file, constant)), mismatch);
        return true;
    case CONSTANT_STRING:
        test_string(writer, classfile_indirect_utf8(site->file, constant), is_enum, mismatch);
        return true;
    case CONSTANT_INTEGER:
        test_integer(site, writer, constant, mismatch);
        return true;
    default:
        return test_enum_constant(site, writer, constant, mismatch);
    }
}

static void return_int(ClassWriter *writer, int32_t value) {
    emit_int(writer, value);
    writer_put(writer, BYTECODE_IRETURN);
}

static bool names_primitive(const CallSite *site, uint16_t constant, Text type) {
    if (classfile_tag(site->file, constant) != CONSTANT_DYNAMIC)
        return false;
    CallSite label = site_of(site->host, constant);
    return site_is_static_method(&label, classfile_u2(label.bootstrap), PRIMITIVE_BOOTSTRAP) &&
           text_equal(label.name, type);
}

/* A record's primitive component meets only labels of its own type, so the first that is tried matches. */
static bool write_primitive_switch(const CallSite *site, ClassWriter *writer, Text type) {
    for (uint32_t which = 0; which < site_argument_count(site); which++) {
        if (!names_primitive(site, site_argument(site, which), type))
            return false;
    }
    emit_load(writer, TEXT("I"), descriptor_slots(type.bytes[0]));
    writer_put(writer, BYTECODE_IRETURN);
    writer_end_method(writer);
    return true;
}

static bool write_switch(const CallSite *site, ClassWriter *writer, bool is_enum) {
    writer_next_table(writer);
    writer_next_table(writer);
    site_begin_method(site, writer, MAX_STACK);
    if (!descriptor_is_reference(site->descriptor.bytes[1]))
        return write_primitive_switch(site, writer, text_slice(site->descriptor, 1, 2));
    Label next = 0;
    writer_put(writer, BYTECODE_ALOAD_0);
    writer_jump(writer, BYTECODE_IFNONNULL, &next);
    return_int(writer, -1);
    writer_place(writer, next);
    int32_t count = (int32_t)site_argument_count(site);
    for (int32_t which = 0; which < count; which++) {
        next = 0;
        if (!test_label(site, writer, site_argument(site, (uint32_t)which), is_enum, &next))
            return false;
        writer_put(writer, BYTECODE_ILOAD_1);
        emit_int(writer, which);
        writer_jump(writer, BYTECODE_IF_ICMPGT, &next);
        return_int(writer, which);
        writer_place(writer, next);
    }
    return_int(writer, count);
    writer_end_method(writer);
    return true;
}

bool switches_on_type(const CallSite *site, ClassWriter *writer) {
    return write_switch(site, writer, false);
}

bool switches_on_enum(const CallSite *site, ClassWriter *writer) {
    return write_switch(site, writer, true);
}
