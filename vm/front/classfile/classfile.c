/* Reads the parts of a class file that has passed the format check. */
#include "vm/front/classfile/classfile.h"

#include "vm/front/classfile/parser.h"
#include "vm/front/classfile/subroutines.h"
#include "vm/model/class.h"

/* Class files leave this flag of a member unassigned, and the VM has its own uses for it. */
enum { RESERVED_ACCESS = 0x8000 };

extern inline ConstantTag classfile_tag(const ClassFile *file, uint16_t index);
extern inline const uint8_t *classfile_constant(const ClassFile *file, uint16_t index);
extern inline Text classfile_utf8(const ClassFile *file, uint16_t index);

Text classfile_indirect_utf8(const ClassFile *file, uint16_t index) {
    return classfile_text(file, classfile_u2(file->bytes + classfile_constant_offset(file, index) + 1));
}

MemberReference classfile_reference(const ClassFile *file, uint16_t index) {
    const uint8_t *constant = file->bytes + classfile_constant_offset(file, index) + 1;
    const uint8_t *pair = file->bytes + classfile_constant_offset(file, classfile_u2(constant + 2)) + 1;
    return (MemberReference){classfile_u2(constant), classfile_text(file, classfile_u2(pair)),
                             classfile_text(file, classfile_u2(pair + 2))};
}

Text classfile_descriptor(const ClassFile *file, uint16_t index) {
    const uint8_t *pair = classfile_constant(file, classfile_u2(classfile_constant(file, index) + 2));
    return classfile_utf8(file, classfile_u2(pair + 2));
}

const uint8_t *classfile_member(const uint8_t *at, Member *member) {
    *member =
        (Member){classfile_u2(at) & ~RESERVED_ACCESS, classfile_u2(at + 2), classfile_u2(at + 4), at + 6};
    at += 8;
    for (uint32_t count = classfile_u2(member->attributes); count > 0; count--)
        at = classfile_next_attribute(at);
    return at;
}

uint16_t classfile_method_access(const ClassFile *file, const Member *method) {
    return text_equal(classfile_utf8(file, method->name), TEXT("<clinit>")) ? ACCESS_STATIC : method->access;
}

static bool is_named(const ClassFile *file, const uint8_t *attribute, Text name) {
    return text_equal(classfile_utf8(file, classfile_u2(attribute)), name);
}

Text classfile_attribute(const ClassFile *file, const uint8_t *attributes, Text name) {
    const uint8_t *at = attributes + 2;
    for (uint32_t count = classfile_u2(attributes); count > 0; count--, at = classfile_next_attribute(at)) {
        if (is_named(file, at, name) && !attributes_postdates(file, name))
            return (Text){at + 6, classfile_u4(at + 2)};
    }
    return (Text){NULL, 0};
}

const uint8_t *classfile_bootstrap(const ClassFile *file, uint16_t index) {
    const uint8_t *entry = classfile_attribute(file, file->attributes, TEXT("BootstrapMethods")).bytes + 2;
    for (; index > 0; index--)
        entry += 4 + 2 * classfile_u2(entry + 2);
    return entry;
}

void classfile_stored_bytecode(const ClassFile *file, const Member *method, Bytecode *code) {
    const uint8_t *body = classfile_attribute(file, method->attributes, TEXT("Code")).bytes;
    code->max_stack = classfile_u2(body);
    code->max_locals = classfile_u2(body + 2);
    code->length = classfile_u4(body + 4);
    code->bytes = code->original_bytes = body + 8;
    code->handler_count = classfile_u2(code->bytes + code->length);
    code->handlers = code->bytes + code->length + 2;
    code->attributes = code->handlers + HANDLER_SIZE * code->handler_count;
    code->origins = NULL;
}

bool classfile_bytecode(const ClassFile *file, const Member *method, Bytecode *code) {
    classfile_stored_bytecode(file, method, code);
    return file->major_version >= VERSION_JAVA_7 || subroutines_inline(file, method, code);
}

BytecodeHandler classfile_handler(const Bytecode *code, uint32_t which) {
    const uint8_t *entry = code->handlers + HANDLER_SIZE * which;
    return (BytecodeHandler){classfile_u2(entry), classfile_u2(entry + 2), classfile_u2(entry + 4),
                             classfile_u2(entry + 6)};
}
