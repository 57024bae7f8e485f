/* From offsets in a method's bytecode to source lines. */
#pragma once

#include "vm/front/classfile/classfile.h"

/* Remembers its place in the table, so that asking for nearby offsets takes no search. Starts as zeros. */
typedef struct {
    bool is_started;
    /* The entries, if they are in one table and in order. Otherwise NULL. */
    const uint8_t *first;
    const uint8_t *last;
    const uint8_t *at;
} LineCursor;

/* The source line of an offset in `code`, or 0. A cursor serves one method. */
uint16_t lines_find(LineCursor *cursor, const ClassFile *file, const Bytecode *code, uint32_t offset);
