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

static bool answers(const DispatchEntry *entry, const Class *class, const void *question) {
    return entry->class == class && entry->question == question;
}

/*
 * The entry that has the answer, or else the one to put it in. Which questions collide depends on addresses,
 * so an answer may lie anywhere in a group: of four on Thumb-2, and of eight on Thumb-1, whose handlers look
 * at one entry only. It is moved to its own entry when it is asked for here. On Thumb-2 what it displaces
 * goes next door, where the handlers look next.
 */
static DispatchEntry *recall(const Class *class, const void *question) {
    DispatchEntry *entry = dispatch_entry(&vm, class, question);
#if defined(__thumb2__)
    static uint8_t turn;
    if (entry->class == NULL || answers(entry, class, question))
        return entry;
    uint32_t index = (uint32_t)(entry - vm.dispatch_cache);
    DispatchEntry *neighbour = vm.dispatch_cache + (index ^ 1);
    /* In a full group, each of the others gives way in turn. */
    DispatchEntry *found = vm.dispatch_cache + (index ^ (++turn % 3 + 1));
    for (uint32_t way = 3; way > 0; way--) {
        DispatchEntry *other = vm.dispatch_cache + (index ^ way);
        if (answers(other, class, question) || (other->class == NULL && !answers(found, class, question)))
            found = other;
    }
    DispatchEntry wanted = *found;
    *found = *neighbour;
    *neighbour = *entry;
    *entry = wanted;
#elif IS_THREADED
    enum { GROUP = 8 };

    static uint8_t turn;
    DispatchEntry *other = entry - (entry - vm.dispatch_cache) % (size_t)GROUP, *end = other + GROUP;
    DispatchEntry *found = other + ++turn % GROUP;
    for (; other < end && !answers(other, class, question); other++)
        found = other->class == NULL ? other : found;
    found = other < end ? other : found;
    DispatchEntry wanted = *found;
    *found = *entry;
    *entry = wanted;
#endif
    return entry;
}

const Method *dispatch_recall(const Class *receiver, const Method *declared) {
    const DispatchEntry *entry = recall(receiver, declared);
    return answers(entry, receiver, declared) ? entry->answer : NULL;
}

const Method *dispatch_select(const Class *receiver, const Method *declared) {
    DispatchEntry *entry = recall(receiver, declared);
    if (answers(entry, receiver, declared))
        return entry->answer;
    const Method *method = select_method(receiver, declared);
    if (method != NULL)
        *entry = (DispatchEntry){receiver, declared, method};
    return method;
}

bool dispatch_is_subtype(const Class *from, const Class *to) {
    DispatchEntry *entry = recall(from, to);
    if (!answers(entry, from, to))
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
