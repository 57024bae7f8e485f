#include "vm/runtime/loaders/late.h"

#include "vm/front/classfile/bytecodes.h"
#include "vm/front/load/loader.h"
#include "vm/front/load/resolve.h"
#include "vm/model/code/code.h"
#include "vm/model/descriptor.h"
#include "vm/model/module.h"
#include "vm/model/pending.h"
#include "vm/model/selection.h"
#include "vm/runtime/core/state.h"
#include "vm/runtime/interpret/forward.h"
#include "vm/runtime/memory/heap.h"

/* Library classes are never unloaded, so what a reference resolves to can sit in the dispatch cache. */
static DispatchEntry *cache_entry(const LateReference *late, const Class *receiver) {
    return dispatch_entry(&vm, receiver, late);
}

static const Class *load(const LateReference *late) {
    const DispatchEntry *entry = cache_entry(late, late->method.owner);
    if (entry->class == late->method.owner && entry->question == late)
        return entry->answer;
    const Class *class = loader_load(&loader_bootstrap, rom_symbol(late->class_name));
    if (class == NULL || !loader_link(class))
        return NULL;
    *cache_entry(late, late->method.owner) = (DispatchEntry){late->method.owner, late, class};
    return class;
}

/* A class that was never loaded has no instances, and need not even be in the archive. */
static void test_type(const LateReference *late, Slot *value) {
    const Class *from = value->reference != NULL ? object_class(value->reference) : NULL;
    Text name = rom_symbol(late->class_name);
    const Class *class = NULL;
    if (from != NULL && class_is_array(from) && name.bytes[0] == '[') {
        const Class *element = from->element;
        while (class_is_array(element))
            element = element->element;
        if (element->flags & CLASS_LOADED && (class = load(late)) == NULL)
            return;
    } else if (from != NULL && from->flags & CLASS_LOADED) {
        class = loader_find(&loader_bootstrap, name);
    }
    bool fits = class != NULL && dispatch_is_subtype(from, class);
    if (late->bytecode == BYTECODE_INSTANCEOF)
        value->integer = fits;
    else if (from != NULL && !fits)
        pending_throw(KNOWN_CLASS_CAST, "class %c cannot be cast to class %n", from, name);
}

static void access_static(const LateReference *late, const Class *class, Slot *value) {
    Text type = method_descriptor(&late->method);
    Slot *slot = resolve_static(class, class_declared_field(class, method_name(&late->method), type));
    if (slot == NULL)
        return;
    if (late->bytecode == BYTECODE_PUTSTATIC && descriptor_is_reference(type.bytes[0]))
        object_store(slot, value->reference);
    else if (late->bytecode == BYTECODE_PUTSTATIC)
        memcpy(slot, value, descriptor_slots(type.bytes[0]) * sizeof(Slot));
    else
        memcpy(value, slot, descriptor_slots(type.bytes[0]) * sizeof(Slot));
}

static const Method *select_target(const LateReference *late, const Class *class, const Class *receiver) {
    const Method *method =
        class_declared_method(class, method_name(&late->method), method_descriptor(&late->method));
    if (late->bytecode == BYTECODE_INVOKEINTERFACE)
        return dispatch_select(receiver, method);
    return late->bytecode == BYTECODE_INVOKEVIRTUAL ? receiver->vtable[selection_vtable_index(method)]
                                                    : method;
}

static void call(const LateReference *late, const Class *class, const Slot *arguments) {
    const Class *receiver =
        late->bytecode == BYTECODE_INVOKESTATIC ? class : object_class(arguments->reference);
    const DispatchEntry *entry = cache_entry(late, receiver);
    bool is_cached = entry->class == receiver && entry->question == late;
    const Method *target = is_cached ? entry->answer : select_target(late, class, receiver);
    if (target == NULL)
        return;
    *cache_entry(late, receiver) = (DispatchEntry){receiver, late, target};
    Slot *slots = interpreter_forward(target, late->argument_slots);
    if (slots != NULL)
        memmove(slots, arguments, late->argument_slots * sizeof(Slot));
}

void late_run(Slot *arguments) {
    const LateReference *late = (const LateReference *)(uintptr_t)code_u32(vm.ip + 1);
    uint8_t bytecode = late->bytecode;
    if (bytecode == BYTECODE_CHECKCAST || bytecode == BYTECODE_INSTANCEOF) {
        test_type(late, arguments);
        return;
    }
    bool has_receiver = bytecode == BYTECODE_INVOKEVIRTUAL || bytecode == BYTECODE_INVOKESPECIAL ||
                        bytecode == BYTECODE_INVOKEINTERFACE;
    if (has_receiver && arguments->reference == NULL) {
        pending_throw(KNOWN_NULL_POINTER, NULL);
        return;
    }
    const Class *class = load(late);
    if (class == NULL || (!has_receiver && bytecode != BYTECODE_LDC && !interpreter_initialize(class)))
        return;
    if (bytecode == BYTECODE_GETSTATIC || bytecode == BYTECODE_PUTSTATIC) {
        access_static(late, class, arguments);
    } else if (has_receiver || bytecode == BYTECODE_INVOKESTATIC) {
        call(late, class, arguments);
    } else if (bytecode == BYTECODE_ANEWARRAY && arguments->integer < 0) {
        pending_throw(KNOWN_NEGATIVE_ARRAY_SIZE, "%d", arguments->integer);
    } else {
        const void *made = bytecode == BYTECODE_LDC   ? (const void *)class
                           : bytecode == BYTECODE_NEW ? (void *)heap_new(class)
                                                      : (void *)heap_new_array(class, arguments->integer);
        if (made != NULL)
            object_store(&arguments->reference, made);
    }
}

static uint32_t result_slots(const LateReference *late) {
    Text descriptor = method_descriptor(&late->method);
    switch (late->bytecode) {
    case BYTECODE_GETSTATIC:
        return descriptor_slots(descriptor.bytes[0]);
    case BYTECODE_PUTSTATIC:
        return 0;
    case BYTECODE_INVOKEVIRTUAL ... BYTECODE_INVOKEINTERFACE:
        return descriptor_slots(descriptor_result(descriptor).bytes[0]);
    default:
        return 1;
    }
}

MethodShape late_callee_shape(const Method *callee) {
    if (callee->code != late_run)
        return method_shape(callee);
    const LateReference *late = (const LateReference *)callee;
    return (MethodShape){late->argument_slots, (uint8_t)result_slots(late)};
}
