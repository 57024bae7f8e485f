/*
 * The classes of a running program. A sealed image answers from its module, and other firmware asks its
 * loaders (loading.h). False or NULL means that an action is pending, unless noted.
 */
#pragma once

#include "vm/runtime/classes/loading.h"

/* The class with an internal name or an array descriptor. */
const Class *classes_load(Loader *loader, Text name);

/* The class of a field descriptor, or of "V". */
const Class *classes_load_type(Loader *loader, Text descriptor);

const Class *classes_array_of(const Class *element);
const Class *classes_primitive(char letter);

/* See vm/front/lower/proxy.h. NULL, with nothing pending, from a sealed image that lacks it. */
const Class *classes_proxy(const Class *host, const Class *const *interfaces, uint32_t count);

/* What runs for a method that has no code: itself once it is translated, or what is supplied for an Import.
 */
const Method *classes_prepare(const Method *method);

/* What the linker left out of the image under this key. Never fails. */
Visibility classes_find_omitted(uint32_t key);

/* False, with the error pending, if the linker found that the named class cannot be linked. */
bool classes_check_linkable(Text name);

/* Verifies the class and its supertypes, if that has not been done. */
static inline bool classes_link(const Class *class) {
    return !(class->flags & CLASS_LOADED) || vm_parts.loading->link(class);
}

/* The address of a static, once any String constant has been stored there. */
static inline Slot *classes_static_address(const Class *owner, const Field *field) {
    return (owner->flags & CLASS_LOADED ? vm_parts.loading->static_address : class_static_address)(owner,
                                                                                                   field);
}
