#include "vm/model/lookup.h"

#include "vm/model/interfaces.h"
#include "vm/model/loaded.h"
#include "vm/model/selection.h"

enum { FIRST_VERSION_WITH_INSTANCE_MAIN = 65 };

static const Method *any_in_interfaces(const Class *class, Text name, Text descriptor) {
    InterfaceWalk walk;
    interfaces_start(&walk, class);
    for (const Class *interface; (interface = interfaces_next(&walk, SUBINTERFACES_FIRST)) != NULL;) {
        const Method *method = class_declared_method(interface, name, descriptor);
        if (method != NULL && !(method->access & (ACCESS_PRIVATE | ACCESS_STATIC)))
            return method;
    }
    return NULL;
}

const Method *lookup_method(const Class *class, Text name, Text descriptor) {
    for (const Class *ancestor = class; ancestor != NULL; ancestor = ancestor->super) {
        const Method *method = class_declared_method(ancestor, name, descriptor);
        bool only_public = ancestor != class && class_is_interface(class);
        if (method != NULL &&
            (!only_public || (method->access & (ACCESS_PUBLIC | ACCESS_STATIC)) == ACCESS_PUBLIC))
            return method;
    }
    for (const Class *ancestor = class; ancestor != NULL; ancestor = ancestor->super) {
        const Method *like = any_in_interfaces(ancestor, name, descriptor);
        if (like != NULL) {
            InterfaceMethods found = selection_in_interfaces(class, like);
            return found.concrete != NULL ? found.concrete : found.any;
        }
    }
    return NULL;
}

const Method *lookup_main_method(const Class *class) {
    const Method *method = lookup_method(class, TEXT("main"), TEXT("([Ljava/lang/String;)V"));
    if (!(class->flags & CLASS_LOADED) ||
        class_loaded(class)->file.major_version < FIRST_VERSION_WITH_INSTANCE_MAIN) {
        uint16_t required = ACCESS_PUBLIC | ACCESS_STATIC;
        return method != NULL && (method->access & required) == required ? method : NULL;
    }
    if (method == NULL || method->access & ACCESS_PRIVATE)
        method = lookup_method(class, TEXT("main"), TEXT("()V"));
    return method != NULL && !(method->access & ACCESS_PRIVATE) ? method : NULL;
}
