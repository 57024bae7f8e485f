#include "linker/link/vtables.h"

#include "linker/link/calls.h"
#include "linker/link/places.h"
#include "linker/link/reach.h"
#include "linker/support/report.h"
#include "vm/model/known.h"

/* A method that is looked up, with each class that may receive the call and what that class runs. */
typedef struct {
    MethodItem *declared;
    List receivers;
    List targets;
} Selector;

static List find_selectors(Link *link) {
    List selectors = {0};
    LIST_EACH(const Call, call, &link->calls) {
        if (!call->uses_vtable) {
            continue;
        }
        Selector *selector =
            map_record(&link->selectors, MAP_KEY(call->declared), sizeof *selector, &selectors);
        selector->declared = call->declared;
        LIST_EACH(const ClassItem, instance, &call->receiver->use.instances) {
            list_add(&selector->receivers, instance);
            list_add(&selector->targets, method_item(link, calls_select(call, instance).method));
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

static bool fits(Link *link, const Selector *selector, size_t index) {
    LIST_EACH(const ClassItem, receiver, &selector->receivers) {
        const List *table = &link->vtables[receiver->item.number];
        const MethodItem *taken = index < table->count ? table->items[index] : NULL;
        if (taken != NULL && taken != selector->targets.items[receiver_index]) {
            return false;
        }
    }
    return true;
}

static void assign_slot(Link *link, const Selector *selector) {
    uint16_t index = 0;
    while (!fits(link, selector, index)) {
        if (++index == UINT16_MAX) {
            report_fatal("%s needs a vtable of more than %d methods", item_name(&selector->declared->item),
                         UINT16_MAX);
        }
    }
    selector->declared->vtable_index = index;
    LIST_EACH(const ClassItem, receiver, &selector->receivers) {
        List *table = &link->vtables[receiver->item.number];
        while (table->count <= index) {
            list_add(table, NULL);
        }
        table->items[index] = selector->targets.items[receiver_index];
    }
}

void vtables_declare_slots(Link *link) {
    for (bool grew = true; grew;) {
        grew = false;
        LIST_EACH(const ClassItem, item, &link->classes) {
            const Class *class = item->class;
            for (uint32_t i = 0; item->item.kept && class->super != NULL && i < class->super->vtable_length;
                 i++) {
                MethodItem *own = method_item(link, class->vtable[i]);
                MethodItem *inherited = method_item(link, class->super->vtable[i]);
                if (place_exists(link, &own->item) != place_exists(link, &inherited->item)) {
                    reach_signature_of(link, own, &item->item);
                    reach_signature_of(link, inherited, &item->item);
                    grew = true;
                }
            }
        }
    }
}

static void keep_declared_slots(Link *link, const ClassItem *item) {
    List *table = &link->vtables[item->item.number];
    for (uint32_t i = 0; i < item->class->vtable_length; i++) {
        MethodItem *method = method_item(link, item->class->vtable[i]);
        if (method->owner == item) {
            method->vtable_index = (uint16_t)table->count;
        }
        if (place_exists(link, &method->item)) {
            list_add(table, method);
        }
    }
}

void vtables_plan(Link *link) {
    link->vtables = memory_allocate(link->items.count * sizeof *link->vtables);
    if (link->request.is_closed) {
        link->selectors = (Map){0};
        List selectors = find_selectors(link);
        list_sort(&selectors, compare_selectors);
        LIST_EACH(const Selector, selector, &selectors) {
            assign_slot(link, selector);
        }
    } else {
        LIST_EACH(const ClassItem, class, &link->classes) {
            keep_declared_slots(link, class);
        }
    }
}

const MethodItem *vtables_operand(Link *link, const MethodItem *declared) {
    const Selector *selector = map_find(&link->selectors, MAP_KEY(declared));
    return declared->item.kept || selector == NULL ? declared : selector->targets.items[0];
}

List vtables_receivers(Link *link, const MethodItem *declared) {
    const Selector *selector = map_find(&link->selectors, MAP_KEY(declared));
    return selector != NULL ? selector->receivers : (List){0};
}

List vtables_of(Link *link, const ClassItem *class) {
    /* Calls on arrays are all counted against byte[]. */
    class = class_is_array(class->class) ? class_item(link, known_classes[KNOWN_BYTE_ARRAY]) : class;
    return link->vtables[class->item.number];
}
