#include "linker/prelink/members.h"

#include "linker/prelink/expose.h"
#include "linker/prelink/reach.h"
#include "linker/prelink/reflection.h"
#include "vm/load/describe.h"

/* Each holds a running method that looks such members up, or NULL. */
typedef struct {
    const Item *default_constructor;
    const Item *constructors;
    const Item *methods;
    const Item *fields;
    /* Of the methods of any object's class. */
    const Item *methods_of_objects;
    const Item *annotations;
    const Item *inherited_methods;
    const Item *proxies;
    /* The text of every kept literal. */
    Map literals;
} Lookups;

/* Why the members of a class are of interest, from the weakest reason on. */
typedef enum { INSTANTIATED, EXTENDED, NAMED } Interest;

static const Item *of_class(const char *member_pattern) {
    return reflection_running("java/lang/Class", member_pattern);
}

static const Item *lister_of_objects(void) {
    LIST_EACH(const MethodItem, method, reach_methods()) {
        if (!class_item_is_library(method->owner) &&
            reflection_calls(method, "java.lang.Class", "#get*Methods") &&
            reflection_calls(method, "java.lang.Object", "#getClass")) {
            return &method->item;
        }
    }
    return NULL;
}

static bool is_spelled(Lookups *lookups, Text name) {
    return map_find(&lookups->literals, name) != NULL;
}

static bool is_in_api(uint16_t access) {
    return access & (ACCESS_PUBLIC | ACCESS_PROTECTED);
}

static const Item *constructor_cause(const MethodItem *method, const Lookups *lookups, Interest interest) {
    bool is_default = text_equal(method_descriptor(method->method), TEXT("()V"));
    if (class_item_is_library(method->owner)) {
        return interest == NAMED && is_default && is_in_api(method->method->access)
                   ? lookups->default_constructor
                   : NULL;
    }
    if (interest == NAMED || (interest == INSTANTIATED && (method->runs || is_default))) {
        return is_default ? lookups->default_constructor : lookups->constructors;
    }
    return NULL;
}

static const Item *method_cause(const MethodItem *method, Lookups *lookups, Interest interest) {
    const Class *owner = method->owner->class;
    bool is_named = is_spelled(lookups, method_name(method->method));
    if (class_item_is_library(method->owner)) {
        if (!is_in_api(method->method->access) || (interest == INSTANTIATED && owner->super != NULL)) {
            return NULL;
        }
        return is_named ? lookups->methods : owner->super == NULL ? lookups->inherited_methods : NULL;
    }
    int32_t number = (int32_t)(method->method - owner->methods);
    bool is_wanted =
        interest != INSTANTIATED || is_named || lookups->methods_of_objects != NULL ||
        (lookups->annotations != NULL && describe_detail(owner, number, DETAIL_ANNOTATIONS, NULL) > 0);
    return is_wanted ? lookups->methods : NULL;
}

/* Code that fills in a field by reflection goes on to make an instance of its type. */
static void expose_field_type(const FieldItem *field, const Item *cause) {
    Text type = class_symbol(field->owner->class, field->field->descriptor);
    const uint8_t *start = memchr(type.bytes, 'L', type.length);
    const Class *class =
        start == NULL ? NULL
                      : loader_find(&loader_application,
                                    text_slice(type, (uint32_t)(start - type.bytes) + 1, type.length - 1));
    if (class != NULL && !class_item_is_library(class_item(class))) {
        expose_class(class_item(class), cause);
    }
}

/* Code that also runs on older Java finds a class such as RecordComponent through a method that lists them.
 */
static void expose_listed_type(const MethodItem *method, const Item *cause) {
    Text descriptor = method_descriptor(method->method);
    const Class *class =
        text_starts_with(descriptor, TEXT("()[L"))
            ? loader_find(&loader_bootstrap, text_slice(descriptor, 4, descriptor.length - 1))
            : NULL;
    if (class != NULL && class_item_is_library(method->owner)) {
        expose_class(class_item(class), cause);
    }
}

/* The library's own classes are too many to open up, so their members must be spelled out. */
static void reach_declared(ClassItem *class, Lookups *lookups, Interest interest) {
    for (MethodItem *method = class->methods; method < class->methods + class->class->method_count;
         method++) {
        const Item *cause = text_equal(method_name(method->method), TEXT("<init>"))
                                ? constructor_cause(method, lookups, interest)
                            : lookups->methods != NULL ? method_cause(method, lookups, interest)
                                                       : NULL;
        if (cause != NULL) {
            expose_method(method, cause);
            expose_listed_type(method, cause);
        }
    }
    for (uint32_t i = 0; lookups->fields != NULL && i < class->class->field_count; i++) {
        const Field *field = class->fields[i].field;
        if (!class_item_is_library(class) || (interest != INSTANTIATED && is_in_api(field->access) &&
                                              is_spelled(lookups, class_symbol(class->class, field->name)))) {
            expose_field(&class->fields[i], lookups->fields);
        }
        if (interest != INSTANTIATED && !class_item_is_library(class) &&
            lookups->default_constructor != NULL) {
            expose_field_type(&class->fields[i], lookups->fields);
        }
    }
}

/* A handler is given the Method of each call. */
static void reach_proxy(ClassItem *interface, const Item *cause) {
    expose_proxy(interface, cause);
    LIST_EACH(ClassItem, supertype, &interface->supertypes) {
        for (uint32_t i = 0; i < supertype->class->method_count; i++) {
            const Method *method = supertype->methods[i].method;
            if ((method->access & (ACCESS_PUBLIC | ACCESS_STATIC | ACCESS_FINAL)) == ACCESS_PUBLIC) {
                expose_method(&supertype->methods[i], cause);
            }
        }
    }
}

static void reach_members(ClassItem *class, Lookups *lookups) {
    if (lookups->proxies != NULL && class->use.exposed && class_is_interface(class->class) &&
        !(class->class->flags & CLASS_SEALED)) {
        reach_proxy(class, lookups->proxies);
    }
    if (!class->use.exposed && (!class->use.instantiated || class_item_is_library(class))) {
        return;
    }
    LIST_EACH(ClassItem, supertype, &class->supertypes) {
        if (class_item_has_file(supertype) && !(supertype->class->access & ACCESS_SYNTHETIC)) {
            reach_declared(supertype, lookups,
                           !class->use.exposed  ? INSTANTIATED
                           : supertype == class ? NAMED
                                                : EXTENDED);
        }
    }
}

void members_reach(void) {
    /* A proxy looks up members only once there is a class for it. */
    const Item *proxies = reflection_running("java/lang/reflect/Proxy", "#newProxyInstance");
    if (proxies == NULL && reflection_running("barebean/internal/reflect/Raw", "#access") == NULL) {
        return;
    }
    Lookups lookups = {.default_constructor = of_class("#newInstance"),
                       .constructors = of_class("#get*Constructor*"),
                       .methods = of_class("#get*Method*"),
                       .fields = of_class("#get*Field*"),
                       .methods_of_objects = lister_of_objects(),
                       .annotations = reflection_running("barebean/internal/reflect/Detail", "#annotations"),
                       .inherited_methods = of_class("#getMethods"),
                       .proxies = proxies};
    if (lookups.default_constructor == NULL) {
        lookups.default_constructor = lookups.constructors;
    }
    LIST_EACH(const Item, item, &all_items) {
        if (item->kind == ITEM_STRING && item->kept) {
            *map_place(&lookups.literals, ((const StringItem *)item)->text) = (void *)item;
        }
    }
    LIST_EACH(ClassItem, class, &all_classes) {
        if (class->item.kept && class->class->kind == 'L') {
            reach_members(class, &lookups);
        }
    }
}
