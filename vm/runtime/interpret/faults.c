/*
 * The exceptions that plain instructions throw. Those have no reference map, so their operands do not
 * survive a collection: what the message needs is noted on the first attempt.
 */
#include "vm/runtime/classes/classes.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/thread/pending.h"

static uintptr_t detail;

static bool is_first_attempt(void) {
    return vm.collections_tried == 0;
}

void fault_null(void) {
    pending_throw(KNOWN_NULL_POINTER, NULL);
}

void fault_divide(void) {
    pending_throw(KNOWN_ARITHMETIC, "/ by zero");
}

void fault_monitor(void) {
    pending_throw(KNOWN_ILLEGAL_MONITOR_STATE, "current thread is not owner");
}

void fault_throw_index(int32_t index, int32_t length) {
    pending_throw(KNOWN_ARRAY_INDEX, "Index %d out of bounds for length %d", index, length);
}

void fault_throw_string_index(int32_t index) {
    pending_throw(KNOWN_STRING_INDEX, "String index out of range: %d", index);
}

void fault_throw_store(const Class *stored) {
    pending_throw(KNOWN_ARRAY_STORE, "%c", stored);
}

/* For any of OPS_ELEMENT. */
void fault_array(void) {
    if (ATTEMPT_SLOT(LOAD_WORD, array).reference == NULL)
        return fault_null();
    if (is_first_attempt())
        detail = (uintptr_t)((const Array *)ATTEMPT_SLOT(LOAD_WORD, array).reference)->length;
    fault_throw_index(ATTEMPT_SLOT(LOAD_WORD, index).integer, (int32_t)detail);
}

void fault_string_index(void) {
    fault_throw_string_index(ATTEMPT_SLOT(STRING_CHAR, index).integer);
}

void fault_array_store(void) {
    if (is_first_attempt())
        detail = (uintptr_t)object_class(ATTEMPT_SLOT(STORE_REFERENCE, value).reference);
    fault_throw_store((const Class *)detail);
}

static const Loader *home(const Class *class) {
    while (class_is_array(class))
        class = class->element;
    return loader_of(class);
}

static const char *whereabouts(const Loader *loader) {
    return loader == &loader_bootstrap     ? "module java.base of loader 'bootstrap'"
           : loader == &loader_application ? "unnamed module of loader 'app'"
                                           : vm_parts.loading->custom.describe(loader->object);
}

void fault_throw_cast(const Class *from, const Class *to) {
    const char *from_place = whereabouts(home(from));
    const char *to_place = from_place != NULL ? whereabouts(home(to)) : NULL;
    if (to_place == NULL)
        return;
    if (home(from) == home(to))
        pending_throw(KNOWN_CLASS_CAST, "class %c cannot be cast to class %c (%c and %c are in %s)", from, to,
                      from, to, to_place);
    else
        pending_throw(KNOWN_CLASS_CAST, "class %c cannot be cast to class %c (%c is in %s; %c is in %s)",
                      from, to, from, from_place, to, to_place);
}

void fault_cast(void) {
    if (is_first_attempt())
        detail = (uintptr_t)object_class(ATTEMPT_SLOT(CHECK_CAST, object).reference);
    fault_throw_cast((const Class *)detail, ATTEMPT_POINTER(CHECK_CAST, type));
}
