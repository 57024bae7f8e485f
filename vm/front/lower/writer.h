/*
 * Writes a small class file into a buffer, front to back: interfaces, fields, then methods. Equal constants
 * are shared. Nothing here fails: what does not fit is dropped, and writer_finish reports it.
 */
#pragma once

#include "vm/front/classfile/bytecodes.h"

typedef struct {
    uint8_t *bytes;
    uint32_t length;
    uint32_t capacity;
} WriterSection;

typedef struct {
    WriterSection pool;
    WriterSection body;
    Text class_name;
    uint32_t constant_count;
    /* Where the current table's count and the current method's code lie in the body. */
    uint32_t table;
    uint32_t code;
    bool is_full;
    bool is_too_large;
} ClassWriter;

/* Begins a final, synthetic subclass of Object, and its table of interfaces. */
void writer_begin(ClassWriter *writer, uint8_t *buffer, uint32_t capacity, Text class_name);

/* Gives the class more modifiers, and another superclass. */
void writer_extend(ClassWriter *writer, uint16_t access, Text superclass);

/* Moves on from the interfaces to the fields, and from those to the methods. */
void writer_next_table(ClassWriter *writer);

/* The file, within the buffer. Its `bytes` is NULL if the buffer was too small. */
Text writer_finish(ClassWriter *writer);

/* Each returns a constant's index. The first joins several texts into one. */
uint16_t writer_joined_text(ClassWriter *writer, const Text *parts, uint32_t count);
uint16_t writer_text(ClassWriter *writer, Text text);
uint16_t writer_constant(ClassWriter *writer, ConstantTag tag, const uint8_t *body, uint32_t size);
uint16_t writer_indirect(ClassWriter *writer, ConstantTag tag, uint16_t text);
uint16_t writer_class(ClassWriter *writer, Text name);
uint16_t writer_class_with_dots(ClassWriter *writer, Text binary_name);
uint16_t writer_reference(ClassWriter *writer, ConstantTag tag, uint16_t owner, Text name,
                          uint16_t descriptor);

/* An interface that the class already has is left out. */
void writer_add_interface(ClassWriter *writer, Text name);
void writer_add_field(ClassWriter *writer, uint16_t access, Text name, Text descriptor);

void writer_begin_method(ClassWriter *writer, uint16_t access, Text name, uint16_t descriptor,
                         uint32_t max_stack, uint32_t max_locals);
void writer_end_method(ClassWriter *writer);

/* Each adds to the current method's code: a byte, or an opcode with a two-byte operand. */
void writer_put(ClassWriter *writer, uint32_t byte);
void writer_put_with(ClassWriter *writer, Mnemonic opcode, uint32_t operand);

/* Jumps forward to a place that is not yet known. Zero is a label that nothing jumps to yet. */
typedef uint32_t Label;

void writer_jump(ClassWriter *writer, Mnemonic opcode, Label *label);
void writer_place(ClassWriter *writer, Label label);
