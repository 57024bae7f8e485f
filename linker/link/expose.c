#include "linker/link/expose.h"

#include "linker/link/patterns.h"
#include "linker/link/proxies.h"
#include "linker/link/reach.h"
#include "linker/link/source.h"
#include "linker/support/report.h"
#include "vm/front/services.h"

void expose_class(Link *link, ClassItem *class, const Item *cause) {
    reach_initialization(link, class, cause);
    class->use.exposed = class->use.mentioned = true;
}

List expose_types(Link *link, const ClassItem *owner, Text descriptor, const Item *cause) {
    List types = {0};
    for (const uint8_t *at = descriptor.bytes; at < descriptor.bytes + descriptor.length;) {
        if (*at == '(' || *at == ')') {
            at++;
            continue;
        }
        const Class *type = loader_load_type(loader_of(owner->class), descriptor_type_at(at));
        front_clear();
        if (type != NULL) {
            reach_class(link, class_item(link, type), cause);
            list_add(&types, class_item(link, type));
        }
        at += descriptor_type_at(at).length;
    }
    return types;
}

void expose_declaration(Link *link, MethodItem *method, const Item *cause) {
    if (method->exposure < EXPOSURE_LISTED && !(method->method->access & METHOD_CLASS_INITIALIZER)) {
        method->exposure = EXPOSURE_LISTED;
        reach_declaration(link, method, cause);
        expose_types(link, method->owner, method_descriptor(method->method), &method->item);
    }
}

void expose_method(Link *link, MethodItem *method, const Item *cause) {
    uint16_t access = method->method->access;
    if (method->exposure == EXPOSURE_CALLABLE || (access & METHOD_CLASS_INITIALIZER)) {
        return;
    }
    expose_declaration(link, method, cause);
    method->exposure = EXPOSURE_CALLABLE;
    reach_method(link, method, cause);
    reach_initialization(link, method->owner, cause);
    if (text_equal(method_name(method->method), TEXT("<init>"))) {
        if (!(method->owner->class->access & ACCESS_ABSTRACT)) {
            reach_instance(link, method->owner, cause);
        }
    } else if (!(access & (ACCESS_STATIC | ACCESS_PRIVATE))) {
        reach_dispatch(link, method, cause);
    }
}

void expose_declared(Link *link, const ClassItem *class, Text name, Text descriptor, const Item *cause) {
    const Method *method = class == NULL ? NULL : class_declared_method(class->class, name, descriptor);
    if (method != NULL) {
        expose_method(link, method_item(link, method), cause);
    }
}

void expose_field(Link *link, FieldItem *field, const Item *cause) {
    if (!field->described) {
        reach_described_field(link, field, cause);
        reach_initialization(link, field->owner, cause);
        expose_types(link, field->owner, class_symbol(field->owner->class, field->field->descriptor),
                     &field->owner->item);
    }
}

static void keep_matching(Link *link, const char *pattern, ClassItem *class) {
    expose_class(link, class, NULL);
    CLASS_EACH_METHOD(method, class) {
        if (pattern_matches_member(pattern, method_name(method->method))) {
            expose_method(link, method, NULL);
        }
    }
    CLASS_EACH_FIELD(field, class) {
        if (pattern_matches_member(pattern, class_symbol(class->class, field->field->name))) {
            expose_field(link, field, NULL);
        }
    }
}

static ClassItem *class_named(Link *link, const char *name) {
    return source_try_class(link, text_of_string(string_replacing(name, '.', '/')));
}

/* False unless the pattern names an array class, or the interfaces of a proxy. */
static bool keep_derived(Link *link, const char *pattern) {
    ClassItem *array = pattern[0] == '[' ? class_named(link, pattern) : NULL;
    if (array != NULL) {
        reach_class(link, array, NULL);
    }
    if (strchr(pattern, '&') == NULL) {
        return array != NULL;
    }
    List interfaces = {0};
    char *rest = string_format("%s", pattern);
    for (const char *name; (name = strsep(&rest, "&")) != NULL;) {
        list_add(&interfaces, class_named(link, name));
    }
    return !list_contains(&interfaces, NULL) && proxies_keep(link, &interfaces, NULL);
}

void expose_kept(Link *link) {
    const Program *program = &link->program;
    for (size_t i = 0; i < program->keep.count; i++) {
        const char *pattern = program->keep.items[i];
        reach_because(link, string_format("--keep %s", pattern));
        if (keep_derived(link, pattern)) {
            continue;
        }
        Strings names = pattern_classes(pattern, program->application);
        if (names.count == 0) {
            names = pattern_classes(pattern, program->library);
        }
        if (names.count == 0 && !pattern_matches_resource(pattern, program->application)) {
            report_fatal("--keep %s matches no class or resource; name a class as Class.getName does, with * "
                         "or ** for any part",
                         pattern);
        }
        for (size_t j = 0; j < names.count; j++) {
            ClassItem *class = source_try_class(link, text_of_string(names.items[j]));
            if (class != NULL) {
                keep_matching(link, pattern, class);
            }
        }
    }
}
