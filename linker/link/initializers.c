#include "linker/link/initializers.h"

#include "linker/link/patterns.h"
#include "linker/link/places.h"
#include "linker/link/source.h"
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/resolve/resolve.h"
#include "vm/front/services.h"
#include "vm/model/archive/archive.h"

/* The most elements that an initializer's 64 KiB of bytecode could fill, with room to spare. */
enum { MAX_TABLE_LENGTH = 1 << 16 };

typedef struct {
    const Method *method;
    const ClassFile *file;
    Bytecode code;
    uint32_t at;
} Reader;

typedef struct {
    uint64_t bits;
    Item *string;
} Constant;

static uint8_t peek(const Reader *reader) {
    return reader->at < reader->code.length ? reader->code.bytes[reader->at] : BYTECODE_NOP;
}

/* Steps over the next instruction, and returns its operand if that is one or two bytes. */
static uint16_t take(Reader *reader) {
    const uint8_t *at = reader->code.bytes + reader->at;
    uint32_t length = bytecode_length(reader->code.bytes, reader->at);
    reader->at += length;
    return length == 2 ? at[1] : length == 3 ? classfile_u2(at + 1) : 0;
}

static bool read_constant(Link *link, Reader *reader, Constant *constant) {
    /* From aconst_null to dconst_1. */
    static const uint64_t implied[] = {
        0, UINT32_MAX, 0, 1, 2, 3, 4, 5, 0, 1, 0, 0x3F800000, 0x40000000, 0, 0x3FF0000000000000};
    uint8_t bytecode = peek(reader);
    if (bytecode < BYTECODE_ACONST_NULL || bytecode > BYTECODE_LDC2_W) {
        return false;
    }
    uint16_t operand = take(reader);
    *constant = (Constant){0};
    if (bytecode >= BYTECODE_LDC) {
        return item_read_constant(link, reader->file, operand, &constant->bits, &constant->string);
    }
    constant->bits = bytecode == BYTECODE_BIPUSH   ? (uint32_t)(int8_t)operand
                     : bytecode == BYTECODE_SIPUSH ? (uint32_t)(int16_t)operand
                                                   : implied[bytecode - BYTECODE_ACONST_NULL];
    return true;
}

static bool resolve_next(Reader *reader, Binding *binding) {
    uint8_t bytecode = peek(reader);
    bool resolved = resolve_instruction(reader->method, bytecode, take(reader), binding);
    front_clear();
    return resolved;
}

static TableItem *read_allocation(Link *link, Reader *reader) {
    Constant length;
    Binding binding;
    if (!read_constant(link, reader, &length) || length.bits > MAX_TABLE_LENGTH ||
        (peek(reader) != BYTECODE_NEWARRAY && peek(reader) != BYTECODE_ANEWARRAY) ||
        !resolve_next(reader, &binding)) {
        return NULL;
    }
    const Class *class = binding.target;
    bool suits = class_is_primitive(class->element) || class->element == known_classes[KNOWN_STRING];
    return suits ? table_item(link, class_item(link, class), (uint32_t)length.bits) : NULL;
}

static bool read_element(Link *link, Reader *reader, TableItem *table) {
    Constant index;
    Constant value;
    if (!read_constant(link, reader, &index) || !read_constant(link, reader, &value) ||
        index.bits >= table->length || peek(reader) < BYTECODE_IASTORE || peek(reader) > BYTECODE_SASTORE) {
        return false;
    }
    take(reader);
    const Class *class = table->class->class;
    if (table->objects != NULL) {
        table->objects[index.bits] = value.string;
        return true;
    }
    value.bits &= class->element->kind == 'Z' ? 1 : UINT64_MAX;
    memcpy(table->bytes + index.bits * class->size, &value.bits, class->size);
    return true;
}

/* Push a length, make the array, and any number of times: dup, push an index, push a value, store. */
static bool read_table(Link *link, Reader *reader, InitialValue *value) {
    TableItem *table = read_allocation(link, reader);
    while (table != NULL && peek(reader) == BYTECODE_DUP) {
        take(reader);
        table = read_element(link, reader, table) ? table : NULL;
    }
    value->object = (Item *)table;
    return table != NULL;
}

/* The callee if the pattern matches it, and otherwise NULL. */
static const Method *read_call(Reader *reader, uint8_t bytecode, const char *pattern) {
    Binding binding;
    bool is_call = peek(reader) == bytecode && resolve_next(reader, &binding);
    return is_call && pattern_matches_method(pattern, binding.target) ? binding.target : NULL;
}

/* How the library sets Integer.TYPE and its like. */
static bool read_primitive_class(Link *link, Reader *reader, InitialValue *value) {
    Constant letter;
    if (!read_constant(link, reader, &letter) ||
        read_call(reader, BYTECODE_INVOKESTATIC, "java.lang.Class#primitive") == NULL) {
        return false;
    }
    value->object = &class_item(link, loader_primitive((char)letter.bits))->item;
    return true;
}

/* How compilers set $assertionsDisabled. Only a program's launch settings tell the answer. */
static bool read_assertion_switch(Link *link, Reader *reader, InitialValue *value) {
    static const uint8_t negation[] = {BYTECODE_IFNE, 0, 7, BYTECODE_ICONST_1,
                                       BYTECODE_GOTO, 0, 4, BYTECODE_ICONST_0};
    Binding binding;
    if (link->program.application == NULL ||
        (peek(reader) != BYTECODE_LDC && peek(reader) != BYTECODE_LDC_W) || !resolve_next(reader, &binding) ||
        binding.kind != BIND_CLASS ||
        read_call(reader, BYTECODE_INVOKEVIRTUAL, "java.lang.Class#desiredAssertionStatus") == NULL ||
        reader->code.length - reader->at < sizeof negation ||
        memcmp(reader->code.bytes + reader->at, negation, sizeof negation) != 0) {
        return false;
    }
    reader->at += sizeof negation;
    value->bits = !(link->program.flags & LAUNCH_ASSERTIONS);
    return true;
}

/* How the library asks whether the archive has data on locales or zones. */
static bool read_region_switch(Link *link, Reader *reader, InitialValue *value) {
    Constant prefix;
    const Method *method;
    if (link->program.application == NULL || !read_constant(link, reader, &prefix) || prefix.string == NULL ||
        (method = read_call(reader, BYTECODE_INVOKESTATIC, "barebean.internal.Regions#has")) == NULL) {
        return false;
    }
    /* The firmware's own classes were linked for any archive, so they make this call after all. */
    if (place_is_in_base(link, &method_item(link, reader->method)->owner->item)) {
        list_add(&link->skipped_calls, method_item(link, method));
    }
    const Strings *tables = &link->program.region_tables;
    for (size_t i = 0; i < tables->count; i++) {
        value->bits |=
            text_starts_with(text_of_string(tables->items[i]), ((StringItem *)prefix.string)->text);
    }
    return true;
}

static InitialValue *read_assignment(Link *link, const Reader *start) {
    static bool (*const forms[])(Link *, Reader *, InitialValue *) = {
        read_table, read_primitive_class, read_assertion_switch, read_region_switch};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        Reader reader = *start;
        InitialValue value = {.start = (uint8_t *)reader.code.bytes + reader.at};
        Binding binding;
        if (forms[i](link, &reader, &value) && peek(&reader) == BYTECODE_PUTSTATIC &&
            resolve_next(&reader, &binding) && binding.field_owner == reader.method->owner &&
            (binding.field->access & ACCESS_FINAL)) {
            value.field = field_item(link, binding.field_owner, binding.field);
            value.length = reader.at - start->at;
            return memcpy(memory_allocate(sizeof value), &value, sizeof value);
        }
    }
    return NULL;
}

/* Whether the assignment runs exactly once whenever the initializer completes: nothing jumps over or into it.
 */
static bool always_runs(const Bytecode *code, const InitialValue *value) {
    uint32_t start = (uint32_t)(value->start - code->bytes);
    uint32_t end = start + value->length;
    for (uint32_t at = 0; at < code->length; at += bytecode_length(code->bytes, at)) {
        if (at < start && code->bytes[at] == BYTECODE_RETURN) {
            return false;
        }
        for (uint32_t i = 0; i < bytecode_target_count(code->bytes, at); i++) {
            uint32_t target = bytecode_target(code->bytes, at, i);
            if (at < start ? target > start : at >= end && target < end) {
                return false;
            }
        }
    }
    for (uint32_t i = 0; i < code->handler_count; i++) {
        BytecodeHandler handler = classfile_handler(code, i);
        if ((handler.start < end || handler.target < end) &&
            (handler.end > start || handler.target > start)) {
            return false;
        }
    }
    return true;
}

static bool open_reader(const MethodItem *initializer, Reader *reader) {
    Member member = loader_method_member(initializer->method);
    *reader = (Reader){.method = initializer->method, .file = &class_loaded(initializer->owner->class)->file};
    bool opened = loader_is_linked(initializer->owner->class) &&
                  classfile_bytecode(reader->file, &member, &reader->code) && reader->code.origins == NULL;
    front_clear();
    if (opened && initializer->bytecode == NULL) {
        ((MethodItem *)initializer)->bytecode =
            memcpy(memory_allocate(reader->code.length), reader->code.bytes, reader->code.length);
    }
    reader->code.bytes = initializer->bytecode;
    return opened;
}

/* Whether the next instruction runs no other code, and reads no static. */
static bool is_quiet(Reader reader) {
    uint8_t bytecode = peek(&reader);
    if (bytecode == BYTECODE_PUTSTATIC) {
        Binding binding;
        return resolve_next(&reader, &binding) && binding.field_owner == reader.method->owner;
    }
    if (bytecode >= BYTECODE_LDC && bytecode <= BYTECODE_LDC2_W) {
        return classfile_tag(reader.file, take(&reader)) != CONSTANT_DYNAMIC;
    }
    return bytecode != BYTECODE_GETSTATIC && (bytecode < BYTECODE_INVOKEVIRTUAL || bytecode > BYTECODE_NEW);
}

/* Returns whether all is still quiet at the initializer's end, if it is at its start. */
static bool read_values(Link *link, const MethodItem *initializer, bool quiet, List *values) {
    Reader reader;
    if (!open_reader(initializer, &reader)) {
        return false;
    }
    while (reader.at < reader.code.length) {
        InitialValue *value = read_assignment(link, &reader);
        if (value != NULL && always_runs(&reader.code, value)) {
            value->comes_first = quiet;
            list_add(values, value);
            reader.at += value->length;
        } else {
            quiet = quiet && is_quiet(reader);
            take(&reader);
        }
    }
    return quiet;
}

/* Their initializers run first, when the class already counts as being initialized. */
static bool supertypes_are_quiet(Link *link, const ClassItem *class) {
    LIST_EACH(const ClassItem, supertype, &class->supertypes) {
        /* The library's initializers never come back to the application. */
        bool may_return = class_item_is_library(class) || !class_item_is_library(supertype);
        const MethodItem *initializer = class_item_initializer(link, supertype);
        if (supertype != class && may_return && initializer != NULL && initializer->runs &&
            !read_values(link, initializer, true, &(List){0})) {
            return false;
        }
    }
    return true;
}

void initializers_find_values(Link *link, const MethodItem *initializer, List *values) {
    read_values(link, initializer, supertypes_are_quiet(link, initializer->owner), values);
}

bool initializers_is_empty(const MethodItem *initializer) {
    Reader reader;
    if (!open_reader(initializer, &reader)) {
        return false;
    }
    while (reader.at < reader.code.length && peek(&reader) == BYTECODE_NOP) {
        take(&reader);
    }
    return peek(&reader) == BYTECODE_RETURN;
}
