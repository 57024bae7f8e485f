/* What the parts of the format check share. Each check returns false with an action pending. */
#pragma once

#include "vm/front/classfile/classfile.h"

/* What is already known of a Utf8 constant. One may be named hundreds of times. */
typedef struct {
    bool is_field_name : 1;
    bool is_method_name : 1;
    bool is_field_descriptor : 1;
    uint8_t rule : 5; /* As an attribute's name: 0 if unknown, or its rule's number plus one. */
    uint8_t slots;    /* As a method's descriptor: 0 if unknown, or its parameters' slots plus one. */
} TextFacts;

typedef struct {
    ClassFile *file;
    TextFacts *facts; /* By constant, or NULL if memory is short. */
    Text name;
    /* The bytes that remain of the file, or of the attribute being read. */
    const uint8_t *at;
    const uint8_t *end;
    /* The entries that dynamic constants expect in BootstrapMethods. */
    uint32_t bootstraps_needed;
    /* The member being read, the slots that its arguments take, and its Code's limits. */
    Member member;
    uint16_t argument_slots;
    uint16_t max_locals;
    uint32_t code_length;
} Parser;

typedef enum {
    PLACE_CLASS = 1,
    PLACE_FIELD = 2,
    PLACE_METHOD = 4,
    PLACE_CODE = 8,
    PLACE_COMPONENT = 16,
} AttributePlace;

/* Each throws a ClassFormatError. The second quotes a name or a descriptor after the problem. */
bool parser_fail(const Parser *parser, const char *problem);
bool parser_fail_at(const Parser *parser, const char *problem, Text subject);
bool parser_fail_index(const Parser *parser, uint16_t index);
const uint8_t *parser_fail_truncated(const Parser *parser); /* Returns NULL. */

/* Steps over `size` bytes and returns where they began, or NULL if fewer remain. */
inline const uint8_t *parser_take(Parser *parser, uint32_t size) {
    const uint8_t *start = parser->at;
    if (size > (size_t)(parser->end - start))
        return parser_fail_truncated(parser);
    parser->at += size;
    return start;
}

/* Checks that an index names a constant of the kind. */
inline bool parser_expect(const Parser *parser, uint16_t index, ConstantTag tag) {
    return classfile_tag(parser->file, index) == tag || parser_fail_index(parser, index);
}

/* Those of any index. Where none are kept, `spare` stands in for them. */
ALWAYS_INLINE TextFacts *parser_facts(const Parser *parser, uint16_t index, TextFacts *spare) {
    return TAKES_SHORTCUTS && parser->facts != NULL && index < parser->file->constant_count
               ? &parser->facts[index]
               : spare;
}

/* Checks the name and the descriptor of a field, or of something that is written like one. */
bool parser_check_field(const Parser *parser, uint16_t name, uint16_t descriptor);

/* The same for a method. Gives the slots that its declared parameters take. */
bool parser_check_method(const Parser *parser, uint16_t name, uint16_t descriptor, uint32_t *slots);

/* Reads and checks the constant pool, which follows its count, and fills the index. */
bool constants_parse(Parser *parser, void *index);

/* Reads and checks a table of attributes, from its count on. */
bool attributes_parse(Parser *parser, AttributePlace place);

/* Whether the attribute was introduced after the file's version, and so means nothing in it. */
bool attributes_postdates(const ClassFile *file, Text name);
