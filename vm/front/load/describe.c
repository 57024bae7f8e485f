/* The format check leaves annotations alone, so nothing here trusts an attribute's bytes. */
#include "vm/front/load/describe.h"

#include "vm/front/load/access.h"
#include "vm/front/load/loader.h"

enum { DEEPEST_VALUE = 16, LONGEST_DETAIL = 1 << 20, INNER_CLASS_SIZE = 8 };

typedef struct {
    const ClassFile *file;
    Text rest; /* Of the attribute. */
    uint8_t *to;
    uint32_t length;
    bool is_malformed;
} Copier;

static void put(Copier *copier, const uint8_t *bytes, uint32_t size) {
    copier->is_malformed |= copier->length + size > LONGEST_DETAIL;
    if (copier->is_malformed)
        return;
    if (copier->to != NULL)
        memcpy(copier->to + copier->length, bytes, size);
    copier->length += size;
}

static uint32_t put_count(Copier *copier, uint32_t count) {
    put(copier, (uint8_t[]){(uint8_t)(count >> 8), (uint8_t)count}, 2);
    return count;
}

static void put_text(Copier *copier, Text text) {
    put(copier, text.bytes, put_count(copier, text.length));
}

/* Reads a number of one, two or four bytes. Past the end all are 0. */
static uint32_t take(Copier *copier, uint32_t size) {
    uint32_t value = 0;
    copier->is_malformed |= copier->rest.length < size;
    for (; !copier->is_malformed && size > 0; size--, copier->rest.length--)
        value = value << 8 | *copier->rest.bytes++;
    return value;
}

static uint32_t copy_count(Copier *copier) {
    return put_count(copier, take(copier, 2));
}

/* Writes the value of a text, a class or a number. */
static void put_constant(Copier *copier, uint32_t index, ConstantTag tag) {
    const ClassFile *file = copier->file;
    if (classfile_tag(file, (uint16_t)index) != tag)
        copier->is_malformed = true;
    else if (tag == CONSTANT_UTF8)
        put_text(copier, classfile_utf8(file, (uint16_t)index));
    else if (tag == CONSTANT_CLASS)
        put_text(copier, classfile_indirect_utf8(file, (uint16_t)index));
    else
        put(copier, classfile_constant(file, (uint16_t)index), tag >= CONSTANT_LONG ? 8 : 4);
}

static void copy_constant(Copier *copier, ConstantTag tag) {
    put_constant(copier, take(copier, 2), tag);
}

static void put_optional_text(Copier *copier, uint32_t index) {
    if (index == 0)
        put_count(copier, 0);
    else
        put_constant(copier, index, CONSTANT_UTF8);
}

static uint8_t copy_tag(Copier *copier) {
    uint8_t tag = (uint8_t)take(copier, 1);
    put(copier, &tag, 1);
    return tag;
}

static ConstantTag tag_of_constant(uint8_t tag) {
    return tag >= 'a'   ? CONSTANT_UTF8
           : tag == 'F' ? CONSTANT_FLOAT
           : tag == 'J' ? CONSTANT_LONG
           : tag == 'D' ? CONSTANT_DOUBLE
                        : CONSTANT_INTEGER;
}

/* Annotations and arrays nest, so each that is open has its tag and the number of its values still to come.
 */
static void copy_value(Copier *copier, uint8_t tag) {
    uint8_t open[DEEPEST_VALUE];
    uint16_t left[DEEPEST_VALUE];
    for (uint32_t depth = 0;; tag = copy_tag(copier)) {
        bool nests = tag == '@' || tag == '[';
        copier->is_malformed |= nests ? depth == DEEPEST_VALUE : memchr("BCISZFJDsce", tag, 11) == NULL;
        if (copier->is_malformed)
            return;
        if (tag == '@' || tag == 'e')
            copy_constant(copier, CONSTANT_UTF8);
        if (nests) {
            open[depth] = tag;
            left[depth++] = (uint16_t)copy_count(copier);
        } else {
            copy_constant(copier, tag_of_constant(tag));
        }
        while (depth > 0 && left[depth - 1] == 0)
            depth--;
        if (depth == 0)
            return;
        left[depth - 1]--;
        if (open[depth - 1] == '@')
            copy_constant(copier, CONSTANT_UTF8);
    }
}

static void copy_annotations(Copier *copier) {
    for (uint32_t left = copy_count(copier); left > 0 && !copier->is_malformed; left--)
        copy_value(copier, '@');
}

static void copy_member_classes(Copier *copier, Text outer_name) {
    uint32_t count = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t at = 2; at + INNER_CLASS_SIZE <= copier->rest.length; at += INNER_CLASS_SIZE) {
            const uint8_t *entry = copier->rest.bytes + at;
            uint16_t outer = classfile_u2(entry + 2);
            if (classfile_tag(copier->file, outer) != CONSTANT_CLASS ||
                !text_equal(classfile_indirect_utf8(copier->file, outer), outer_name))
                continue;
            if (pass == 0)
                count++;
            else
                put_constant(copier, classfile_u2(entry), CONSTANT_CLASS);
        }
        if (pass == 0 && count > 0)
            put_count(copier, count);
    }
}

static void copy_enclosing_method(Copier *copier) {
    copy_constant(copier, CONSTANT_CLASS);
    uint16_t method = (uint16_t)take(copier, 2);
    bool has_method = classfile_tag(copier->file, method) == CONSTANT_NAME_AND_TYPE;
    for (uint32_t at = 0; at < 4; at += 2)
        put_optional_text(copier,
                          has_method ? classfile_u2(classfile_constant(copier->file, method) + at) : 0);
}

/* Steps over a table of attributes, and returns the body of the one with the name, or `absent`. */
static Text take_attributes(Copier *copier, Text name, Text absent) {
    for (uint32_t left = take(copier, 2); left > 0; left--) {
        uint16_t index = (uint16_t)take(copier, 2);
        uint32_t length = take(copier, 4);
        copier->is_malformed |=
            length > copier->rest.length || classfile_tag(copier->file, index) != CONSTANT_UTF8;
        if (copier->is_malformed)
            break;
        if (text_equal(classfile_utf8(copier->file, index), name))
            absent = text_slice(copier->rest, 0, length);
        copier->rest = text_slice(copier->rest, length, copier->rest.length);
    }
    return absent;
}

static void copy_components(Copier *copier, bool annotations) {
    for (uint32_t left = copy_count(copier); left > 0 && !copier->is_malformed; left--) {
        for (int i = 0; i < 2; i++) {
            uint32_t name_or_descriptor = take(copier, 2);
            if (!annotations)
                put_constant(copier, name_or_descriptor, CONSTANT_UTF8);
        }
        Text body = take_attributes(
            copier, annotations ? TEXT("RuntimeVisibleAnnotations") : TEXT("Signature"), TEXT("\0\0"));
        Text rest = copier->rest;
        copier->rest = body;
        if (annotations)
            copy_annotations(copier);
        else
            put_optional_text(copier, take(copier, 2));
        copier->rest = rest;
    }
}

static void copy_attribute(Copier *copier, const Class *class, int32_t member, DetailKind kind) {
    if (kind == DETAIL_MEMBER_CLASSES) {
        copy_member_classes(copier, class_name(class));
    } else if (kind <= DETAIL_EXCEPTIONS) {
        for (uint32_t left = copy_count(copier); left > 0; left--)
            copy_constant(copier, CONSTANT_CLASS);
    } else if (kind == DETAIL_ENCLOSING_METHOD) {
        copy_enclosing_method(copier);
    } else if (kind == DETAIL_SIGNATURE) {
        copy_constant(copier, CONSTANT_UTF8);
    } else if (kind == DETAIL_ANNOTATIONS) {
        copy_annotations(copier);
    } else if (kind == DETAIL_DEFAULT) {
        copy_value(copier, copy_tag(copier));
    } else if (member == MEMBER_CLASS_ITSELF) {
        copy_components(copier, kind == DETAIL_PART_ANNOTATIONS);
    } else {
        for (uint32_t left = put_count(copier, take(copier, 1)); left > 0; left--) {
            if (kind == DETAIL_PARAMETERS) {
                put_optional_text(copier, take(copier, 2));
                copy_count(copier);
            } else {
                copy_annotations(copier);
            }
        }
    }
}

static Text find_attribute(const Class *class, int32_t member, DetailKind kind) {
    static const char *const names[DETAIL_PROXY] = {
        [DETAIL_NEST_MEMBERS] = "NestMembers",
        [DETAIL_PERMITTED] = "PermittedSubclasses",
        [DETAIL_MEMBER_CLASSES] = "InnerClasses",
        [DETAIL_EXCEPTIONS] = "Exceptions",
        [DETAIL_ENCLOSING_METHOD] = "EnclosingMethod",
        [DETAIL_SIGNATURE] = "Signature",
        [DETAIL_PARAMETERS] = "MethodParameters",
        [DETAIL_COMPONENTS] = "Record",
        [DETAIL_ANNOTATIONS] = "RuntimeVisibleAnnotations",
        [DETAIL_PART_ANNOTATIONS] = "RuntimeVisibleParameterAnnotations",
        [DETAIL_DEFAULT] = "AnnotationDefault",
    };
    const ClassFile *file = &class_loaded(class)->file;
    Member found = {.attributes = file->attributes};
    bool is_field = member >= class->method_count;
    const uint8_t *at = (is_field ? file->fields : file->methods) + 2;
    for (int32_t i = is_field ? class->method_count : 0; i <= member; i++)
        at = classfile_member(at, &found);
    bool of_components = kind == DETAIL_PART_ANNOTATIONS && member == MEMBER_CLASS_ITSELF;
    const char *name = names[of_components ? DETAIL_COMPONENTS : kind];
    return classfile_attribute(file, found.attributes, (Text){(const uint8_t *)name, (uint32_t)strlen(name)});
}

int32_t describe_detail(const Class *class, int32_t member, DetailKind kind, uint8_t *to) {
    if (class->kind != 'L')
        return 0;
    Copier copier = {.file = &class_loaded(class)->file};
    copier.to = to;
    if (kind == DETAIL_NEST_HOST) {
        const Class *host = access_nest_host(class_identity(class));
        if (host == NULL)
            return -1;
        if (host != class)
            put_text(&copier, class_name(host));
    } else if ((copier.rest = find_attribute(class, member, kind)).bytes != NULL) {
        copy_attribute(&copier, class, member, kind);
    }
    return copier.is_malformed ? 1 : (int32_t)copier.length;
}
