#include "linker/link/publication.h"

#include "linker/link/natives.h"
#include "linker/link/operands.h"
#include "vm/front/load/access.h"
#include <stdlib.h>

/* All that may run while one class is being initialized. */
typedef struct {
    const ClassItem *class;
    List methods;
    /* By item number: the class whose search last met the method. */
    const ClassItem **met_by;
} Search;

static void meet(Search *search, const MethodItem *method) {
    if (method != NULL && search->met_by[method->item.number] != search->class) {
        search->met_by[method->item.number] = search->class;
        list_add(&search->methods, method);
    }
}

static void meet_initializers(Link *link, Search *search, const ClassItem *class) {
    LIST_EACH(const ClassItem, supertype, &class->supertypes) {
        meet(search, class_item_initializer(link, supertype));
    }
}

static bool instruction_publishes(Link *link, Search *search, const Instruction *instruction) {
    const Item *operand = instruction_item(link, instruction);
    switch (instruction->opcode) {
    case OP_INVOKE_VIRTUAL:
    case OP_INVOKE_INTERFACE:
        return true;
    case OP_INVOKE_NATIVE:
        return natives_may_run_java((const MethodItem *)operand);
    case OP_INVOKE_STATIC:
    case OP_INVOKE_DIRECT:
        meet(search, (const MethodItem *)operand);
        return false;
    case OP_INITIALIZE:
    case OP_NEW: {
        const ClassItem *class = (const ClassItem *)operand;
        meet_initializers(link, search, class);
        return class_is_subtype(class_identity(class->class), search->class->class) &&
               (instruction->opcode == OP_NEW || class != search->class);
    }
    default:
        return false;
    }
}

static bool publishes(Link *link, Search *search) {
    search->methods.count = 0;
    meet_initializers(link, search, search->class);
    LIST_EACH(const MethodItem, method, &search->methods) {
        const uint8_t *code = method->runs ? method_item_code(method) : NULL;
        for (Instruction instruction = {0}; code != NULL && instruction_next(code, &instruction);) {
            if (instruction_publishes(link, search, &instruction)) {
                return true;
            }
        }
    }
    return false;
}

void publication_judge(Link *link) {
    Search search = {.met_by = memory_allocate(link->items.count * sizeof(ClassItem *))};
    LIST_EACH(ClassItem, class, &link->classes) {
        if (class->use.initialized && !class_item_is_library(class) && !class->publishes_nothing) {
            search.class = class;
            class->publishes_nothing = !publishes(link, &search);
        }
    }
    free(search.methods.items);
    free(search.met_by);
}

bool publication_implies_initialized(Link *link, const Method *method, const Class *class) {
    const Class *running = class_identity(method->owner);
    while (running != NULL && running != class) {
        running = running->super;
    }
    return running != NULL && class_item(link, class)->publishes_nothing;
}
