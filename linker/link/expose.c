#include "linker/link/expose.h"

#include "linker/link/patterns.h"
#include "linker/link/proxies.h"
#include "linker/link/reach.h"
#include "linker/link/source.h"
#include "linker/support/report.h"
#include "vm/model/descriptor.h"
#include "vm/model/pending.h"

void expose_class(ClassItem *class, const Item *cause) {
    reach_initialization(class, cause);
    class->use.exposed = class->use.mentioned = true;
}

List expose_types(const ClassItem *owner, Text descriptor, const Item *cause) {
    List types = {0};
    for (const uint8_t *at = descriptor.bytes; at < descriptor.bytes + descriptor.length;) {
        if (*at == '(' || *at == ')') {
            at++;
            continue;
        }
        const Class *type = loader_load_type(loader_of(owner->class), descriptor_type_at(at));
        pending_clear();
        if (type != NULL) {
            reach_class(class_item(type), cause);
            list_add(&types, class_item(type));
        }
        at += descriptor_type_at(at).length;
    }
    return types;
}

void expose_declaration(MethodItem *method, const Item *cause) {
    if (!method->listed && !(method->method->access & METHOD_CLASS_INITIALIZER)) {
        method->listed = true;
        reach_declaration(method, cause);
        expose_types(method->owner, method_descriptor(method->method), &method->item);
    }
}

void expose_method(MethodItem *method, const Item *cause) {
    uint16_t access = method->method->access;
    if (method->callable || (access & METHOD_CLASS_INITIALIZER)) {
        return;
    }
    expose_declaration(method, cause);
    method->callable = true;
    reach_method(method, cause);
    reach_initialization(method->owner, cause);
    if (text_equal(method_name(method->method), TEXT("<init>"))) {
        if (!(method->owner->class->access & ACCESS_ABSTRACT)) {
            reach_instance(method->owner, cause);
        }
    } else if (!(access & (ACCESS_STATIC | ACCESS_PRIVATE))) {
        reach_dispatch(method, cause);
    }
}

void expose_field(FieldItem *field, const Item *cause) {
    if (!field->described) {
        reach_described_field(field, cause);
        reach_initialization(field->owner, cause);
        expose_types(field->owner, class_symbol(field->owner->class, field->field->descriptor),
                     &field->owner->item);
    }
}

static void keep_matching(const char *pattern, ClassItem *class) {
    expose_class(class, NULL);
    for (uint32_t i = 0; i < class->class->method_count; i++) {
        if (pattern_matches_member(pattern, method_name(class->methods[i].method))) {
            expose_method(&class->methods[i], NULL);
        }
    }
    for (uint32_t i = 0; i < class->class->field_count; i++) {
        if (pattern_matches_member(pattern, class_symbol(class->class, class->fields[i].field->name))) {
            expose_field(&class->fields[i], NULL);
        }
    }
}

static ClassItem *class_named(const char *name) {
    return source_try_class(text_of_string(string_replacing(name, '.', '/')));
}

/* False unless the pattern names an array class, or the interfaces of a proxy. */
static bool keep_derived(const char *pattern) {
    ClassItem *array = pattern[0] == '[' ? class_named(pattern) : NULL;
    if (array != NULL) {
        reach_class(array, NULL);
    }
    if (strchr(pattern, '&') == NULL) {
        return array != NULL;
    }
    List interfaces = {0};
    char *rest = string_format("%s", pattern);
    for (const char *name; (name = strsep(&rest, "&")) != NULL;) {
        list_add(&interfaces, class_named(name));
    }
    return !list_contains(&interfaces, NULL) && proxies_keep(&interfaces, NULL);
}

void expose_kept(void) {
    const Program *program = source_program();
    for (size_t i = 0; i < program->keep.count; i++) {
        const char *pattern = program->keep.items[i];
        reach_because(string_format("--keep %s", pattern));
        if (keep_derived(pattern)) {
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
            ClassItem *class = source_try_class(text_of_string(names.items[j]));
            if (class != NULL) {
                keep_matching(pattern, class);
            }
        }
    }
}
