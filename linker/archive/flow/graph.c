#include "linker/archive/flow/graph.h"

#include <stdlib.h>

/* Node N stands for the value 2N, and its contents are 2N + 1. */
typedef struct {
    uint32_t alias;       /* Leads to the node whose contents serve all that may be the same object. */
    uint32_t first_offer; /* One more than its index, or 0. */
    bool is_text;
    bool is_used;
} Node;

typedef struct {
    Value from;
    Value to;
    uint32_t next; /* One more than the index of another edge to the same value, or 0. */
} Edge;

static Node *node_of(const Graph *graph, Value value) {
    return (Node *)graph->nodes.bytes + value / 2;
}

static Value add_node(Graph *graph, bool is_text) {
    if (graph->nodes.length == 0)
        buffer_fill(&graph->nodes, 0, sizeof(Node));
    Value value = (Value)(graph->nodes.length / sizeof(Node) * 2);
    buffer_append(&graph->nodes, &(Node){.alias = value, .is_text = is_text}, sizeof(Node));
    return value;
}

Value graph_object(Graph *graph) {
    return add_node(graph, false);
}

Value graph_text(Graph *graph) {
    return add_node(graph, true);
}

bool graph_is_text(const Graph *graph, Value value) {
    return node_of(graph, value)->is_text;
}

Value graph_contents(const Graph *graph, Value value) {
    return value == VALUE_NONE || graph_is_text(graph, value) ? value : value | 1;
}

static Value chief_alias(Graph *graph, Value value) {
    value &= ~1U;
    for (Node *node; (node = node_of(graph, value))->alias != value; value = node->alias)
        node->alias = node_of(graph, node->alias)->alias;
    return value;
}

static void add_edge(Graph *graph, Value from, Value to) {
    buffer_append(&graph->edges, &(Edge){.from = from, .to = to}, sizeof(Edge));
}

void graph_flow(Graph *graph, Value from, Value to) {
    if (from == VALUE_NONE || to == VALUE_NONE)
        return;
    add_edge(graph, from, to);
    if (graph_is_text(graph, from))
        return;
    if (graph_is_text(graph, to)) {
        add_edge(graph, graph_contents(graph, from), to);
    } else {
        Value chief = chief_alias(graph, from);
        node_of(graph, chief_alias(graph, to))->alias = chief;
    }
}

void graph_offer(Graph *graph, Value from, Value to) {
    Node *node = node_of(graph, to);
    if (node->is_used) {
        graph_flow(graph, from, to);
        graph_use(graph, from);
    } else if (from != VALUE_NONE) {
        buffer_append(&graph->offers, &(Edge){from, to, node->first_offer}, sizeof(Edge));
        node->first_offer = (uint32_t)(graph->offers.length / sizeof(Edge));
    }
}

void graph_use(Graph *graph, Value value) {
    Buffer pending = {0};
    for (size_t taken = 0;; value = ((const Value *)pending.bytes)[taken++]) {
        Node *node = node_of(graph, value);
        node->is_used = true;
        while (node->first_offer != 0) {
            const Edge *offer = (const Edge *)graph->offers.bytes + node->first_offer - 1;
            node->first_offer = offer->next;
            graph_flow(graph, offer->from, offer->to);
            buffer_append(&pending, &offer->from, sizeof(Value));
        }
        if (taken == pending.length / sizeof(Value))
            break;
    }
    free(pending.bytes);
}

static Value canonical(Graph *graph, Value value) {
    return value % 2 == 0 ? value : chief_alias(graph, value) | 1;
}

bool *graph_reaching(Graph *graph, Value goal) {
    size_t value_count = graph->nodes.length / sizeof(Node) * 2;
    Edge *edges = (Edge *)graph->edges.bytes;
    uint32_t *first_edge = memory_allocate(value_count * sizeof *first_edge);
    for (uint32_t i = 0; i < graph->edges.length / sizeof *edges; i++) {
        uint32_t *first = &first_edge[canonical(graph, edges[i].to)];
        edges[i].next = *first;
        *first = i + 1;
    }

    bool *reaches = memory_allocate(value_count);
    Value *pending = memory_allocate(value_count * sizeof *pending);
    size_t pending_count = 0;
    reaches[goal] = true;
    pending[pending_count++] = goal;
    while (pending_count != 0) {
        for (uint32_t at = first_edge[pending[--pending_count]]; at != 0; at = edges[at - 1].next) {
            Value from = canonical(graph, edges[at - 1].from);
            if (!reaches[from])
                pending[pending_count++] = from;
            reaches[from] = true;
        }
    }
    free(first_edge);
    free(pending);
    return reaches;
}
