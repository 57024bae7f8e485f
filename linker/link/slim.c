#include "linker/link/slim.h"

#include "vm/front/classfile/bytecodes.h"
#include <stdlib.h>

enum { VERSION_END = 8, INNER_CLASS_SIZE = 8 };

/* The body is written twice: once to learn which constants it uses, and again with their new indexes. */
typedef struct {
    const ClassItem *class;
    ClassFile file;
    Buffer out;
    uint16_t *constants;  /* By old index: 0 if unused, and otherwise the new one. */
    uint16_t *bootstraps; /* By old index: 0 if unused, and otherwise the new one plus 1. */
    uint16_t bootstrap_count;
    List bootstrap_entries;
    Text annex_name; /* Empty for a whole class. */
    uint16_t annex_class;
} Slimmer;

static void put_u2(Slimmer *slimmer, uint32_t value) {
    buffer_append(&slimmer->out, (uint8_t[]){(uint8_t)(value >> 8), (uint8_t)value}, 2);
}

static void set_u2(Slimmer *slimmer, size_t at, size_t value) {
    slimmer->out.bytes[at] = (uint8_t)(value >> 8);
    slimmer->out.bytes[at + 1] = (uint8_t)value;
}

static void use_bootstrap(Slimmer *slimmer, uint16_t index);

/* Returns the constant's new index, which means nothing until the constants have been numbered. */
static uint16_t use(Slimmer *slimmer, uint16_t index) {
    if (index == 0 || slimmer->constants[index] != 0) {
        return slimmer->constants[index];
    }
    slimmer->constants[index] = 1;
    const uint8_t *body = classfile_constant(&slimmer->file, index);
    ConstantTag tag = classfile_tag(&slimmer->file, index);
    if (tag == CONSTANT_METHOD_HANDLE) {
        use(slimmer, classfile_u2(body + 1));
    } else if (tag >= CONSTANT_DYNAMIC) {
        use_bootstrap(slimmer, classfile_u2(body));
    } else if (tag >= CONSTANT_CLASS) {
        use(slimmer, classfile_u2(body));
    }
    if ((tag >= CONSTANT_FIELD && tag <= CONSTANT_NAME_AND_TYPE) || tag >= CONSTANT_DYNAMIC) {
        use(slimmer, classfile_u2(body + 2));
    }
    return 1;
}

static void use_bootstrap(Slimmer *slimmer, uint16_t index) {
    if (slimmer->bootstraps[index] != 0) {
        return;
    }
    const uint8_t *entry = classfile_bootstrap(&slimmer->file, index);
    slimmer->bootstraps[index] = ++slimmer->bootstrap_count;
    list_add(&slimmer->bootstrap_entries, entry);
    use(slimmer, classfile_u2(entry));
    for (size_t i = 0; i < classfile_u2(entry + 2); i++) {
        use(slimmer, classfile_u2(entry + 4 + 2 * i));
    }
}

static void put_constant(Slimmer *slimmer, const uint8_t *index) {
    put_u2(slimmer, use(slimmer, classfile_u2(index)));
}

/* Counts an attribute in the table at `count`, and writes its head. Returns where its body starts. */
static size_t begin_attribute(Slimmer *slimmer, size_t count, Text old_body) {
    set_u2(slimmer, count, classfile_u2(slimmer->out.bytes + count) + 1U);
    put_constant(slimmer, old_body.bytes - 6);
    buffer_fill(&slimmer->out, 0, 4);
    return slimmer->out.length;
}

static void end_attribute(Slimmer *slimmer, size_t start) {
    set_u2(slimmer, start - 4, (slimmer->out.length - start) >> 16);
    set_u2(slimmer, start - 2, slimmer->out.length - start);
}

/* Writes a count of 0, and returns where it is. */
static size_t begin_table(Slimmer *slimmer) {
    put_u2(slimmer, 0);
    return slimmer->out.length - 2;
}

/* Copies an attribute whose body is one constant's index, if there is one. */
static void put_simple_attribute(Slimmer *slimmer, size_t count, const uint8_t *attributes, Text name) {
    Text body = classfile_attribute(&slimmer->file, attributes, name);
    if (body.bytes != NULL) {
        size_t start = begin_attribute(slimmer, count, body);
        put_constant(slimmer, body.bytes);
        end_attribute(slimmer, start);
    }
}

static bool has_constant_operand(uint8_t bytecode) {
    return bytecode == BYTECODE_LDC_W || bytecode == BYTECODE_LDC2_W ||
           (bytecode >= BYTECODE_GETSTATIC && bytecode <= BYTECODE_NEW) || bytecode == BYTECODE_ANEWARRAY ||
           bytecode == BYTECODE_CHECKCAST || bytecode == BYTECODE_INSTANCEOF ||
           bytecode == BYTECODE_MULTIANEWARRAY;
}

static void put_code(Slimmer *slimmer, Text body) {
    uint32_t length = classfile_u4(body.bytes + 4);
    const uint8_t *code = body.bytes + 8;
    size_t copy = slimmer->out.length + 8;
    buffer_append(&slimmer->out, body.bytes, 8 + length + 2);
    for (uint32_t at = 0; at < length; at += bytecode_length(code, at)) {
        if (code[at] == BYTECODE_LDC) {
            /* Constants keep their order, so an index only shrinks. */
            slimmer->out.bytes[copy + at + 1] = (uint8_t)use(slimmer, code[at + 1]);
        } else if (has_constant_operand(code[at])) {
            set_u2(slimmer, copy + at + 1, use(slimmer, classfile_u2(code + at + 1)));
        }
    }
    for (size_t i = 0; i < classfile_u2(code + length); i++) {
        const uint8_t *handler = code + length + 2 + i * HANDLER_SIZE;
        buffer_append(&slimmer->out, handler, HANDLER_SIZE - 2);
        put_constant(slimmer, handler + HANDLER_SIZE - 2);
    }
    begin_table(slimmer);
}

typedef bool Stays(const Slimmer *slimmer, uint32_t index);

static bool method_stays(const Slimmer *slimmer, uint32_t index) {
    const MethodItem *method = &slimmer->class->methods[index];
    if (slimmer->annex_name.length > 0) {
        return method->annexed;
    }
    return method->needed || method->method->access & METHOD_CLASS_INITIALIZER;
}

/* Compilers copy a constant's value to its users. */
bool slim_keeps_field(const FieldItem *field) {
    bool is_constant = field->has_value && !field->is_precomputed;
    return !is_constant || field->needed || field->described;
}

static bool field_stays(const Slimmer *slimmer, uint32_t index) {
    return slimmer->annex_name.length == 0 && slim_keeps_field(&slimmer->class->fields[index]);
}

static void put_members(Slimmer *slimmer, const uint8_t *table, Stays *stays) {
    size_t count = begin_table(slimmer);
    const uint8_t *next = table + 2;
    for (uint32_t i = 0; i < classfile_u2(table); i++) {
        const uint8_t *at = next;
        Member member;
        next = classfile_member(at, &member);
        if (!stays(slimmer, i)) {
            continue;
        }
        set_u2(slimmer, count, classfile_u2(slimmer->out.bytes + count) + 1U);
        put_u2(slimmer, member.access);
        put_constant(slimmer, at + 2);
        put_constant(slimmer, at + 4);
        size_t attributes = begin_table(slimmer);
        if (member.access & ACCESS_STATIC) {
            put_simple_attribute(slimmer, attributes, member.attributes, TEXT("ConstantValue"));
        }
        Text code = classfile_attribute(&slimmer->file, member.attributes, TEXT("Code"));
        if (code.bytes != NULL) {
            size_t start = begin_attribute(slimmer, attributes, code);
            put_code(slimmer, code);
            end_attribute(slimmer, start);
        }
    }
}

/* Only the class's own entry, for its simple name and modifiers. */
static void put_nesting(Slimmer *slimmer, size_t attributes) {
    Text table = classfile_attribute(&slimmer->file, slimmer->file.attributes, TEXT("InnerClasses"));
    for (uint32_t at = 2; at < table.length; at += INNER_CLASS_SIZE) {
        const uint8_t *entry = table.bytes + at;
        if (classfile_u2(entry) == slimmer->file.this_class) {
            size_t start = begin_attribute(slimmer, attributes, table);
            put_u2(slimmer, 1);
            for (size_t part = 0; part < INNER_CLASS_SIZE - 2; part += 2) {
                put_constant(slimmer, entry + part);
            }
            buffer_append(&slimmer->out, entry + INNER_CLASS_SIZE - 2, 2);
            end_attribute(slimmer, start);
            return;
        }
    }
}

static void put_bootstraps(Slimmer *slimmer, size_t attributes) {
    if (slimmer->bootstrap_count == 0) {
        return;
    }
    Text table = classfile_attribute(&slimmer->file, slimmer->file.attributes, TEXT("BootstrapMethods"));
    size_t start = begin_attribute(slimmer, attributes, table);
    put_u2(slimmer, slimmer->bootstrap_count);
    LIST_EACH(const uint8_t, entry, &slimmer->bootstrap_entries) {
        put_constant(slimmer, entry);
        put_u2(slimmer, classfile_u2(entry + 2));
        for (size_t i = 0; i < classfile_u2(entry + 2); i++) {
            put_constant(slimmer, entry + 4 + 2 * i);
        }
    }
    end_attribute(slimmer, start);
}

/* No program can name an annex or make one. Its name and its superclass end the constant pool. */
static void put_annex_head(Slimmer *slimmer) {
    put_u2(slimmer, ACCESS_ABSTRACT | ACCESS_SYNTHETIC | ACCESS_SUPER);
    put_u2(slimmer, slimmer->annex_class);
    put_u2(slimmer, slimmer->annex_class + 2U);
    put_u2(slimmer, 0);
}

static void put_head(Slimmer *slimmer) {
    const ClassFile *file = &slimmer->file;
    put_u2(slimmer, file->access);
    put_u2(slimmer, use(slimmer, file->this_class));
    put_u2(slimmer, use(slimmer, file->super_class));
    put_u2(slimmer, classfile_u2(file->interfaces));
    for (size_t i = 1; i <= classfile_u2(file->interfaces); i++) {
        put_constant(slimmer, file->interfaces + 2 * i);
    }
}

static void put_body(Slimmer *slimmer) {
    const ClassFile *file = &slimmer->file;
    (slimmer->annex_name.length > 0 ? put_annex_head : put_head)(slimmer);
    put_members(slimmer, file->fields, field_stays);
    put_members(slimmer, file->methods, method_stays);
    size_t attributes = begin_table(slimmer);
    if (slimmer->class->class->source != 0) {
        put_simple_attribute(slimmer, attributes, file->attributes, TEXT("SourceFile"));
    }
    put_nesting(slimmer, attributes);
    put_bootstraps(slimmer, attributes);
}

static void put_pool_entry(Slimmer *slimmer, uint16_t index) {
    ConstantTag tag = classfile_tag(&slimmer->file, index);
    const uint8_t *body = classfile_constant(&slimmer->file, index);
    buffer_fill(&slimmer->out, tag, 1);
    if (tag < CONSTANT_CLASS) {
        buffer_append(&slimmer->out, body,
                      tag == CONSTANT_UTF8  ? 2U + classfile_u2(body)
                      : tag < CONSTANT_LONG ? 4
                                            : 8);
    } else if (tag == CONSTANT_METHOD_HANDLE) {
        buffer_append(&slimmer->out, body, 1);
        put_constant(slimmer, body + 1);
    } else if (tag >= CONSTANT_DYNAMIC) {
        put_u2(slimmer, slimmer->bootstraps[classfile_u2(body)] - 1U);
    } else {
        put_constant(slimmer, body);
    }
    if ((tag >= CONSTANT_FIELD && tag <= CONSTANT_NAME_AND_TYPE) || tag >= CONSTANT_DYNAMIC) {
        put_constant(slimmer, body + 2);
    }
}

static void put_new_class(Slimmer *slimmer, uint32_t index, Text name) {
    buffer_fill(&slimmer->out, CONSTANT_CLASS, 1);
    put_u2(slimmer, index + 1);
    buffer_fill(&slimmer->out, CONSTANT_UTF8, 1);
    put_u2(slimmer, name.length);
    buffer_append(&slimmer->out, name.bytes, name.length);
}

static void put_pool(Slimmer *slimmer) {
    uint16_t next = 1;
    for (uint16_t i = 1; i < slimmer->file.constant_count; i++) {
        if (slimmer->constants[i] != 0) {
            ConstantTag tag = classfile_tag(&slimmer->file, i);
            slimmer->constants[i] = next;
            next += tag == CONSTANT_LONG || tag == CONSTANT_DOUBLE ? 2 : 1;
        }
    }
    slimmer->annex_class = next;
    put_u2(slimmer, next + (slimmer->annex_name.length > 0 ? 4U : 0));
    for (uint16_t i = 1; i < slimmer->file.constant_count; i++) {
        if (slimmer->constants[i] != 0) {
            put_pool_entry(slimmer, i);
        }
    }
    if (slimmer->annex_name.length > 0) {
        put_new_class(slimmer, next, slimmer->annex_name);
        put_new_class(slimmer, next + 2U, TEXT("java/lang/Object"));
    }
}

Text slim_class_file(const ClassItem *class, Text original, Text name) {
    Slimmer slimmer = {.class = class,
                       .annex_name = text_equal(name, class_name(class->class)) ? TEXT("") : name};
    classfile_parse(&slimmer.file, original, memory_allocate(classfile_index_size(original)),
                    class_name(class->class));
    slimmer.constants = memory_allocate(slimmer.file.constant_count * sizeof(uint16_t));
    slimmer.bootstraps = memory_allocate((UINT16_MAX + 1) * sizeof(uint16_t));
    put_body(&slimmer);
    slimmer.out.length = 0;
    buffer_append(&slimmer.out, original.bytes, VERSION_END);
    put_pool(&slimmer);
    put_body(&slimmer);
    free(slimmer.bootstraps);
    return buffer_text(&slimmer.out);
}
