/* Turns a final graph into machine code. */
#pragma once

#include "vm/compile/graph/graph.h"

typedef enum {
    RELOCATE_POINTER,  /* A word with an operand's pointer, as linkage_encode gave it, plus what the word
                          holds. */
    RELOCATE_STATE,    /* A word with the address of the state of the class `target`. */
    RELOCATE_FUNCTION, /* A word with the address of the C function of the native `target`. */
    RELOCATE_ROUTINE,  /* A BL to the Routine `target`. */
    RELOCATE_CALL,     /* A BL to the method `target`, or to its veneer. */
    RELOCATE_LEAF,     /* A BL to the C function of the native `target`. */
    RELOCATE_DATA,     /* Only ahead of time: the `target` bytes from here are not instructions. */
} RelocationKind;

typedef struct {
    uint32_t position;
    uint32_t target;
    uint8_t kind;
} Relocation;

/* A CompiledCode and all that follows it, in scratch memory, to be placed at a multiple of four. */
typedef struct {
    uint8_t *bytes;
    uint32_t size;
    Relocation *relocations; /* In the order of their positions. */
    uint32_t relocation_count;
    Summary summary;
} Compilation;

void emit_graph(Graph *graph, uint32_t offset, Compilation *result);
