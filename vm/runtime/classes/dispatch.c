#include "vm/runtime/classes/dispatch.h"

#include "vm/model/selection.h"
#include "vm/runtime/core/state.h"
#include "vm/runtime/thread/pending.h"

static const Method *select_method(const Class *receiver, const Method *declared) {
    if (!class_is_subtype(receiver, declared->owner)) {
        pending_throw(KNOWN_INCOMPATIBLE_CHANGE, "Class %c does not implement the requested interface %c",
                      receiver, declared->owner);
        return NULL;
    }
    const Method *method = selection_in_classes(receiver, declared);
    if (method != NULL && !(method->access & ACCESS_PUBLIC) && known_classes[KNOWN_ILLEGAL_ACCESS] != NULL) {
        pending_throw(KNOWN_ILLEGAL_ACCESS, "%m is not public", method);
        return NULL;
    }
    if (method != NULL)
        return method;
    InterfaceMethods found = selection_in_interfaces(receiver, declared);
    if (found.rival != NULL) {
        pending_throw(KNOWN_INCOMPATIBLE_CHANGE, "Conflicting default methods: %m %m", found.concrete,
                      found.rival);
        return NULL;
    }
    if (found.concrete == NULL)
        pending_throw(KNOWN_ABSTRACT_METHOD, "%c does not implement %m", receiver, declared);
    return found.concrete;
}

/* An entry that is displaced moves to its neighbour, so two that collide cost an exchange and no search. */
static DispatchEntry *recall(const Class *class, const void *question) {
    DispatchEntry *entry = dispatch_entry(&vm, class, question);
#if defined(__thumb2__)
    if (entry->class != NULL && (entry->class != class || entry->question != question)) {
        DispatchEntry *neighbour = vm.dispatch_cache + ((entry - vm.dispatch_cache) ^ 1);
        DispatchEntry displaced = *entry;
        *entry = *neighbour;
        *neighbour = displaced;
    }
#endif
    return entry;
}

const Method *dispatch_recall(const Class *receiver, const Method *declared) {
    const DispatchEntry *entry = recall(receiver, declared);
    return entry->class == receiver && entry->question == declared ? entry->answer : NULL;
}

const Method *dispatch_select(const Class *receiver, const Method *declared) {
    DispatchEntry *entry = recall(receiver, declared);
    if (entry->class == receiver && entry->question == declared)
        return entry->answer;
    const Method *method = select_method(receiver, declared);
    if (method != NULL)
        *entry = (DispatchEntry){receiver, declared, method};
    return method;
}

bool dispatch_is_subtype(const Class *from, const Class *to) {
    DispatchEntry *entry = recall(from, to);
    if (entry->class != from || entry->question != to)
        *entry = (DispatchEntry){from, to, class_is_subtype(from, to) ? to : NULL};
    return entry->answer != NULL;
}

void dispatch_forget(void) {
    DispatchEntry *first = vm.dispatch_cache;
    DispatchEntry *entry = first + vm.dispatch_mask + 1;
    do
        (--entry)->class = NULL;
    while (entry != first);
}
