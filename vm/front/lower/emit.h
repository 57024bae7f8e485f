/* Writes the instructions that depend on a type, which is given as a field descriptor or as "V". */
#pragma once

#include "vm/front/lower/writer.h"

#define OBJECT_TYPE "Ljava/lang/Object;"
#define STRING_TYPE "Ljava/lang/String;"

/* The name by which a Class constant refers to a reference type. */
Text emit_class_name(Text type);

/* The class that boxes a primitive type or void. */
Text emit_wrapper_name(uint8_t letter);

void emit_int(ClassWriter *writer, int32_t value);
void emit_string(ClassWriter *writer, uint16_t text);
void emit_load(ClassWriter *writer, Text type, uint32_t slot);
void emit_return(ClassWriter *writer, Text type);

/* new, checkcast or instanceof. */
void emit_on_class(ClassWriter *writer, Mnemonic opcode, Text name);

/* Uses a field, or calls a method of a class that is not an interface. */
void emit_on_member(ClassWriter *writer, Mnemonic opcode, Text owner, Text name, Text descriptor);

/* The same for a method of the library, named in one string as "owner.name(parameters)result". */
void emit_call(ClassWriter *writer, Mnemonic opcode, const char *method);

/* Casts the reference on the stack, unless its type makes that needless. */
void emit_cast(ClassWriter *writer, Text from, Text to);

/*
 * Widens, boxes, unboxes or drops the value on the stack, and takes one more slot at most. A reference that
 * stays one is left to the verifier. False if there is no such conversion.
 */
bool emit_conversion(ClassWriter *writer, Text from, Text to);

/* The same, with a cast for a reference that stays one. */
bool emit_checked_conversion(ClassWriter *writer, Text from, Text to);
