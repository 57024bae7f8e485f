/* Linking a class (JVMS 5.4): its supertypes first, and without recursion. */
#include "vm/front/load/agreement.h"
#include "vm/front/verify/verify.h"

static const Class *unlinked_supertype(const Class *class) {
    if (class->super != NULL && !loader_is_linked(class->super))
        return class->super;
    for (uint32_t i = 0; i < class->interface_count; i++)
        if (!loader_is_linked(class->interfaces[i]))
            return class->interfaces[i];
    return NULL;
}

bool verify_and_link(const Class *class) {
    while (!loader_is_linked(class)) {
        const Class *first = class;
        for (const Class *super; (super = unlinked_supertype(first)) != NULL;)
            first = super;
        if ((!class_loaded(first)->trusted && !verify_class(first)) || !agreement_on_overrides(first))
            return false;
        /* A class with nothing to run is initialized at once, so that no instruction need check it. */
        *first->state = class_needs_initialization(first) ? STATE_LINKED : STATE_INITIALIZED;
    }
    return true;
}
