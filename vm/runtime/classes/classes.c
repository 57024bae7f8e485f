#include "vm/runtime/classes/classes.h"

#include "vm/model/descriptor.h"
#include "vm/model/module.h"
#include "vm/runtime/thread/pending.h"

#define LEFT_OUT_ARRAYS "this image left out arrays of %c; add --keep '["

static const Class *load_from_module(const Loader *loader, Text name) {
    const Class *class = module_find_class(name);
    if (class != NULL && (loader != &loader_bootstrap || !(class->flags & CLASS_APPLICATION)))
        return class;
    pending_throw(KNOWN_NO_CLASS_DEFINITION, "%t", name);
    return NULL;
}

static Text name_in_descriptor(Text descriptor) {
    return text_slice(descriptor, 1, descriptor.length - 1);
}

const Class *classes_load(Loader *loader, Text name) {
    if (vm_parts.loading != NULL)
        return vm_parts.loading->load(loader, name);
    uint32_t dimensions;
    Text element;
    /* No class has the name of a malformed array, so that search fails as it should. */
    if (!descriptor_split_array(name, &dimensions, &element) || dimensions == 0 || dimensions > UINT8_MAX)
        return load_from_module(loader, name);
    const Class *class = element.length == 1 ? module_find_primitive((char)element.bytes[0])
                                             : load_from_module(loader, name_in_descriptor(element));
    while (class != NULL && dimensions-- > 0)
        class = classes_array_of(class);
    return class;
}

const Class *classes_load_type(Loader *loader, Text descriptor) {
    if (descriptor.length == 1)
        return classes_primitive((char)descriptor.bytes[0]);
    return classes_load(loader, descriptor.bytes[0] == '[' ? descriptor : name_in_descriptor(descriptor));
}

const Class *classes_array_of(const Class *element) {
    if (vm_parts.loading != NULL)
        return vm_parts.loading->array_of(element);
    const Class *class = module_find_array(element);
    if (class != NULL)
        return class;
    if (class_is_primitive(element))
        pending_throw(KNOWN_INTERNAL, LEFT_OUT_ARRAYS "%t'", element,
                      (Text){(const uint8_t *)&element->kind, 1});
    else
        pending_throw(KNOWN_INTERNAL,
                      class_is_array(element) ? LEFT_OUT_ARRAYS "%c'" : LEFT_OUT_ARRAYS "L%c;'", element,
                      element);
    return NULL;
}

const Class *classes_primitive(char letter) {
    return vm_parts.loading != NULL ? vm_parts.loading->primitive(letter) : module_find_primitive(letter);
}

const Class *classes_proxy(const Class *host, const Class *const *interfaces, uint32_t count) {
    if (vm_parts.loading != NULL)
        return vm_parts.loading->proxy(host, interfaces, count);
    for (const ModuleDetail *detail = module_built_in.details; detail->subject != NULL; detail++) {
        const Class *class = detail->subject;
        if (detail->body->kind == DETAIL_PROXY && class->interface_count == count &&
            (count == 0 || memcmp(class->interfaces, interfaces, count * sizeof(Class *)) == 0))
            return class;
    }
    return NULL;
}

const Method *classes_prepare(const Method *method) {
    if (vm_parts.loading != NULL && !(method->access & ACCESS_ABSTRACT))
        return vm_parts.loading->prepare(method);
    pending_throw(method->access & ACCESS_NATIVE ? KNOWN_UNSATISFIED_LINK : KNOWN_ABSTRACT_METHOD, "%m",
                  method);
    return NULL;
}

Visibility classes_find_omitted(uint32_t key) {
    Visibility found = omitted_search((Text){module_newest->omitted, module_newest->omitted_size}, key);
    return found == VISIBLE_NOWHERE && vm_parts.loading != NULL ? vm_parts.loading->find_omitted_file(key)
                                                                : found;
}

bool classes_check_linkable(Text name) {
    Text table = {module_newest->omitted, module_newest->omitted_size};
    if (omitted_search(table, omitted_key(name, OMITTED_UNVERIFIABLE_CLASS)))
        return pending_throw(KNOWN_VERIFY, "%n cannot be linked", name);
    return !omitted_search(table, omitted_key(name, OMITTED_UNLINKABLE_CLASS)) ||
           pending_throw(KNOWN_NO_CLASS_DEFINITION, "%n cannot be linked", name);
}
