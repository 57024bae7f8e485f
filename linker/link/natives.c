#include "linker/link/natives.h"

#include "linker/classpath/class_reader.h"
#include "vm/front/load/loader.h"
#include "vm/model/class.h"
#include "vm/model/code/machine.h"
#include "vm/model/descriptor.h"
#include <glib.h>

static void append_identifier(Buffer *out, Text text) {
    for (uint32_t i = 0; i < text.length; i++) {
        uint8_t byte = text.bytes[i];
        if (g_ascii_isalnum(byte)) {
            buffer_append(out, &byte, 1);
        } else if (byte == '/' || byte == '$' || byte == '_' || byte == ';') {
            buffer_printf(out, "_");
        } else if (byte == '[') {
            buffer_printf(out, "A");
        } else {
            buffer_printf(out, "x%02x", byte);
        }
    }
}

static bool is_overloaded(const ClassFile *file, Text name) {
    uint32_t found = 0;
    const uint8_t *at = file->methods + 2;
    for (uint32_t left = classfile_u2(file->methods); left > 0; left--) {
        Member method;
        at = classfile_member(at, &method);
        found += (method.access & ACCESS_NATIVE) && text_equal(classfile_utf8(file, method.name), name);
    }
    return found > 1;
}

static char *c_name(const ClassFile *file, uint16_t name, uint16_t descriptor) {
    Buffer out = {0};
    append_identifier(&out, classfile_indirect_utf8(file, file->this_class));
    buffer_printf(&out, "_");
    append_identifier(&out, classfile_utf8(file, name));
    if (is_overloaded(file, classfile_utf8(file, name))) {
        Text type = classfile_utf8(file, descriptor);
        buffer_printf(&out, "__");
        append_identifier(&out, text_slice(type, 1, type.length - descriptor_result(type).length - 1));
    }
    return (char *)out.bytes;
}

/* A native of the library has no other annotation that is invisible at run time, so its mark comes first. */
static NativeKind kind_of(const ClassFile *file, const Member *method) {
    enum { TYPE_AT = 2, ELEMENT_COUNT_AT = 4, FIRST_VALUE_AT = 9, SIZE_WITH_ELEMENT = 11 };

    Text list = classfile_attribute(file, method->attributes, TEXT("RuntimeInvisibleAnnotations"));
    /* The parser does not check this attribute, and an application's natives come here too. */
    uint16_t type = list.length >= ELEMENT_COUNT_AT + 2 ? classfile_u2(list.bytes + TYPE_AT) : 0;
    Text name = classfile_tag(file, type) == CONSTANT_UTF8 ? classfile_utf8(file, type) : TEXT("");
    bool is_brief = text_equal(name, TEXT("Lbarebean/vm/Brief;"));
    if (!is_brief && !text_equal(name, TEXT("Lbarebean/vm/Leaf;"))) {
        return NATIVE_ORDINARY;
    }
    uint16_t writes = list.length >= SIZE_WITH_ELEMENT ? classfile_u2(list.bytes + FIRST_VALUE_AT) : 0;
    return classfile_tag(file, writes) == CONSTANT_INTEGER &&
                   classfile_u4(classfile_constant(file, writes)) != 0
               ? (is_brief ? NATIVE_WRITING_BRIEF : NATIVE_WRITING_LEAF)
               : (is_brief ? NATIVE_READING_BRIEF : NATIVE_READING_LEAF);
}

Native natives_describe(const ClassFile *file, const Member *method) {
    return (Native){.owner = classfile_indirect_utf8(file, file->this_class),
                    .method_name = classfile_utf8(file, method->name),
                    .descriptor = classfile_utf8(file, method->descriptor),
                    .is_static = method->access & ACCESS_STATIC,
                    .kind = kind_of(file, method),
                    .name = c_name(file, method->name, method->descriptor)};
}

static Native describe_item(const MethodItem *item) {
    Member member = loader_method_member(item->method);
    return natives_describe(&class_loaded(item->owner->class)->file, &member);
}

static NativeKind kind_of_item(const MethodItem *item) {
    return item->method->access & ACCESS_NATIVE && class_item_is_library(item->owner)
               ? describe_item(item).kind
               : NATIVE_ORDINARY;
}

bool natives_is_leaf(Link *link, const MethodItem *method) {
    (void)link;
    NativeKind kind = kind_of_item(method);
    return kind == NATIVE_READING_LEAF || kind == NATIVE_WRITING_LEAF;
}

bool natives_is_brief(Link *link, const MethodItem *method) {
    (void)link;
    return kind_of_item(method) >= NATIVE_READING_BRIEF;
}

/* C would put a long in an even pair of registers. */
uint32_t natives_plain_words(bool is_static, Text descriptor) {
    uint32_t words = !is_static;
    EACH_PARAMETER(type, descriptor) {
        uint32_t slots = descriptor_slots(type.bytes[0]);
        words += slots == 2 && words % 2 != 0 ? COMPILED_QUICK_ARGUMENTS : slots;
    }
    return words;
}

bool natives_leaf_writes(Link *link, const MethodItem *leaf) {
    (void)link;
    NativeKind kind = kind_of_item(leaf);
    return kind == NATIVE_WRITING_LEAF || kind == NATIVE_WRITING_BRIEF;
}

/* An application's own may initialize the class of what it throws. */
bool natives_may_run_java(const MethodItem *native) {
    Text owner = class_name(native->owner->class), name = method_name(native->method);
    return !class_item_is_library(native->owner) ||
           text_starts_with(owner, TEXT("barebean/internal/reflect/")) ||
           text_equal(name, TEXT("initialize")) || text_equal(name, TEXT("enumValues"));
}

const char *natives_symbol(Link *link, const MethodItem *method) {
    (void)link;
    return string_format("native_%s", describe_item(method).name);
}

static void add_declared(List *natives, const ClassFile *file) {
    const uint8_t *at = file->methods + 2;
    for (uint32_t left = classfile_u2(file->methods); left > 0; left--) {
        Member method;
        at = classfile_member(at, &method);
        if (method.access & ACCESS_NATIVE) {
            Native native = natives_describe(file, &method);
            list_add(natives, g_memdup2(&native, sizeof native));
        }
    }
}

List natives_find(ClassPath *path) {
    List natives = {0};
    for (size_t i = 0; i < classpath_count(path); i++) {
        const ClassPathFile *entry = classpath_file(path, i);
        Text name = classpath_class_name(entry);
        ClassFile file;
        if (name.bytes != NULL && !entry->shadowed &&
            class_reader_parse(&file, classpath_read(path, entry)) &&
            text_equal(name, classfile_indirect_utf8(&file, file.this_class))) {
            add_declared(&natives, &file);
        }
    }
    return natives;
}

static const char *instance_type(Text class_name) {
    if (text_equal(class_name, TEXT("java/lang/String"))) {
        return "String *";
    }
    return text_equal(class_name, TEXT("java/lang/Class")) ? "const Class *" : "Object *";
}

/* A C type that ends in a space or a star. */
static const char *c_type(Text type) {
    static const char letters[] = "VZBCSIJFD[";
    static const char *const names[] = {"void ",    "bool ",    "int8_t ", "uint16_t ", "int16_t ",
                                        "int32_t ", "int64_t ", "float ",  "double ",   "Array *"};
    if (type.bytes[0] == 'L') {
        return instance_type(text_slice(type, 1, type.length - 1));
    }
    return names[strchr(letters, type.bytes[0]) - letters];
}

void natives_write_prototype(Buffer *out, const Native *native) {
    buffer_printf(out, "%snative_%s(", c_type(descriptor_result(native->descriptor)), native->name);
    const char *separator = "";
    if (!native->is_static) {
        buffer_printf(out, "%sself", instance_type(native->owner));
        separator = ", ";
    }
    for (const uint8_t *at = native->descriptor.bytes + 1; *at != ')'; at += descriptor_type_at(at).length) {
        const char *type = c_type(descriptor_type_at(at));
        buffer_printf(out, "%s%.*s", separator, (int)strlen(type) - string_ends_with(type, " "), type);
        separator = ", ";
    }
    buffer_printf(out, "%s);", *separator == '\0' ? "void" : "");
}

void natives_write_header(Buffer *out, const List *natives) {
    static const char *const remarks[] = {[NATIVE_ORDINARY] = "",
                                          [NATIVE_READING_LEAF] = " /* A leaf. */",
                                          [NATIVE_WRITING_LEAF] = " /* A leaf that writes. */",
                                          [NATIVE_READING_BRIEF] = " /* Brief. */",
                                          [NATIVE_WRITING_BRIEF] = " /* Brief, and writes. */"};
    LIST_EACH(const Native, native, natives) {
        natives_write_prototype(out, native);
        buffer_printf(out, "%s\n", remarks[native->kind]);
    }
}

/* The slot as an lvalue of a type that suits the descriptor's letter. */
static void write_slot(Buffer *out, uint8_t letter, uint32_t slot) {
    if (descriptor_slots(letter) == 2) {
        buffer_printf(out, "*(%s *)&slots[%u]", letter == 'J' ? "JavaLong" : "JavaDouble", slot);
    } else if (descriptor_is_reference(letter)) {
        buffer_printf(out, "slots[%u].reference", slot);
    } else {
        buffer_printf(out, "slots[%u].%s", slot, letter == 'F' ? "real" : "integer");
    }
}

static void write_thunk(Buffer *out, const Native *native) {
    buffer_printf(out, "\nvoid thunk_%s(Slot *slots) {\n    (void)slots;\n    ", native->name);
    uint8_t result = descriptor_result(native->descriptor).bytes[0];
    if (result != 'V') {
        write_slot(out, result, 0);
        buffer_printf(out, " = %s", descriptor_is_reference(result) ? "(Object *)" : "");
    }
    buffer_printf(out, "native_%s(", native->name);
    uint32_t slot = 0;
    if (!native->is_static) {
        buffer_printf(out, "(void *)");
        write_slot(out, 'L', slot++);
    }
    for (const uint8_t *at = native->descriptor.bytes + 1; *at != ')'; at += descriptor_type_at(at).length) {
        buffer_printf(out, "%s%s", slot > 0 ? ", " : "", descriptor_is_reference(*at) ? "(void *)" : "");
        write_slot(out, *at, slot);
        slot += descriptor_slots(*at);
    }
    buffer_printf(out, ");\n}\n");
}

void natives_write_thunks(Buffer *out, const List *natives) {
    LIST_EACH(const Native, native, natives) {
        write_thunk(out, native);
    }
}

void natives_write_leaves(Buffer *out, const List *natives) {
    buffer_printf(out, "\nconst NativeLeaf native_leaves[] = {\n");
    LIST_EACH(const Native, native, natives) {
        if ((native->kind == NATIVE_READING_LEAF || native->kind == NATIVE_WRITING_LEAF) &&
            natives_plain_words(native->is_static, native->descriptor) <= COMPILED_REGISTER_ARGUMENTS) {
            buffer_printf(out, "    {thunk_%s, native_%s, %d},\n", native->name, native->name,
                          native->kind == NATIVE_WRITING_LEAF);
        }
    }
    buffer_printf(out, "    {0},\n};\n");
}
