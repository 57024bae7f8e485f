#include "linker/link/early_classes.h"

#include "linker/link/evaluation.h"
#include "linker/link/operands.h"
#include "linker/link/patterns.h"

/* A class may never have been needed, so it must not hold up the start, nor grow the stack. */
enum { MOST_STEPS = 1 << 16, MOST_STACK_SLOTS = 64 };

typedef struct {
    ClassItem *class;
    Evaluated evaluated;
} Candidate;

static int compare_sizes(const void *one, const void *other) {
    const Candidate *left = *(Candidate *const *)one, *right = *(Candidate *const *)other;
    return left->evaluated.heap_bytes != right->evaluated.heap_bytes
               ? (int)left->evaluated.heap_bytes - (int)right->evaluated.heap_bytes
               : (int)left->class->item.number - (int)right->class->item.number;
}

/* The library's own code runs even if the start fails, for want of memory. */
static void add_checked(Link *link, const MethodItem *method, Map *seen, List *candidates) {
    const uint8_t *code = method_item_code(method);
    for (Instruction instruction = {0}; code != NULL && instruction_next(code, &instruction);) {
        ClassItem *class =
            instruction.opcode == OP_INITIALIZE ? (ClassItem *)instruction_item(link, &instruction) : NULL;
        if (class == NULL || class_item_is_library(class) || map_find(seen, MAP_KEY(class)) != NULL) {
            continue;
        }
        Candidate *candidate = map_record(seen, MAP_KEY(class), sizeof *candidate, NULL);
        MethodItem *initializer = class_item_initializer(link, class);
        candidate->class = class;
        if (initializer != NULL && evaluation_run(link, initializer, &candidate->evaluated) &&
            candidate->evaluated.stack_slots <= MOST_STACK_SLOTS) {
            list_add(candidates, candidate);
        }
    }
}

bool early_classes_choose(Link *link) {
    Map seen = {0};
    List candidates = {0};
    LIST_EACH(const MethodItem, method, &link->running) {
        add_checked(link, method, &seen, &candidates);
    }
    list_sort(&candidates, compare_sizes);
    uint32_t bytes = 0, steps = 0;
    LIST_EACH(const Candidate, candidate, &candidates) {
        if (bytes + candidate->evaluated.heap_bytes <= link->request.early_heap &&
            steps + candidate->evaluated.steps <= MOST_STEPS) {
            bytes += candidate->evaluated.heap_bytes;
            steps += candidate->evaluated.steps;
            candidate->class->is_early = true;
            list_add(&link->early_classes, candidate->class);
        }
    }
    return link->early_classes.count != 0;
}

const Class *early_classes_at(const Link *link, const Method *method, uint32_t index) {
    return index < link->early_classes.count && pattern_matches_method("barebean.vm.Launcher#launch", method)
               ? ((const ClassItem *)link->early_classes.items[index])->class
               : NULL;
}
