/* Indexes the constant pool and checks each constant (JVMS 4.4). */
#include "vm/front/classfile/names.h"
#include "vm/front/classfile/parser.h"
#include "vm/front/services.h"

/* The size of what follows each tag, and the first version that has the tag. */
static const struct {
    uint8_t size;
    uint8_t since;
} layouts[] = {
    [CONSTANT_UTF8] = {2, VERSION_JAVA_1},           [CONSTANT_INTEGER] = {4, VERSION_JAVA_1},
    [CONSTANT_FLOAT] = {4, VERSION_JAVA_1},          [CONSTANT_LONG] = {8, VERSION_JAVA_1},
    [CONSTANT_DOUBLE] = {8, VERSION_JAVA_1},         [CONSTANT_CLASS] = {2, VERSION_JAVA_1},
    [CONSTANT_STRING] = {2, VERSION_JAVA_1},         [CONSTANT_FIELD] = {4, VERSION_JAVA_1},
    [CONSTANT_METHOD] = {4, VERSION_JAVA_1},         [CONSTANT_INTERFACE_METHOD] = {4, VERSION_JAVA_1},
    [CONSTANT_NAME_AND_TYPE] = {4, VERSION_JAVA_1},  [CONSTANT_METHOD_HANDLE] = {3, VERSION_JAVA_7},
    [CONSTANT_METHOD_TYPE] = {2, VERSION_JAVA_7},    [CONSTANT_DYNAMIC] = {4, VERSION_JAVA_11},
    [CONSTANT_INVOKE_DYNAMIC] = {4, VERSION_JAVA_7},
};

static void set_offset(const ClassFile *file, void *index, uint32_t constant, uint32_t offset) {
    if (classfile_has_wide_index(file->size))
        ((uint32_t *)index)[constant] = offset;
    else
        ((uint16_t *)index)[constant] = (uint16_t)offset;
}

static bool read_pool(Parser *parser, void *index) {
    const ClassFile *file = parser->file;
    set_offset(file, index, 0, 0);
    for (uint32_t constant = 1; constant < file->constant_count; constant++) {
        const uint8_t *at = parser_take(parser, 1);
        if (at == NULL)
            return false;
        uint8_t tag = *at;
        if (tag > CONSTANT_INVOKE_DYNAMIC || layouts[tag].size == 0 ||
            layouts[tag].since > file->major_version)
            return front_throw(KNOWN_CLASS_FORMAT, "Unknown constant tag %d in class file %t", tag,
                               parser->name);
        if (parser_take(parser, layouts[tag].size) == NULL)
            return false;
        set_offset(file, index, constant, (uint32_t)(at - file->bytes));
        if (tag == CONSTANT_UTF8) {
            Text text = {parser->at, classfile_u2(at + 1)};
            if (parser_take(parser, text.length) == NULL)
                return false;
            if (!names_is_modified_utf8(text, file->major_version))
                return parser_fail(parser, "Illegal UTF-8 string");
        } else if (tag == CONSTANT_LONG || tag == CONSTANT_DOUBLE) {
            if (++constant == file->constant_count)
                return parser_fail(parser, "Half of an eight-byte constant");
            set_offset(file, index, constant, 0);
        }
    }
    return true;
}

static bool describes_method(Text descriptor) {
    return descriptor.length > 0 && descriptor.bytes[0] == '(';
}

/* Checks a constant that refers to texts alone. */
static bool check_leaf(Parser *parser, ConstantTag tag, const uint8_t *body) {
    const ClassFile *file = parser->file;
    uint16_t last = classfile_u2(tag == CONSTANT_NAME_AND_TYPE ? body + 2 : body);
    if (!parser_expect(parser, last, CONSTANT_UTF8))
        return false;
    Text text = classfile_utf8(file, last);
    uint32_t slots;
    switch (tag) {
    case CONSTANT_CLASS:
        return names_is_class(text, file->major_version) ||
               parser_fail_at(parser, "Illegal class name", text);
    case CONSTANT_METHOD_TYPE:
        return names_is_method_descriptor(text, file->major_version, &slots) ||
               parser_fail_at(parser, "Illegal method descriptor", text);
    case CONSTANT_NAME_AND_TYPE:
        return describes_method(text) ? parser_check_method(parser, classfile_u2(body), last, &slots)
                                      : parser_check_field(parser, classfile_u2(body), last);
    default:
        return true;
    }
}

/* Checks a field, a method or a dynamic constant, as far as classfile_reference needs and beyond. */
static bool check_reference(Parser *parser, uint16_t constant, ConstantTag tag) {
    const ClassFile *file = parser->file;
    const uint8_t *body = classfile_constant(file, constant);
    uint16_t owner = classfile_u2(body);
    if (tag < CONSTANT_DYNAMIC) {
        if (!parser_expect(parser, owner, CONSTANT_CLASS))
            return false;
    } else if (owner >= parser->bootstraps_needed) {
        parser->bootstraps_needed = owner + 1U;
    }
    if (!parser_expect(parser, classfile_u2(body + 2), CONSTANT_NAME_AND_TYPE))
        return false;
    const uint8_t *pair = classfile_constant(file, classfile_u2(body + 2));
    if (!parser_expect(parser, classfile_u2(pair), CONSTANT_UTF8) ||
        !parser_expect(parser, classfile_u2(pair + 2), CONSTANT_UTF8))
        return false;
    Text descriptor = classfile_utf8(file, classfile_u2(pair + 2));
    if (describes_method(descriptor) == (tag == CONSTANT_FIELD || tag == CONSTANT_DYNAMIC))
        return parser_fail_at(parser, "Wrong kind of descriptor", descriptor);
    Text name = classfile_utf8(file, classfile_u2(pair));
    if (tag == CONSTANT_METHOD && text_equal(name, TEXT("<clinit>")))
        return parser_fail_at(parser, "Illegal reference to", name);
    return true;
}

static bool check_handle(Parser *parser, const uint8_t *body) {
    const ClassFile *file = parser->file;
    HandleKind kind = body[0];
    uint16_t member = classfile_u2(body + 1);
    if (kind < HANDLE_GET_FIELD || kind > HANDLE_INVOKE_INTERFACE)
        return parser_fail(parser, "Bad method handle kind");
    if (kind <= HANDLE_PUT_STATIC)
        return parser_expect(parser, member, CONSTANT_FIELD);
    bool may_be_interface = (kind == HANDLE_INVOKE_STATIC || kind == HANDLE_INVOKE_SPECIAL) &&
                            file->major_version >= VERSION_JAVA_8;
    bool is_interface = kind == HANDLE_INVOKE_INTERFACE ||
                        (may_be_interface && classfile_tag(file, member) == CONSTANT_INTERFACE_METHOD);
    ConstantTag tag = is_interface ? CONSTANT_INTERFACE_METHOD : CONSTANT_METHOD;
    if (!parser_expect(parser, member, tag) || !check_reference(parser, member, tag))
        return false;
    Text name = classfile_reference(file, member).name;
    return text_equal(name, TEXT("<init>")) == (kind == HANDLE_NEW) ||
           parser_fail_at(parser, "Wrong kind of method handle for", name);
}

static bool check_constant(Parser *parser, uint16_t constant) {
    ConstantTag tag = classfile_tag(parser->file, constant);
    switch (tag) {
    case CONSTANT_CLASS:
    case CONSTANT_STRING:
    case CONSTANT_NAME_AND_TYPE:
    case CONSTANT_METHOD_TYPE:
        return check_leaf(parser, tag, classfile_constant(parser->file, constant));
    case CONSTANT_FIELD:
    case CONSTANT_METHOD:
    case CONSTANT_INTERFACE_METHOD:
    case CONSTANT_DYNAMIC:
    case CONSTANT_INVOKE_DYNAMIC:
        return check_reference(parser, constant, tag);
    case CONSTANT_METHOD_HANDLE:
        return check_handle(parser, classfile_constant(parser->file, constant));
    default:
        return true;
    }
}

bool constants_parse(Parser *parser, void *index) {
    if (parser->file->constant_count == 0)
        return parser_fail(parser, "Illegal constant pool size");
    if (!read_pool(parser, index))
        return false;
    for (uint16_t constant = 1; constant < parser->file->constant_count; constant++) {
        if (!check_constant(parser, constant))
            return false;
    }
    return true;
}
