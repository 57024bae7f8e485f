/* Checks the outline of a class file (JVMS 4.1): its header, its supertypes and its members. */
#include "vm/front/classfile/modifiers.h"
#include "vm/front/classfile/parser.h"
#include "vm/front/services.h"

#define CLASS_FILE_MAGIC 0xCAFEBABEU

enum {
    HEADER_SIZE = 10,
    CONSTANT_COUNT_OFFSET = 8,
    PREVIEW_MINOR_VERSION = 0xFFFF,
    /* A major version less this is the number of its Java release. */
    RELEASE_BIAS = 44,
    MAX_ARGUMENT_SLOTS = 255,
};

size_t classfile_index_size(Text bytes) {
    size_t count = bytes.length >= HEADER_SIZE ? classfile_u2(bytes.bytes + CONSTANT_COUNT_OFFSET) : 0;
    /* A count that the file is too short for is refused before the index fills. */
    if (count > bytes.length)
        count = bytes.length;
    return count * (classfile_has_wide_index(bytes.length) ? sizeof(uint32_t) : sizeof(uint16_t));
}

static bool check_version(const Parser *parser, int major, int minor) {
    if (major > VERSION_NEWEST)
        return front_throw(KNOWN_CLASS_VERSION,
                           "%t was compiled for Java %d (class file version %d.%d), which is newer than this "
                           "runtime; compile it with --release %d or lower",
                           parser->name, major - RELEASE_BIAS, major, minor, VERSION_NEWEST - RELEASE_BIAS);
    if (major >= VERSION_JAVA_12 && minor == PREVIEW_MINOR_VERSION)
        return front_throw(KNOWN_CLASS_VERSION,
                           "%t uses preview features of Java %d; compile it without --enable-preview",
                           parser->name, major - RELEASE_BIAS);
    if (major < VERSION_JAVA_1 || (major >= VERSION_JAVA_12 && minor != 0))
        return front_throw(KNOWN_CLASS_VERSION, "%t has the invalid class file version %d.%d", parser->name,
                           major, minor);
    return true;
}

/* The names and descriptors met so far in one table, hashed so that a large class stays quick. */
typedef struct {
    struct {
        uint16_t name;
        uint16_t descriptor;
    } * entries;

    uint32_t capacity;
} Signatures;

static bool same_text(const ClassFile *file, uint16_t left, uint16_t right) {
    return text_equal(classfile_utf8(file, left), classfile_utf8(file, right));
}

static bool add_signature(const Parser *parser, Signatures *seen) {
    const ClassFile *file = parser->file;
    const Member *member = &parser->member;
    Text name = classfile_utf8(file, member->name);
    uint32_t slot = (text_hash(name) + classfile_utf8(file, member->descriptor).length) % seen->capacity;
    for (; seen->entries[slot].name != 0; slot = slot + 1 == seen->capacity ? 0 : slot + 1) {
        if (same_text(file, seen->entries[slot].name, member->name) &&
            same_text(file, seen->entries[slot].descriptor, member->descriptor))
            return parser_fail_at(parser, "Duplicate declaration of", name);
    }
    seen->entries[slot].name = member->name;
    seen->entries[slot].descriptor = member->descriptor;
    return true;
}

/* Reads a table whose entries must differ. `read_entry` leaves each one's identity in parser->member. */
static const uint8_t *read_declarations(Parser *parser, bool (*read_entry)(Parser *parser)) {
    const uint8_t *table = parser_take(parser, 2);
    if (table == NULL)
        return NULL;
    uint32_t count = classfile_u2(table);
    if (count == 0)
        return table;
    if (2 * count > (size_t)(parser->end - parser->at))
        return parser_take(parser, 2 * count);
    size_t mark = scratch_mark();
    Signatures seen = {.capacity = count + count / 2 + 1};
    seen.entries = scratch_allocate(seen.capacity * sizeof *seen.entries);
    bool is_valid = seen.entries != NULL;
    for (; is_valid && count > 0; count--)
        is_valid = read_entry(parser) && add_signature(parser, &seen);
    scratch_release(mark);
    return is_valid ? table : NULL;
}

static bool expect_plain_class(const Parser *parser, uint16_t constant) {
    if (!parser_expect(parser, constant, CONSTANT_CLASS))
        return false;
    Text name = classfile_indirect_utf8(parser->file, constant);
    return name.bytes[0] != '[' || parser_fail_at(parser, "Illegal use of array type", name);
}

static bool read_interface(Parser *parser) {
    const uint8_t *at = parser_take(parser, 2);
    if (at == NULL || !expect_plain_class(parser, classfile_u2(at)))
        return false;
    parser->member.name = classfile_u2(classfile_constant(parser->file, classfile_u2(at)));
    parser->member.descriptor = parser->member.name;
    return true;
}

static bool read_member_header(Parser *parser) {
    const uint8_t *at = parser_take(parser, 6);
    if (at == NULL)
        return false;
    parser->member = (Member){classfile_u2(at), classfile_u2(at + 2), classfile_u2(at + 4), at + 6};
    return true;
}

static bool fail_member(const Parser *parser, const char *problem) {
    return parser_fail_at(parser, problem, classfile_utf8(parser->file, parser->member.name));
}

static bool read_field(Parser *parser) {
    const Member *field = &parser->member;
    if (!read_member_header(parser) || !parser_check_field(parser, field->name, field->descriptor))
        return false;
    if (!modifiers_fit_field(parser->file, field->access))
        return fail_member(parser, "Illegal modifiers of field");
    return attributes_parse(parser, PLACE_FIELD);
}

static bool read_method(Parser *parser) {
    const ClassFile *file = parser->file;
    const Member *method = &parser->member;
    uint32_t slots;
    if (!read_member_header(parser) || !parser_check_method(parser, method->name, method->descriptor, &slots))
        return false;
    Text name = classfile_utf8(file, method->name);
    if (text_equal(name, TEXT("<clinit>"))
            ? file->major_version >= VERSION_JAVA_7 && !(method->access & ACCESS_STATIC)
            : !modifiers_fit_method(file, method->access, name.bytes[0] == '<'))
        return fail_member(parser, "Illegal modifiers of method");
    uint16_t access = classfile_method_access(file, method);
    slots += !(access & ACCESS_STATIC);
    if (slots > MAX_ARGUMENT_SLOTS)
        return fail_member(parser, "Too many arguments of method");
    parser->argument_slots = (uint16_t)slots;
    parser->code_length = 0;
    if (!attributes_parse(parser, PLACE_METHOD))
        return false;
    if (access & (ACCESS_NATIVE | ACCESS_ABSTRACT))
        return parser->code_length == 0 || fail_member(parser, "Code in native or abstract method");
    return parser->code_length > 0 || fail_member(parser, "No code in method");
}

static bool read_identity(Parser *parser) {
    ClassFile *file = parser->file;
    const uint8_t *at = parser_take(parser, 6);
    if (at == NULL)
        return false;
    file->access = modifiers_of_class(file, classfile_u2(at));
    file->this_class = classfile_u2(at + 2);
    file->super_class = classfile_u2(at + 4);
    if (file->access & ACCESS_MODULE)
        return front_throw(KNOWN_NO_CLASS_DEFINITION, "%t is a module, not a class", parser->name);
    if (!modifiers_fit_class(file, file->access))
        return parser_fail(parser, "Illegal class modifiers");
    if (!expect_plain_class(parser, file->this_class))
        return false;
    Text object = TEXT("java/lang/Object");
    if (file->super_class == 0 && text_equal(classfile_indirect_utf8(file, file->this_class), object))
        return true;
    if (!expect_plain_class(parser, file->super_class))
        return false;
    Text super = classfile_indirect_utf8(file, file->super_class);
    return !(file->access & ACCESS_INTERFACE) || text_equal(super, object) ||
           parser_fail_at(parser, "Interface with superclass", super);
}

static Text class_attribute(const ClassFile *file, Text name) {
    return classfile_attribute(file, file->attributes, name);
}

/* The rules that relate one of the class's attributes to something else. */
static bool check_consistency(const Parser *parser) {
    const ClassFile *file = parser->file;
    if (parser->bootstraps_needed > 0) {
        Text table = class_attribute(file, TEXT("BootstrapMethods"));
        if (table.bytes == NULL || classfile_u2(table.bytes) < parser->bootstraps_needed)
            return parser_fail(parser, "Missing bootstrap method");
    }
    if (class_attribute(file, TEXT("NestHost")).bytes != NULL &&
        class_attribute(file, TEXT("NestMembers")).bytes != NULL)
        return parser_fail(parser, "Both NestHost and NestMembers");
    if ((file->access & ACCESS_FINAL) && class_attribute(file, TEXT("PermittedSubclasses")).bytes != NULL)
        return parser_fail(parser, "PermittedSubclasses of a final class");
    return parser->at == parser->end || parser_fail(parser, "Extra bytes at the end");
}

static bool read_contents(Parser *parser, void *index) {
    ClassFile *file = parser->file;
    if (!constants_parse(parser, index) || !read_identity(parser))
        return false;
    file->interfaces = read_declarations(parser, read_interface);
    file->fields = file->interfaces != NULL ? read_declarations(parser, read_field) : NULL;
    file->methods = file->fields != NULL ? read_declarations(parser, read_method) : NULL;
    file->attributes = parser->at;
    return file->methods != NULL && attributes_parse(parser, PLACE_CLASS) && check_consistency(parser);
}

bool classfile_parse(ClassFile *file, Text bytes, void *index, Text name) {
    *file = (ClassFile){.bytes = bytes.bytes, .size = bytes.length, .index = index};
    Parser parser = {.file = file, .name = name, .at = bytes.bytes, .end = bytes.bytes + bytes.length};
    const uint8_t *header = parser_take(&parser, HEADER_SIZE);
    if (header == NULL)
        return false;
    if (classfile_u4(header) != CLASS_FILE_MAGIC)
        return parser_fail(&parser, "Incompatible magic value");
    file->major_version = classfile_u2(header + 6);
    file->constant_count = classfile_u2(header + CONSTANT_COUNT_OFFSET);
    if (!check_version(&parser, file->major_version, classfile_u2(header + 4)))
        return false;
    if (!TAKES_SHORTCUTS)
        return read_contents(&parser, index);
    size_t mark = scratch_mark();
    parser.facts = scratch_allocate_if_ample(file->constant_count * sizeof(TextFacts));
    bool is_valid = read_contents(&parser, index);
    scratch_release(mark);
    return is_valid;
}
