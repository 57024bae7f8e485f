/*
 * The exceptions that plain instructions throw. Those have no reference map, so their operands do not
 * survive a collection: what the message needs is noted on the first attempt.
 */
#include "vm/front/load/loader.h"
#include "vm/model/pending.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/loaders/custom.h"

static uintptr_t detail;

static bool is_first_attempt(void) {
    return vm.collections_tried == 0;
}

static Slot operand(uint32_t at) {
    return vm.frame[vm.ip[at]];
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

void fault_array(void) {
    if (operand(2).reference == NULL)
        return fault_null();
    if (is_first_attempt())
        detail = (uintptr_t)((const Array *)operand(2).reference)->length;
    pending_throw(KNOWN_ARRAY_INDEX, "Index %d out of bounds for length %d", operand(3).integer,
                  (int32_t)detail);
}

void fault_string_index(void) {
    pending_throw(KNOWN_STRING_INDEX, "String index out of range: %d", operand(3).integer);
}

void fault_array_store(void) {
    if (is_first_attempt())
        detail = (uintptr_t)object_class(operand(1).reference);
    pending_throw(KNOWN_ARRAY_STORE, "%c", (const Class *)detail);
}

static const Loader *home(const Class *class) {
    while (class_is_array(class))
        class = class->element;
    return loader_of(class);
}

static const char *whereabouts(const Loader *loader) {
    return loader == &loader_bootstrap     ? "module java.base of loader 'bootstrap'"
           : loader == &loader_application ? "unnamed module of loader 'app'"
                                           : custom_describe(loader->object);
}

void fault_cast(void) {
    if (is_first_attempt())
        detail = (uintptr_t)object_class(operand(5).reference);
    const Class *from = (const Class *)detail;
    const Class *to = interpreter_pointer(vm.ip + 1);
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
