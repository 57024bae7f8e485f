/* The loader of a sealed image, where every class is in the module and nothing more can be loaded. */
#include "vm/front/load/describe.h"
#include "vm/front/load/loader.h"
#include "vm/front/load/resolve.h"
#include "vm/front/lower/proxy.h"
#include "vm/model/module.h"
#include "vm/model/pending.h"
#include "vm/runtime/loaders/custom.h"
#include "vm/runtime/loaders/omissions.h"
#include "vm/runtime/loaders/runtime.h"

#define LEFT_OUT_ARRAYS "this image left out arrays of %c; add --keep '["

Loader loader_bootstrap;
Loader loader_application;

Loader *loader_of(const Class *class) {
    return class->flags & CLASS_APPLICATION ? &loader_application : &loader_bootstrap;
}

const Class *loader_find_named(Loader *loader, Text name) {
    const Class *class = module_find_class(name);
    return class != NULL && (loader != &loader_bootstrap || loader_of(class) == loader) ? class : NULL;
}

const Class *loader_load_named(Loader *loader, Text name) {
    const Class *class = loader_find_named(loader, name);
    if (class == NULL)
        pending_throw(KNOWN_NO_CLASS_DEFINITION, "%t", name);
    return class;
}

const Class *loader_find_array(const Class *element) {
    return module_find_array(element);
}

const Class *loader_array_of(const Class *element) {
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
    return class;
}

const Class *loader_find_primitive(char letter) {
    return module_find_primitive(letter);
}

const Class *loader_primitive(char letter) {
    return module_find_primitive(letter);
}

bool loader_link(const Class *class) {
    (void)class;
    return true;
}

const Method *loader_prepare(const Method *method) {
    pending_throw(method->access & ACCESS_NATIVE ? KNOWN_UNSATISFIED_LINK : KNOWN_ABSTRACT_METHOD, "%m",
                  method);
    return NULL;
}

const Method *loader_find_main(const Class **main_class) {
    *main_class = module_built_in.main_class;
    return module_built_in.main_method;
}

const Class *loader_catch_type(const Class *class, uint16_t constant) {
    (void)class;
    (void)constant;
    return NULL;
}

Slot *resolve_static(const Class *owner, const Field *field) {
    return class_static_address(owner, field);
}

int32_t describe_detail(const Class *class, int32_t member, DetailKind kind, uint8_t *to) {
    (void)class;
    (void)member;
    (void)kind;
    (void)to;
    return 0;
}

Visibility omissions_find(uint32_t key) {
    return omitted_search((Text){module_built_in.omitted, module_built_in.omitted_size}, key);
}

const Class *proxy_class(const Class *host, const Class *const *interfaces, uint32_t count) {
    (void)host;
    for (const ModuleDetail *detail = module_built_in.details; detail->subject != NULL; detail++) {
        const Class *class = detail->subject;
        if (detail->body->kind == DETAIL_PROXY && class->interface_count == count &&
            (count == 0 || memcmp(class->interfaces, interfaces, count * sizeof(Class *)) == 0))
            return class;
    }
    return NULL;
}

void loader_visit_roots(void (*visit)(Object **root)) {
    (void)visit;
}

bool loader_mark_or_unload(void (*mark)(Object **root), bool clear_soft) {
    (void)mark;
    (void)clear_soft;
    return false;
}

void loader_make_room(void) {}

const Class *custom_define(Object *loader, Text name, Text bytes) {
    (void)loader;
    (void)name;
    (void)bytes;
    pending_throw(KNOWN_LINKAGE, "a sealed image cannot define classes; build an open one");
    return NULL;
}

const Class *custom_find(const Object *loader, Text name) {
    (void)loader;
    (void)name;
    return NULL;
}

bool custom_record(Object *loader, const Class *class) {
    (void)loader;
    (void)class;
    return true;
}

const char *custom_describe(Object *loader) {
    (void)loader;
    return NULL;
}
