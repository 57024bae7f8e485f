/* How values pass into methods and out of them. */
#include "linker/link/infer/inference.h"
#include "vm/model/known.h"

enum { MOST_ARGUMENT_SLOTS = 256 };

static Unit *new_unit(Inference *inference, MethodItem *method) {
    Link *link = inference->link;
    const Class *owner = method->owner->class;
    Text descriptor = method_descriptor(method->method);
    Unit *unit = memory_allocate(sizeof *unit);
    unit->method = method;
    unit->result =
        (Cell){value_in(NO_RANGE), .type = value_declared_type(link, owner, descriptor_result(descriptor))};
    Cell *cell = unit->parameters = memory_allocate(method_item_argument_slots(method) * sizeof *cell);
    if (!(method->method->access & ACCESS_STATIC)) {
        *cell++ = (Cell){value_in(NO_RANGE), .type = class_is_interface(owner) ? NULL : method->owner};
    }
    EACH_PARAMETER(type, descriptor) {
        for (uint32_t i = descriptor_slots(type.bytes[0]); i > 0; i--) {
            *cell++ = (Cell){value_in(NO_RANGE), .type = value_declared_type(link, owner, type)};
        }
    }
    cells_schedule(inference, unit);
    return unit;
}

static void enter(Inference *inference, Unit *unit, const Value *arguments, const Unchecked *unchecked,
                  Outcome *outcome) {
    bool grew = unchecked_join(&unit->at_entry, unchecked);
    for (uint32_t i = method_item_argument_slots(unit->method); i-- > 0;) {
        Value argument = arguments[i];
        if (i == 0 && !(unit->method->method->access & ACCESS_STATIC)) {
            argument.number = NO_RANGE;
        }
        grew |= cell_add(inference, &unit->parameters[i], &argument);
        inference->work++;
    }
    if (grew) {
        cells_schedule(inference, unit);
    }
    value_join(inference->link, &outcome->result, cell_read(inference, &unit->result), &inference->escaping);
    unchecked_join(&outcome->unchecked, &unit->at_exit);
    outcome->nulls_accepted |= unit->nulls_accepted;
}

void invocation_return(Inference *inference, Unit *unit, const Outcome *outcome) {
    cell_add(inference, &unit->result, &outcome->result);
    if (unchecked_join(&unit->at_exit, &outcome->unchecked) ||
        outcome->nulls_accepted & ~unit->nulls_accepted) {
        unit->nulls_accepted |= outcome->nulls_accepted;
        cells_wake_readers(inference, &unit->result);
    }
}

static void note_hashed(const Value *value) {
    if (value->wide != NULL) {
        value->wide->facts.subtypes_are_hashed = true;
    }
    for (uint32_t i = 0; i < value->count; i++) {
        value->origins[i]->class->facts.is_hashed = true;
    }
}

static bool is_named(const MethodItem *method, const char *owner, const char *name) {
    return text_equal(method_name(method->method), text_of_string(name)) &&
           text_equal(class_name(method->owner->class), text_of_string(owner)) &&
           class_item_is_library(method->owner);
}

static void copy_elements(Inference *inference, const Value *source, const Value *target) {
    Value element = cells_load_element(inference, source);
    cells_store_element(inference, target, &element);
}

/* A native, or the library of open firmware. Any but these few may keep what it is given, store to arrays,
 * and return whatever its type allows. */
static Value call_unseen(Inference *inference, const MethodItem *native, const Value *arguments) {
    Value result = value_of_descriptor(inference->link, native->owner->class,
                                       descriptor_result(method_descriptor(native->method)));
    if (is_named(native, "java/lang/Object", "copy")) {
        result = arguments[0];
        result.number = NO_RANGE;
    } else if (is_named(native, "java/lang/Object", "getClass")) {
        result.number = NO_RANGE;
    } else if (is_named(native, "java/lang/Object", "hashCode") ||
               is_named(native, "java/lang/System", "identityHashCode")) {
        note_hashed(arguments);
    } else if (is_named(native, "java/lang/System", "arraycopy")) {
        copy_elements(inference, arguments, arguments + 2);
    } else if (is_named(native, "java/util/Copies", "head")) {
        copy_elements(inference, arguments, arguments + 1);
    } else if (!is_named(native, "java/util/Copies", "shiftUp")) {
        for (uint32_t i = method_item_argument_slots(native); i-- > 0;) {
            value_escape(&arguments[i], &inference->escaping);
        }
    }
    return result;
}

/* It must wait for a class that its parent is still initializing. */
static void start_thread(Inference *inference, const Unchecked *parent) {
    Unchecked unchecked = parent->words[0] & UNCHECKED_INITIALIZING ? unchecked_all() : *parent;
    unchecked.words[0] &= ~(uint64_t)UNCHECKED_INITIALIZING;
    invocation_unseen(inference, method_item(inference->link, known_methods[KNOWN_RUN_THREAD]), &unchecked);
}

void invocation_direct(Inference *inference, MethodItem *method, const Value *arguments,
                       const Unchecked *unchecked, Outcome *outcome) {
    if (method->method->access & ACCESS_NATIVE || !class_item_is_followed(inference->link, method->owner)) {
        Value result = call_unseen(inference, method, arguments);
        value_join(inference->link, &outcome->result, &result, &inference->escaping);
        unchecked_join(&outcome->unchecked, unchecked);
        outcome->nulls_accepted = UINT32_MAX;
        if (is_named(method, "java/lang/Thread", "launch")) {
            start_thread(inference, unchecked);
        }
    } else if (method_item_is_followed(inference->link, method)) {
        method->unit = method->unit != NULL ? method->unit : new_unit(inference, method);
        enter(inference, method->unit, arguments, unchecked, outcome);
    }
}

/* `arguments` has the receiver, which is of the class. What does not run is out of this call's reach. */
static void select_for(Inference *inference, MethodItem *declared, const ClassItem *class,
                       const Value *arguments, const Unchecked *unchecked, Outcome *outcome) {
    if (!class_is_subtype(class->class, declared->owner->class)) {
        return;
    }
    Selection selection = calls_select(&(Call){.declared = declared}, class);
    MethodItem *target = selection.fails ? NULL : method_item(inference->link, selection.method);
    if (target != NULL && (target->runs || !class_item_is_followed(inference->link, target->owner))) {
        invocation_direct(inference, target, arguments, unchecked, outcome);
    }
}

/* Calls with many receivers share a unit, or else time would grow with their product. */
static Unit *dispatcher_for(Inference *inference, MethodItem *declared, ClassItem *type) {
    bool is_narrower = class_is_subtype(type->class, declared->owner->class) &&
                       class_is_interface(type->class) <= class_is_interface(declared->owner->class);
    const Call *call = calls_find(inference->link, is_narrower ? type : declared->owner, declared);
    Unit **unit = (Unit **)map_place(&inference->dispatchers, MAP_KEY(call));
    if (*unit == NULL) {
        *unit = new_unit(inference, declared);
        (*unit)->call = call;
    }
    return *unit;
}

void invocation_dispatched(Inference *inference, MethodItem *declared, const Value *arguments,
                           const Unchecked *unchecked, Outcome *outcome) {
    const Value *receiver = arguments;
    if (receiver->wide != NULL && (receiver->is_exact || class_is_array(receiver->wide->class))) {
        select_for(inference, declared, receiver->wide, arguments, unchecked, outcome);
    } else if (receiver->wide != NULL && !class_item_is_followed(inference->link, declared->owner)) {
        /* The application's overrides of it are roots. */
        invocation_direct(inference, declared, arguments, unchecked, outcome);
    } else if (receiver->wide != NULL) {
        enter(inference, dispatcher_for(inference, declared, receiver->wide), arguments, unchecked, outcome);
    }
    Value passed[MOST_ARGUMENT_SLOTS];
    memcpy(passed, arguments, method_item_argument_slots(declared) * sizeof *passed);
    for (uint32_t i = 0; i < receiver->count; i++) {
        Origin *origin = receiver->origins[i];
        passed[0] =
            value_of_origin(origin, class_is_array(origin->class->class) ? receiver->length : NO_RANGE);
        select_for(inference, declared, origin->class, passed, unchecked, outcome);
    }
}

void invocation_run_dispatcher(Inference *inference, Unit *unit) {
    Value passed[MOST_ARGUMENT_SLOTS];
    for (uint32_t i = method_item_argument_slots(unit->method); i-- > 0;) {
        passed[i] = unit->parameters[i].value;
    }
    Outcome outcome = {.result = value_in(NO_RANGE)};
    LIST_EACH(ClassItem, class, &unit->call->receiver->use.instances) {
        /* Not every class of arrays is listed. */
        passed[0] = class_is_array(class->class) ? value_of_type(inference->link, unit->call->receiver)
                                                 : value_of_origin(origin_of_class(class), NO_RANGE);
        select_for(inference, unit->method, class, passed, &unit->at_entry, &outcome);
        inference->work++;
    }
    invocation_return(inference, unit, &outcome);
}

void invocation_unseen(Inference *inference, MethodItem *method, const Unchecked *unchecked) {
    const Class *owner = method->owner->class;
    Text descriptor = method_descriptor(method->method);
    Value arguments[MOST_ARGUMENT_SLOTS], *argument = arguments;
    if (!(method->method->access & ACCESS_STATIC)) {
        *argument++ = value_of_type(inference->link, method->owner);
    }
    EACH_PARAMETER(type, descriptor) {
        for (uint32_t i = descriptor_slots(type.bytes[0]); i > 0; i--) {
            *argument++ = value_of_descriptor(inference->link, owner, type);
        }
    }
    Outcome outcome = {.result = value_in(NO_RANGE)};
    invocation_direct(inference, method, arguments, unchecked, &outcome);
    /* So that the arrays that it returns escape. */
    if (method->unit != NULL) {
        Value anything = value_of_descriptor(inference->link, owner, descriptor_result(descriptor));
        cell_add(inference, &method->unit->result, &anything);
    }
}
