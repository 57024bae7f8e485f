#include "linker/link/calls.h"

#include "vm/model/selection.h"

Call *calls_find(Link *link, ClassItem *receiver, MethodItem *declared) {
    uint32_t key[] = {receiver->item.number, declared->item.number};
    Call *call = map_record(&link->calls_by_signature, MAP_KEY(key), sizeof *call, &link->calls);
    call->receiver = receiver;
    call->declared = declared;
    return call;
}

Selection calls_select(const Call *call, const ClassItem *instance) {
    const Method *declared = call->declared->method;
    const Class *class = instance->class;
    Selection selection = {0};
    if (!class_is_interface(declared->owner)) {
        int32_t index = selection_vtable_index(declared);
        selection.method = index < 0 ? declared : class->vtable[index];
    } else if ((selection.method = selection_in_classes(class, declared)) != NULL) {
        selection.fails = !(selection.method->access & ACCESS_PUBLIC);
    } else {
        InterfaceMethods inherited = selection_in_interfaces(class, declared);
        selection.method = inherited.concrete != NULL ? inherited.concrete : inherited.any;
        selection.rival = inherited.rival;
    }
    selection.fails |=
        selection.method == NULL || selection.rival != NULL || (selection.method->access & ACCESS_ABSTRACT);
    return selection;
}

Targets calls_targets(Link *link, Call *call) {
    Targets *targets = &call->targets;
    for (size_t i = 0; !call->has_targets && i < call->receiver->use.instances.count; i++) {
        Selection selection = calls_select(call, call->receiver->use.instances.items[i]);
        MethodItem *target = selection.fails ? NULL : method_item(link, selection.method);
        targets->fails |= selection.fails;
        targets->several |= i > 0 && target != targets->first;
        targets->first = i == 0 ? target : targets->first;
    }
    call->has_targets = true;
    return *targets;
}

void calls_list_targets(Link *link, const Call *call, List *targets) {
    LIST_EACH(const ClassItem, instance, &call->receiver->use.instances) {
        Selection selection = calls_select(call, instance);
        if (selection.method != NULL) {
            list_add(targets, method_item(link, selection.method));
        }
    }
}
