/* barebean.vm.Vm, Launcher and Initializer. */
#include "hal/hal.h"
#include "natives.h"
#include "vm/model/interfaces.h"
#include "vm/model/module.h"
#include "vm/runtime/classes/classes.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/interpret/forward.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/pending.h"
#include "vm/runtime/thread/scheduler.h"

void native_barebean_vm_Vm_halt(int32_t status) {
    hal_exit(status);
}

int32_t native_barebean_vm_Vm_argumentCount(void) {
    return (int32_t)vm_launch.argument_count;
}

int32_t native_barebean_vm_Vm_propertyCount(void) {
    return (int32_t)vm_launch.property_count;
}

String *native_barebean_vm_Vm_argument(int32_t index) {
    return string_from_text(archive_launch_string(&vm_archive, (uint32_t)index));
}

int32_t native_barebean_vm_Vm_peek(int32_t address) {
    return *(volatile int32_t *)(uintptr_t)address;
}

void native_barebean_vm_Vm_poke(int32_t address, int32_t value) {
    *(volatile int32_t *)(uintptr_t)address = value;
}

Array *native_barebean_vm_Launcher_arguments(void) {
    Array *arguments = heap_new_array(known_classes[KNOWN_STRING_ARRAY], (int32_t)vm_launch.argument_count);
    for (int32_t i = 0; arguments != NULL && i < arguments->length; i++) {
        String *argument = native_barebean_vm_Vm_argument(i);
        if (argument == NULL)
            return NULL;
        object_store(&arguments->data[i], argument);
    }
    return arguments;
}

static const Method *main_method;

Object *native_barebean_vm_Launcher_prepare(void) {
    static const Class *main_class;
    if (module_newest->main_class != NULL) {
        main_class = module_newest->main_class;
        main_method = module_newest->main_method;
    } else if (main_method == NULL && (main_method = vm_parts.loading->find_main(&main_class)) == NULL) {
        return NULL;
    }
    return interpreter_initialize(main_class) && !(main_method->access & ACCESS_STATIC) ? heap_new(main_class)
                                                                                        : NULL;
}

void native_barebean_vm_Launcher_construct(Object *instance) {
    const Method *constructor = class_declared_method(object_class(instance), TEXT("<init>"), TEXT("()V"));
    if (constructor == NULL) {
        pending_throw(KNOWN_ABSTRACT_METHOD, "%c needs a constructor without parameters",
                      object_class(instance));
        return;
    }
    Slot *slots = interpreter_forward(constructor, 1);
    if (slots != NULL)
        slots[0].reference = instance;
}

/* A main without parameters has no use for the last slot, and no harm comes of it. */
void native_barebean_vm_Launcher_callMain(Object *instance, Array *arguments) {
    Slot *slots = interpreter_forward(main_method, 2);
    if (slots != NULL) {
        slots[0].reference = instance;
        slots[instance != NULL].reference = &arguments->object;
    }
}

bool native_barebean_vm_Initializer_claim(const Class *class) {
    bool is_first = *class->state < STATE_INITIALIZING;
    if (is_first)
        *class->state = STATE_INITIALIZING;
    return is_first;
}

static bool initialize_interfaces(const Class *class) {
    InterfaceWalk walk;
    interfaces_start(&walk, class);
    for (const Class *interface; (interface = interfaces_next(&walk, SUPERINTERFACES_FIRST)) != NULL;)
        if (interface->flags & CLASS_HAS_DEFAULTS && !interpreter_initialize(interface))
            return false;
    return true;
}

void native_barebean_vm_Initializer_run(const Class *class) {
    if (!class_is_interface(class) && !(interpreter_initialize(class->super) && initialize_interfaces(class)))
        return;
    const Method *initializer = class_initializer(class);
    if (initializer != NULL)
        interpreter_forward(initializer, 0);
}

/* The library's initializers fail only for want of memory or stack, and are safe to run again. */
void native_barebean_vm_Initializer_finish(const Class *class, bool succeeded) {
    *class->state = succeeded                               ? STATE_INITIALIZED
                    : loader_of(class) == &loader_bootstrap ? STATE_LINKED
                                                            : STATE_FAILED;
    scheduler_wake_blocked_by(&class->object);
}
