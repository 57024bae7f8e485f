/* Register code as text, on the build machine. docs/compiler.md explains the listing. */
#pragma once

#include "vm/model/code/decoder.h"

#include <stdio.h>

typedef struct {
    FILE *out;
    /* What a pointer, or another number that only the caller can interpret, stands for. Otherwise NULL. */
    const char *(*describe_operand)(void *context, const Instruction *instruction, uint32_t index);
    /* For a handler's type that is not 0. */
    const char *(*describe_type)(void *context, uint32_t type);
    void *context;
} Disassembler;

/* Prints the instructions of a method's code with their lines and maps, and then its handlers. */
void disassembler_print(const Disassembler *disassembler, const uint8_t *code);
