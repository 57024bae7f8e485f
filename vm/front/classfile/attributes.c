/* Checks the attributes that the JVM must understand (JVMS 4.7), and steps over the rest. */
#include "vm/front/classfile/modifiers.h"
#include "vm/front/classfile/names.h"
#include "vm/front/classfile/parser.h"
#include "vm/model/class.h"
#include "vm/model/descriptor.h"

/* Reads an attribute's body, or one entry of a body that is a table. */
typedef bool AttributeCheck(Parser *parser);

static bool check_nothing(Parser *parser) {
    (void)parser;
    return true;
}

static bool skip_all(Parser *parser) {
    parser->at = parser->end;
    return true;
}

static bool read_constant(Parser *parser, ConstantTag tag) {
    const uint8_t *at = parser_take(parser, 2);
    return at != NULL && parser_expect(parser, classfile_u2(at), tag);
}

static bool read_optional_constant(Parser *parser, ConstantTag tag) {
    const uint8_t *at = parser_take(parser, 2);
    return at != NULL && (classfile_u2(at) == 0 || parser_expect(parser, classfile_u2(at), tag));
}

static bool read_table(Parser *parser, AttributeCheck *check_entry) {
    const uint8_t *count = parser_take(parser, 2);
    if (count == NULL)
        return false;
    for (uint32_t remaining = classfile_u2(count); remaining > 0; remaining--) {
        if (!check_entry(parser))
            return false;
    }
    return true;
}

static bool check_text(Parser *parser) {
    return read_constant(parser, CONSTANT_UTF8);
}

static bool check_class(Parser *parser) {
    return read_constant(parser, CONSTANT_CLASS);
}

static bool check_constant_value(Parser *parser) {
    if (!(parser->member.access & ACCESS_STATIC))
        return skip_all(parser);
    Text type = classfile_utf8(parser->file, parser->member.descriptor);
    switch (type.bytes[0]) {
    case 'J':
        return read_constant(parser, CONSTANT_LONG);
    case 'F':
        return read_constant(parser, CONSTANT_FLOAT);
    case 'D':
        return read_constant(parser, CONSTANT_DOUBLE);
    case 'L':
    case '[':
        return text_equal(type, TEXT("Ljava/lang/String;"))
                   ? read_constant(parser, CONSTANT_STRING)
                   : parser_fail_at(parser, "Constant value for a field of type", type);
    default:
        return read_constant(parser, CONSTANT_INTEGER);
    }
}

static bool check_handler(Parser *parser) {
    const uint8_t *at = parser_take(parser, 6);
    if (at == NULL)
        return false;
    uint32_t end = classfile_u2(at + 2);
    if (classfile_u2(at) >= end || end > parser->code_length || classfile_u2(at + 4) >= parser->code_length)
        return parser_fail(parser, "Illegal exception table range");
    return read_optional_constant(parser, CONSTANT_CLASS);
}

static bool check_code(Parser *parser) {
    const uint8_t *header = parser_take(parser, 8);
    if (header == NULL)
        return false;
    parser->max_locals = classfile_u2(header + 2);
    parser->code_length = classfile_u4(header + 4);
    if (parser->max_locals < parser->argument_slots)
        return parser_fail(parser, "Arguments can't fit into locals");
    if (parser->code_length == 0 || parser->code_length > UINT16_MAX)
        return parser_fail(parser, "Invalid code length");
    return parser_take(parser, parser->code_length) != NULL && read_table(parser, check_handler) &&
           attributes_parse(parser, PLACE_CODE);
}

static bool check_line(Parser *parser) {
    const uint8_t *at = parser_take(parser, 4);
    return at != NULL &&
           (classfile_u2(at) < parser->code_length || parser_fail(parser, "Line number outside the code"));
}

static bool check_local(Parser *parser, bool has_descriptor) {
    const uint8_t *at = parser_take(parser, 10);
    if (at == NULL)
        return false;
    uint32_t start = classfile_u2(at);
    uint16_t name = classfile_u2(at + 4);
    uint16_t type = classfile_u2(at + 6);
    if (has_descriptor
            ? !parser_check_field(parser, name, type)
            : !parser_expect(parser, name, CONSTANT_UTF8) || !parser_expect(parser, type, CONSTANT_UTF8))
        return false;
    uint32_t slots = has_descriptor ? descriptor_slots(classfile_utf8(parser->file, type).bytes[0]) : 1;
    if (start >= parser->code_length || start + classfile_u2(at + 2) > parser->code_length ||
        classfile_u2(at + 8) + slots > parser->max_locals)
        return parser_fail_at(parser, "Illegal range of local variable", classfile_utf8(parser->file, name));
    return true;
}

static bool check_local_variable(Parser *parser) {
    return check_local(parser, true);
}

static bool check_local_type(Parser *parser) {
    return check_local(parser, false);
}

static bool check_parameters(Parser *parser) {
    const uint8_t *count = parser_take(parser, 1);
    return count != NULL && parser_take(parser, 4U * *count) != NULL;
}

static bool check_inner_class(Parser *parser) {
    const ClassFile *file = parser->file;
    const uint8_t *at = parser->at;
    if (!check_class(parser) || !read_optional_constant(parser, CONSTANT_CLASS) ||
        !read_optional_constant(parser, CONSTANT_UTF8) || parser_take(parser, 2) == NULL)
        return false;
    uint16_t outer = classfile_u2(at + 2);
    uint16_t access = modifiers_of_class(file, classfile_u2(at + 6));
    if (outer == classfile_u2(at) || (outer != 0 && classfile_indirect_utf8(file, outer).bytes[0] == '[') ||
        !modifiers_fit_class(file, access) || (access & ACCESS_MODULE))
        return parser_fail_at(parser, "Illegal inner class", classfile_indirect_utf8(file, classfile_u2(at)));
    return true;
}

static bool check_enclosing_method(Parser *parser) {
    return check_class(parser) && read_optional_constant(parser, CONSTANT_NAME_AND_TYPE);
}

static bool check_bootstrap_argument(Parser *parser) {
    const uint8_t *at = parser_take(parser, 2);
    if (at == NULL)
        return false;
    ConstantTag tag = classfile_tag(parser->file, classfile_u2(at));
    return (tag >= CONSTANT_INTEGER && tag <= CONSTANT_STRING) ||
           (tag >= CONSTANT_METHOD_HANDLE && tag <= CONSTANT_DYNAMIC) ||
           parser_fail(parser, "Illegal bootstrap argument");
}

static bool check_bootstrap(Parser *parser) {
    return read_constant(parser, CONSTANT_METHOD_HANDLE) && read_table(parser, check_bootstrap_argument);
}

static bool check_component(Parser *parser) {
    const uint8_t *at = parser_take(parser, 4);
    return at != NULL && parser_check_field(parser, classfile_u2(at), classfile_u2(at + 2)) &&
           attributes_parse(parser, PLACE_COMPONENT);
}

enum {
    DECLARATIONS = PLACE_CLASS | PLACE_FIELD | PLACE_METHOD,
    ANNOTATED = DECLARATIONS | PLACE_COMPONENT,
    /* A rule's flags. */
    IS_TABLE = 1,
    MAY_REPEAT = 2,
};

typedef struct {
    const char *name;
    AttributeCheck *check;
    uint8_t name_length;
    uint8_t places;
    uint8_t since;
    uint8_t flags;
} Rule;

#define RULE(name, places, since, flags, check) \
    { name, check, sizeof(name) - 1, places, since, flags }

/* The commonest come first. Code and Record nest other attributes, but none that nests again. */
static const Rule rules[] = {
    RULE("Code", PLACE_METHOD, VERSION_JAVA_1, 0, check_code),
    RULE("LineNumberTable", PLACE_CODE, VERSION_JAVA_1, IS_TABLE | MAY_REPEAT, check_line),
    RULE("StackMapTable", PLACE_CODE, VERSION_JAVA_6, 0, skip_all),
    RULE("SourceFile", PLACE_CLASS, VERSION_JAVA_1, 0, check_text),
    RULE("LocalVariableTable", PLACE_CODE, VERSION_JAVA_1, IS_TABLE | MAY_REPEAT, check_local_variable),
    RULE("LocalVariableTypeTable", PLACE_CODE, VERSION_JAVA_5, IS_TABLE | MAY_REPEAT, check_local_type),
    RULE("Signature", ANNOTATED, VERSION_JAVA_5, 0, check_text),
    RULE("ConstantValue", PLACE_FIELD, VERSION_JAVA_1, 0, check_constant_value),
    RULE("Exceptions", PLACE_METHOD, VERSION_JAVA_1, IS_TABLE | MAY_REPEAT, check_class),
    RULE("InnerClasses", PLACE_CLASS, VERSION_JAVA_1, IS_TABLE, check_inner_class),
    RULE("EnclosingMethod", PLACE_CLASS, VERSION_JAVA_5, 0, check_enclosing_method),
    RULE("BootstrapMethods", PLACE_CLASS, VERSION_JAVA_7, IS_TABLE, check_bootstrap),
    RULE("NestHost", PLACE_CLASS, VERSION_JAVA_11, 0, check_class),
    RULE("NestMembers", PLACE_CLASS, VERSION_JAVA_11, IS_TABLE, check_class),
    RULE("Record", PLACE_CLASS, VERSION_JAVA_16, IS_TABLE, check_component),
    RULE("PermittedSubclasses", PLACE_CLASS, VERSION_JAVA_17, IS_TABLE, check_class),
    RULE("MethodParameters", PLACE_METHOD, VERSION_JAVA_1, 0, check_parameters),
    RULE("Synthetic", DECLARATIONS, VERSION_JAVA_1, MAY_REPEAT, check_nothing),
    RULE("Deprecated", DECLARATIONS, VERSION_JAVA_1, MAY_REPEAT, check_nothing),
    RULE("SourceDebugExtension", PLACE_CLASS, VERSION_JAVA_1, 0, skip_all),
    RULE("AnnotationDefault", PLACE_METHOD, VERSION_JAVA_5, 0, skip_all),
    RULE("RuntimeVisibleAnnotations", ANNOTATED, VERSION_JAVA_5, 0, skip_all),
    RULE("RuntimeInvisibleAnnotations", ANNOTATED, VERSION_JAVA_5, 0, skip_all),
    RULE("RuntimeVisibleParameterAnnotations", PLACE_METHOD, VERSION_JAVA_5, 0, skip_all),
    RULE("RuntimeInvisibleParameterAnnotations", PLACE_METHOD, VERSION_JAVA_5, 0, skip_all),
    RULE("RuntimeVisibleTypeAnnotations", ANNOTATED, VERSION_JAVA_5, 0, skip_all),
    RULE("RuntimeInvisibleTypeAnnotations", ANNOTATED, VERSION_JAVA_5, 0, skip_all),
};

static Text name_of(const Rule *rule) {
    return (Text){(const uint8_t *)rule->name, rule->name_length};
}

static const Rule *find_rule(Text name) {
    for (const Rule *rule = rules; rule != rules + sizeof rules / sizeof *rules; rule++) {
        if (text_equal(name_of(rule), name))
            return rule;
    }
    return NULL;
}

_Static_assert(sizeof rules / sizeof *rules < 32, "TextFacts.rule has five bits");

static const Rule *rule_named(const Parser *parser, uint16_t name) {
    TextFacts *facts = parser_facts(parser, name, &(TextFacts){0});
    if (facts->rule != 0)
        return &rules[facts->rule - 1];
    const Rule *rule = find_rule(classfile_utf8(parser->file, name));
    if (rule != NULL)
        facts->rule = (uint8_t)(rule - rules + 1);
    return rule;
}

bool attributes_postdates(const ClassFile *file, Text name) {
    const Rule *rule = file->major_version < VERSION_JAVA_17 ? find_rule(name) : NULL;
    return rule != NULL && rule->since > file->major_version;
}

bool attributes_parse(Parser *parser, AttributePlace place) {
    const uint8_t *count = parser_take(parser, 2);
    if (count == NULL)
        return false;
    const uint8_t *outer_end = parser->end;
    uint32_t seen = 0;
    for (uint32_t remaining = classfile_u2(count); remaining > 0; remaining--) {
        const uint8_t *header = parser_take(parser, 6);
        if (header == NULL || !parser_expect(parser, classfile_u2(header), CONSTANT_UTF8) ||
            parser_take(parser, classfile_u4(header + 2)) == NULL)
            return false;
        const Rule *rule = rule_named(parser, classfile_u2(header));
        if (rule == NULL || !(rule->places & place) || rule->since > parser->file->major_version)
            continue;
        uint32_t bit = 1U << (rule - rules);
        if ((seen & bit) && !(rule->flags & MAY_REPEAT))
            return parser_fail_at(parser, "Repeated attribute", name_of(rule));
        seen |= bit;
        parser->end = parser->at;
        parser->at = header + 6;
        if (!((rule->flags & IS_TABLE) ? read_table(parser, rule->check) : rule->check(parser)))
            return false;
        if (parser->at != parser->end)
            return parser_fail_at(parser, "Wrong length of attribute", name_of(rule));
        parser->end = outer_end;
    }
    return true;
}
