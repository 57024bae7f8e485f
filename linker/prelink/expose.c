#include "linker/prelink/expose.h"

#include "linker/prelink/patterns.h"
#include "linker/prelink/reach.h"
#include "linker/prelink/source.h"
#include "linker/support/report.h"
#include "vm/core/descriptor.h"
#include "vm/core/pending.h"
#include "vm/lower/proxy.h"

void expose_class(ClassItem *class, const Item *cause) {
    reach_initialization(class, cause);
    class->use.exposed = true;
}

void expose_types(const ClassItem *owner, Text descriptor, const Item *cause) {
    for (const uint8_t *at = descriptor.bytes; at < descriptor.bytes + descriptor.length;) {
        if (*at == '(' || *at == ')') {
            at++;
            continue;
        }
        const Class *type = loader_load_type(loader_of(owner->class), descriptor_type_at(at));
        pending_clear();
        if (type != NULL) {
            reach_initialization(class_item(type), cause);
        }
        at += descriptor_type_at(at).length;
    }
}

void expose_method(MethodItem *method, const Item *cause) {
    uint16_t access = method->method->access;
    if (method->listed || (access & METHOD_CLASS_INITIALIZER)) {
        return;
    }
    method->listed = true;
    reach_described_method(method, cause);
    reach_initialization(method->owner, cause);
    expose_types(method->owner, method_descriptor(method->method), &method->item);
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

void expose_proxy(ClassItem *interface, const Item *cause) {
    const Class *proxy =
        interface->use.proxy != NULL ? NULL : proxy_class(interface->class, &interface->class, 1);
    if (proxy == NULL || !loader_link(proxy)) {
        pending_clear();
        return;
    }
    interface->use.proxy = class_item(proxy);
    reach_initialization(interface->use.proxy, cause);
    reach_instance(interface->use.proxy, cause);
    for (uint32_t i = 0; i < interface->class->method_count; i++) {
        expose_method(&interface->methods[i], cause);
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

void expose_kept(void) {
    const Program *program = source_program();
    for (size_t i = 0; i < program->keep.count; i++) {
        const char *pattern = program->keep.items[i];
        Strings names = pattern_classes(pattern, program->application);
        if (names.count == 0) {
            names = pattern_classes(pattern, program->library);
        }
        if (names.count == 0 && !pattern_matches_resource(pattern, program->application)) {
            report_fatal("--keep %s matches no class or resource; name a class as Class.getName does, with * "
                         "or ** for any part",
                         pattern);
        }
        reach_because(string_format("--keep %s", pattern));
        for (size_t j = 0; j < names.count; j++) {
            ClassItem *class = source_try_class(text_of_string(names.items[j]));
            if (class != NULL) {
                keep_matching(pattern, class);
            }
        }
    }
}
