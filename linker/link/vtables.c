#include "linker/link/vtables.h"

#include "linker/link/calls.h"
#include "linker/support/report.h"
#include "vm/model/known.h"
#include "vm/model/selection.h"

/* A method that is looked up, with each class that may receive the call and what that class runs. */
typedef struct {
    const MethodItem *declared;
    List receivers;
    List targets;
    uint16_t index;
} Selector;

static bool compacted;
static Map selectors_by_method;
static List *tables; /* By the class's item number. */

static List find_selectors(void) {
    List selectors = {0};
    LIST_EACH(const Call, call, &all_calls) {
        if (!call->uses_vtable) {
            continue;
        }
        void **place = map_place(&selectors_by_method, MAP_KEY(call->declared));
        if (*place == NULL) {
            *place = memory_allocate(sizeof(Selector));
            list_add(&selectors, *place);
        }
        Selector *selector = *place;
        selector->declared = call->declared;
        LIST_EACH(const ClassItem, instance, &call->receiver->use.instances) {
            list_add(&selector->receivers, instance);
            list_add(&selector->targets, method_item(calls_select(call, instance).method));
        }
    }
    return selectors;
}

/* Those that many classes share get the low slots, which leaves few gaps. */
static int compare_selectors(const void *left, const void *right) {
    const Selector *first = *(Selector *const *)left;
    const Selector *second = *(Selector *const *)right;
    if (first->receivers.count != second->receivers.count) {
        return first->receivers.count < second->receivers.count ? 1 : -1;
    }
    return first->declared->item.number < second->declared->item.number ? -1 : 1;
}

static bool fits(const Selector *selector, size_t index) {
    LIST_EACH(const ClassItem, receiver, &selector->receivers) {
        const List *table = &tables[receiver->item.number];
        const MethodItem *taken = index < table->count ? table->items[index] : NULL;
        if (taken != NULL && taken != selector->targets.items[receiver_index]) {
            return false;
        }
    }
    return true;
}

static void place(Selector *selector) {
    while (!fits(selector, selector->index)) {
        if (++selector->index == UINT16_MAX) {
            report_fatal("%s needs a vtable of more than %d methods", item_name(&selector->declared->item),
                         UINT16_MAX);
        }
    }
    LIST_EACH(const ClassItem, receiver, &selector->receivers) {
        List *table = &tables[receiver->item.number];
        while (table->count <= selector->index) {
            list_add(table, NULL);
        }
        table->items[selector->index] = selector->targets.items[receiver_index];
    }
}

void vtables_plan(bool closed_world) {
    compacted = closed_world;
    if (compacted) {
        tables = memory_allocate(all_items.count * sizeof *tables);
        List selectors = find_selectors();
        list_sort(&selectors, compare_selectors);
        LIST_EACH(Selector, selector, &selectors) {
            place(selector);
        }
    }
}

VirtualCall vtables_call(const MethodItem *declared) {
    if (!compacted) {
        return (VirtualCall){declared, (uint16_t)selection_vtable_index(declared->method)};
    }
    const Selector *selector = map_find(&selectors_by_method, MAP_KEY(declared));
    return (VirtualCall){declared->item.kept ? declared : selector->targets.items[0], selector->index};
}

List vtables_receivers(const MethodItem *declared) {
    const Selector *selector = compacted ? map_find(&selectors_by_method, MAP_KEY(declared)) : NULL;
    return selector != NULL ? selector->receivers : (List){0};
}

List vtables_of(const ClassItem *class) {
    if (compacted) {
        /* Calls on arrays are all counted against byte[]. */
        return tables[(class_is_array(class->class) ? class_item(known_classes[KNOWN_BYTE_ARRAY]) : class)
                          ->item.number];
    }
    List table = {0};
    for (uint32_t i = 0; i < class->class->vtable_length; i++) {
        list_add(&table, method_item(class->class->vtable[i]));
    }
    return table;
}
