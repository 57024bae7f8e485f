/* Follows one word of memory back through the graph, and makes the phis that say what it holds. */
#pragma once

#include "vm/compile/ahead/passes.h"

typedef struct Cell {
    struct Cell *next;
    Graph *graph;
    Node access;     /* A load of it. */
    bool is_private; /* Only stores with this very base and offset can change it. */
    Node **at_start; /* By the number of a block: what it holds there, once that is known. */
} Cell;

/* The one in the list that the load or the store is of, which is added if need be. */
Cell *cell_find(Graph *graph, Cell **list, const Node *access, Node *base, bool is_private);

/* What a private cell holds before the node, or with NULL at the block's end. A narrow one is not widened. */
Node *cell_private_value(Cell *cell, Block *block, const Node *before, Kind kind);

/* The same for any cell, before an access of it. NULL if that is not known, or not worth a register. */
Node *cell_value(Cell *cell, const Node *access, bool only_constant);

/* Makes the load give the value, widened as the load would have. */
void cell_replace_load(Graph *graph, Node *load, Node *value);
