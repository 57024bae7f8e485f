/* A method's register code, decoded once for the analyses that go over it many times. */
#pragma once

#include "linker/link/operands.h"

/* Instructions go by their index. */
typedef struct {
    uint32_t start, end, target;
    ClassItem *type; /* NULL for any. */
} Catch;

typedef struct {
    Instruction instruction;
    /* The first and the last instruction that jumps or throws here. With none, the first is the greater. */
    uint32_t first_source, last_source;
    uint32_t argument_count; /* The slots that its `a` operand passes. */
    Item *operand;           /* What it names, which may be an instance field. */
} Line;

typedef struct Listing {
    Line *lines;
    uint32_t count;
    Catch *catches;
    uint32_t catch_count;
    uint32_t exception_slot;
    uint32_t slot_count, parameter_count;
    uint32_t overwritten; /* A bit for each of the first slots that some instruction writes. */
} Listing;

/* The method must have register code, which must not change afterwards. */
const Listing *listing_of(Link *link, MethodItem *method);

/* Of the instruction at the offset, or `count` at the end. */
uint32_t listing_index(const Listing *listing, uint32_t offset);

static inline uint32_t listing_jump(const Listing *listing, const Line *line, uint32_t which) {
    return listing_index(listing, instruction_jump_target(&line->instruction, which));
}

static inline bool listing_may_catch(const Listing *listing, const Catch *catch, uint32_t index) {
    return index >= catch->start && index < catch->end &&
           instruction_info[listing->lines[index].instruction.opcode].traits & THROWS;
}

static inline bool line_is_target(const Line *line) {
    return line->first_source <= line->last_source;
}

#define LINE_OPERAND(line, name) instruction_operand(&(line)->instruction, OPERAND_INDEX(name))

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared.
#define EACH_LINE(each, listing) \
    for (const Line *each = (listing)->lines; each < (listing)->lines + (listing)->count; each++)
#define EACH_CATCH(each, listing) \
    for (const Catch *each = (listing)->catches; each < (listing)->catches + (listing)->catch_count; each++)

// NOLINTEND(bugprone-macro-parentheses)

/* With the receiver. */
static inline uint32_t method_item_argument_slots(const MethodItem *method) {
    return descriptor_argument_slots(method_descriptor(method->method)) +
           !(method->method->access & ACCESS_STATIC);
}

/* Whether all code that can use the class is known. Open firmware may run any of its library. */
static inline bool class_item_is_followed(const Link *link, const ClassItem *class) {
    return link->request.is_closed || !class_item_is_library(class);
}

static inline bool method_item_is_followed(const Link *link, const MethodItem *method) {
    return method->runs && method_item_code(method) != NULL && class_item_is_followed(link, method->owner);
}

static inline Text field_item_type(const FieldItem *field) {
    return class_symbol(field->owner->class, field->field->descriptor);
}
