#include "vm/front/lower/writer.h"

#include "vm/model/class.h"

enum { HEADER_SIZE = 10, CONSTANT_COUNT_OFFSET = 8, CODE_HEADER_SIZE = 8 };

/* NULL once the buffer is full. */
static uint8_t *extend(ClassWriter *writer, WriterSection *section, uint32_t size) {
    writer->is_full |= size > section->capacity - section->length;
    if (writer->is_full)
        return NULL;
    section->length += size;
    return section->bytes + section->length - size;
}

static void append(ClassWriter *writer, WriterSection *section, const uint8_t *bytes, uint32_t size) {
    uint8_t *at = extend(writer, section, size);
    if (at != NULL)
        memmove(at, bytes, size);
}

static void append_u1(ClassWriter *writer, WriterSection *section, uint32_t value) {
    uint8_t *at = extend(writer, section, 1);
    if (at != NULL)
        *at = (uint8_t)value;
}

static void set_u2(uint8_t *at, uint32_t value) {
    at[0] = (uint8_t)(value >> 8);
    at[1] = (uint8_t)value;
}

static void append_u2(ClassWriter *writer, WriterSection *section, uint32_t value) {
    uint8_t *at = extend(writer, section, 2);
    if (at != NULL)
        set_u2(at, value);
}

static void put_u2(ClassWriter *writer, uint32_t value) {
    append_u2(writer, &writer->body, value);
}

static void patch_u2(ClassWriter *writer, uint32_t position, uint32_t value) {
    writer->is_too_large |= value > UINT16_MAX;
    if (!writer->is_full)
        set_u2(writer->body.bytes + position, value);
}

enum { WIDE_CONSTANT_SIZE = 9 };

static const uint8_t constant_sizes[] = {
    [CONSTANT_UTF8] = 3,
    [CONSTANT_INTEGER] = 5,
    [CONSTANT_FLOAT] = 5,
    [CONSTANT_LONG] = WIDE_CONSTANT_SIZE,
    [CONSTANT_DOUBLE] = WIDE_CONSTANT_SIZE,
    [CONSTANT_CLASS] = 3,
    [CONSTANT_STRING] = 3,
    [CONSTANT_FIELD] = 5,
    [CONSTANT_METHOD] = 5,
    [CONSTANT_INTERFACE_METHOD] = 5,
    [CONSTANT_NAME_AND_TYPE] = 5,
};

/* Keeps the constant that was just added at `start`, unless the pool has its equal. */
static uint16_t share(ClassWriter *writer, uint32_t start) {
    if (writer->is_full || writer->is_too_large)
        return 0;
    const uint8_t *added = writer->pool.bytes + start;
    uint32_t added_size = writer->pool.length - start;
    uint32_t index = 1;
    /* The search ends at the new constant, if not before. The third byte tells most others from it. */
    const uint8_t *at = writer->pool.bytes + HEADER_SIZE;
    for (uint32_t size;; at += size, index++) {
        size = constant_sizes[*at];
        if (*at == CONSTANT_UTF8)
            size += classfile_u2(at + 1);
        if (at[2] == added[2] && size == added_size && text_same_bytes(at, added, size))
            break;
        index += constant_sizes[*at] == WIDE_CONSTANT_SIZE;
    }
    if (at != added)
        writer->pool.length = start;
    else
        writer->constant_count += constant_sizes[*at] == WIDE_CONSTANT_SIZE ? 2 : 1;
    writer->is_too_large |= writer->constant_count > UINT16_MAX;
    return (uint16_t)index;
}

static uint32_t begin_constant(ClassWriter *writer, ConstantTag tag) {
    uint32_t start = writer->pool.length;
    append_u1(writer, &writer->pool, tag);
    return start;
}

uint16_t writer_joined_text(ClassWriter *writer, const Text *parts, uint32_t count) {
    uint32_t length = 0;
    for (uint32_t i = 0; i < count; i++)
        length += parts[i].length;
    writer->is_too_large |= length > UINT16_MAX;
    uint32_t start = begin_constant(writer, CONSTANT_UTF8);
    append_u2(writer, &writer->pool, length);
    for (uint32_t i = 0; i < count; i++)
        append(writer, &writer->pool, parts[i].bytes, parts[i].length);
    return share(writer, start);
}

uint16_t writer_text(ClassWriter *writer, Text text) {
    return writer_joined_text(writer, &text, 1);
}

uint16_t writer_constant(ClassWriter *writer, ConstantTag tag, const uint8_t *body, uint32_t size) {
    uint32_t start = begin_constant(writer, tag);
    append(writer, &writer->pool, body, size);
    return share(writer, start);
}

uint16_t writer_indirect(ClassWriter *writer, ConstantTag tag, uint16_t text) {
    uint8_t body[2];
    set_u2(body, text);
    return writer_constant(writer, tag, body, sizeof body);
}

uint16_t writer_class(ClassWriter *writer, Text name) {
    return writer_indirect(writer, CONSTANT_CLASS, writer_text(writer, name));
}

uint16_t writer_class_with_dots(ClassWriter *writer, Text binary_name) {
    uint32_t start = begin_constant(writer, CONSTANT_UTF8);
    append_u2(writer, &writer->pool, binary_name.length);
    for (const uint8_t *at = binary_name.bytes; at != binary_name.bytes + binary_name.length; at++)
        append_u1(writer, &writer->pool, *at == '.' ? '/' : *at);
    return writer_indirect(writer, CONSTANT_CLASS, share(writer, start));
}

static uint16_t add_pair(ClassWriter *writer, ConstantTag tag, uint16_t first, uint16_t second) {
    uint8_t body[4];
    set_u2(body, first);
    set_u2(body + 2, second);
    return writer_constant(writer, tag, body, sizeof body);
}

uint16_t writer_reference(ClassWriter *writer, ConstantTag tag, uint16_t owner, Text name,
                          uint16_t descriptor) {
    return add_pair(writer, tag, owner,
                    add_pair(writer, CONSTANT_NAME_AND_TYPE, writer_text(writer, name), descriptor));
}

void writer_next_table(ClassWriter *writer) {
    writer->table = writer->body.length;
    put_u2(writer, 0);
}

static void count_entry(ClassWriter *writer) {
    if (!writer->is_full)
        patch_u2(writer, writer->table, classfile_u2(writer->body.bytes + writer->table) + 1U);
}

void writer_begin(ClassWriter *writer, uint8_t *buffer, uint32_t capacity, Text class_name) {
    static const uint8_t header[HEADER_SIZE] = {0xCA, 0xFE, 0xBA, 0xBE, 0, 0, 0, VERSION_JAVA_8};
    uint32_t body_capacity = capacity / 4;
    *writer = (ClassWriter){.pool = {buffer, 0, capacity - body_capacity},
                            .body = {buffer + capacity - body_capacity, 0, body_capacity},
                            .class_name = class_name,
                            .constant_count = 1};
    append(writer, &writer->pool, header, sizeof header);
    put_u2(writer, ACCESS_FINAL | ACCESS_SUPER | ACCESS_SYNTHETIC);
    put_u2(writer, writer_class(writer, class_name));
    put_u2(writer, writer_class(writer, TEXT("java/lang/Object")));
    writer_next_table(writer);
}

void writer_extend(ClassWriter *writer, uint16_t access, Text superclass) {
    patch_u2(writer, 0, ACCESS_FINAL | ACCESS_SUPER | ACCESS_SYNTHETIC | access);
    patch_u2(writer, 4, writer_class(writer, superclass));
}

Text writer_finish(ClassWriter *writer) {
    writer_next_table(writer);
    if (writer->is_full)
        return (Text){NULL, 0};
    set_u2(writer->pool.bytes + CONSTANT_COUNT_OFFSET, writer->constant_count);
    memmove(writer->pool.bytes + writer->pool.length, writer->body.bytes, writer->body.length);
    return (Text){writer->pool.bytes, writer->pool.length + writer->body.length};
}

void writer_add_interface(ClassWriter *writer, Text name) {
    uint16_t class = writer_class(writer, name);
    for (uint32_t at = writer->table + 2; at < writer->body.length; at += 2) {
        if (classfile_u2(writer->body.bytes + at) == class)
            return;
    }
    put_u2(writer, class);
    count_entry(writer);
}

static void begin_member(ClassWriter *writer, uint16_t access, Text name, uint16_t descriptor,
                         uint32_t attributes) {
    count_entry(writer);
    put_u2(writer, access);
    put_u2(writer, writer_text(writer, name));
    put_u2(writer, descriptor);
    put_u2(writer, attributes);
}

void writer_add_field(ClassWriter *writer, uint16_t access, Text name, Text descriptor) {
    begin_member(writer, access, name, writer_text(writer, descriptor), 0);
}

/* A four-byte length whose lower half is patched later. */
static void put_length(ClassWriter *writer) {
    put_u2(writer, 0);
    put_u2(writer, 0);
}

void writer_begin_method(ClassWriter *writer, uint16_t access, Text name, uint16_t descriptor,
                         uint32_t max_stack, uint32_t max_locals) {
    begin_member(writer, access, name, descriptor, 1);
    put_u2(writer, writer_text(writer, TEXT("Code")));
    put_length(writer);
    put_u2(writer, max_stack);
    put_u2(writer, max_locals);
    put_length(writer);
    writer->code = writer->body.length;
}

void writer_end_method(ClassWriter *writer) {
    uint32_t attribute = writer->code - CODE_HEADER_SIZE;
    patch_u2(writer, writer->code - 2, writer->body.length - writer->code);
    put_u2(writer, 0); /* No handlers. */
    put_u2(writer, 0); /* No attributes. */
    patch_u2(writer, attribute - 2, writer->body.length - attribute);
}

void writer_put(ClassWriter *writer, uint32_t byte) {
    append_u1(writer, &writer->body, byte);
}

void writer_put_with(ClassWriter *writer, Mnemonic opcode, uint32_t operand) {
    writer_put(writer, opcode);
    put_u2(writer, operand);
}

/* Until the label is placed, each jump's operand is the distance back to the previous one, or 0. */
void writer_jump(ClassWriter *writer, Mnemonic opcode, Label *label) {
    uint32_t jump = writer->body.length;
    uint32_t distance = *label == 0 ? 0 : jump - *label;
    writer->is_too_large |= distance > INT16_MAX;
    writer_put_with(writer, opcode, distance);
    *label = jump;
}

void writer_place(ClassWriter *writer, Label label) {
    while (label != 0 && !writer->is_full && !writer->is_too_large) {
        uint32_t previous = classfile_u2(writer->body.bytes + label + 1);
        writer->is_too_large |= writer->body.length - label > INT16_MAX;
        patch_u2(writer, label + 1, writer->body.length - label);
        label = previous == 0 ? 0 : label - previous;
    }
}
