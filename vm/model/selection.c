#include "vm/model/selection.h"

#include "vm/model/interfaces.h"

static const Method *declared_like(const Class *class, const Method *like) {
    for (uint32_t i = 0; i < class->method_count; i++) {
        const Method *method = &class->methods[i];
        if (method_same_signature(method, like))
            return method->access & (ACCESS_STATIC | ACCESS_PRIVATE) ? NULL : method;
    }
    return NULL;
}

/* Whether an interface above `class` redeclares the method, and so is more specific. */
static bool is_redeclared(const Class *class, const Method *method) {
    InterfaceWalk walk;
    interfaces_start(&walk, class);
    for (const Class *interface; (interface = interfaces_next(&walk, SUBINTERFACES_FIRST)) != NULL;) {
        if (interface == method->owner || !class_is_subtype(interface, method->owner))
            interfaces_skip_above(&walk);
        else if (declared_like(interface, method) != NULL)
            return true;
    }
    return false;
}

static void consider(const Class *root, const Method *method, InterfaceMethods *found) {
    for (const Class *class = root; class != NULL; class = class->super)
        if (is_redeclared(class, method))
            return;
    found->any = method;
    if (method->access & ACCESS_ABSTRACT || method == found->concrete)
        return;
    if (found->concrete == NULL)
        found->concrete = method;
    else
        found->rival = method;
}

static void search(const Class *root, const Class *class, const Method *like, InterfaceMethods *found) {
    InterfaceWalk walk;
    interfaces_start(&walk, class);
    for (const Class *interface; (interface = interfaces_next(&walk, SUBINTERFACES_FIRST)) != NULL;) {
        const Method *method = declared_like(interface, like);
        if (method != NULL) {
            consider(root, method, found);
            interfaces_skip_above(&walk);
        }
    }
}

InterfaceMethods selection_in_interfaces(const Class *class, const Method *like) {
    InterfaceMethods found = {NULL, NULL, NULL};
    for (const Class *ancestor = class; ancestor != NULL; ancestor = ancestor->super)
        search(class, ancestor, like, &found);
    return found;
}

const Method *selection_in_classes(const Class *class, const Method *like) {
    for (; class != NULL; class = class->super) {
        const Method *method = declared_like(class, like);
        if (method != NULL)
            return method;
    }
    return NULL;
}

int32_t selection_vtable_index(const Method *method) {
    int32_t index = method->owner->vtable_length;
    while (--index >= 0 && method->owner->vtable[index] != method) {
    }
    return index;
}
