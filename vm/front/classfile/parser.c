#include "vm/front/classfile/parser.h"

#include "vm/front/classfile/names.h"
#include "vm/front/services.h"

bool parser_fail(const Parser *parser, const char *problem) {
    return front_throw(KNOWN_CLASS_FORMAT, "%s in class file %t", problem, parser->name);
}

bool parser_fail_at(const Parser *parser, const char *problem, Text subject) {
    return front_throw(KNOWN_CLASS_FORMAT, "%s \"%t\" in class file %t", problem, subject, parser->name);
}

bool parser_fail_index(const Parser *parser, uint16_t index) {
    return front_throw(KNOWN_CLASS_FORMAT, "Invalid constant pool index %d in class file %t", index,
                       parser->name);
}

const uint8_t *parser_fail_truncated(const Parser *parser) {
    bool is_file = parser->end == parser->file->bytes + parser->file->size;
    parser_fail(parser, is_file ? "Truncated data" : "Truncated attribute");
    return NULL;
}

extern inline const uint8_t *parser_take(Parser *parser, uint32_t size);
extern inline bool parser_expect(const Parser *parser, uint16_t index, ConstantTag tag);

static bool expect_texts(const Parser *parser, uint16_t first, uint16_t second) {
    return parser_expect(parser, first, CONSTANT_UTF8) && parser_expect(parser, second, CONSTANT_UTF8);
}

bool parser_check_field(const Parser *parser, uint16_t name, uint16_t descriptor) {
    TextFacts spare = {0};
    TextFacts *of_name = parser_facts(parser, name, &spare),
              *of_type = parser_facts(parser, descriptor, &spare);
    if (of_name->is_field_name && of_type->is_field_descriptor)
        return true;
    if (!expect_texts(parser, name, descriptor))
        return false;
    const ClassFile *file = parser->file;
    Text text = classfile_utf8(file, name);
    if (!of_name->is_field_name && !names_is_field(text, file->major_version))
        return parser_fail_at(parser, "Illegal field name", text);
    text = classfile_utf8(file, descriptor);
    if (!of_type->is_field_descriptor && !names_is_field_descriptor(text, file->major_version))
        return parser_fail_at(parser, "Illegal field descriptor", text);
    of_name->is_field_name = true;
    of_type->is_field_descriptor = true;
    return true;
}

bool parser_check_method(const Parser *parser, uint16_t name, uint16_t descriptor, uint32_t *slots) {
    if (!expect_texts(parser, name, descriptor))
        return false;
    const ClassFile *file = parser->file;
    Text name_text = classfile_utf8(file, name);
    Text type = classfile_utf8(file, descriptor);
    TextFacts spare = {0};
    TextFacts *of_name = parser_facts(parser, name, &spare),
              *of_type = parser_facts(parser, descriptor, &spare);
    if (!of_name->is_method_name && !names_is_method(name_text, file->major_version))
        return parser_fail_at(parser, "Illegal method name", name_text);
    of_name->is_method_name = true;
    *slots = of_type->slots - 1U;
    bool is_legal = of_type->slots != 0 || names_is_method_descriptor(type, file->major_version, slots);
    if (is_legal && *slots < UINT8_MAX)
        of_type->slots = (uint8_t)(*slots + 1);
    if (is_legal && name_text.bytes[0] == '<') {
        bool takes_nothing = file->major_version >= VERSION_JAVA_7 && text_equal(name_text, TEXT("<clinit>"));
        is_legal = type.bytes[type.length - 1] == 'V' && !(takes_nothing && *slots > 0);
    }
    return is_legal || parser_fail_at(parser, "Illegal method descriptor", type);
}
