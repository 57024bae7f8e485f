/* What the compiler is told of single values and instructions. Each is for the option of that name. */
#pragma once

#include "vm/compile/graph/graph.h"

Node *aot_describe(void *link, Graph *graph, const Activation *activation, const uint8_t *instruction,
                   Node *node);
Verdict aot_judge(void *link, const Method *method, const uint8_t *instruction);
const Class *aot_only_passer(void *link, const Method *method, const uint8_t *instruction);
bool aot_is_unhashed(void *link, const Class *class);
