/*
 * Where a program's values may go, as a graph that knows nothing of order or of callers.
 *
 * A text is a string or a character, and never changes. Any other value may be an array, a collection or a
 * builder, so it has contents, which it shares with every value that may be the same object. The contents
 * of contents are those contents again.
 */
#pragma once

#include "linker/support/buffer.h"

/* VALUE_NONE is one that cannot hold a name, such as a number or null. Nothing flows to it or from it. */
typedef uint32_t Value;

enum { VALUE_NONE };

/* Zero is empty. */
typedef struct {
    Buffer nodes;
    Buffer edges;
    Buffer offers;
} Graph;

Value graph_object(Graph *graph);
Value graph_text(Graph *graph);

bool graph_is_text(const Graph *graph, Value value);

/* A text is its own contents. */
Value graph_contents(const Graph *graph, Value value);

/* `to` may be `from`, or if it is a text, be made from it or from its contents. */
void graph_flow(Graph *graph, Value from, Value to);

/*
 * A flow that counts only if `to` is ever used. Compilers give one local to many variables, and those that
 * merely follow one another in it must not come to share their contents.
 */
void graph_offer(Graph *graph, Value from, Value to);
void graph_use(Graph *graph, Value value);

/* A table, by Value, of whether each may reach `goal`. */
bool *graph_reaching(Graph *graph, Value goal);
