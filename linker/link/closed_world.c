#include "linker/link/closed_world.h"

#include "linker/link/instance_fields.h"
#include "vm/front/classfile/bytecodes.h"
#include "vm/model/known.h"

/* Only class files that were not compiled together make this happen. Their calls keep the run-time check. */
void closed_world_note_assumption(Link *link, const Class *class, const Class *interface) {
    if (class != NULL && !class_is_subtype(class, interface)) {
        LIST_EACH(ClassItem, supertype, &class_item(link, interface)->supertypes) {
            supertype->doubted = class_is_interface(supertype->class);
        }
    }
}

/* The application's own code may hold objects of classes that arrive at run time, and goes on after using
 * them. */
static bool may_meet_stranger(const Link *link, const Class *type) {
    return link->admits_strangers && type != NULL && !(type->access & ACCESS_FINAL) &&
           link->translating != NULL && !class_item_is_library(link->translating->owner);
}

void closed_world_bind_call(Link *link, Call *call, Binding *binding) {
    Targets targets = calls_targets(link, call);
    if (call->receiver->doubted || targets.fails) {
        return;
    }
    if (targets.several) {
        binding->kind = BIND_VIRTUAL;
    } else if (targets.first != NULL) {
        *binding = (Binding){.kind = BIND_DIRECT, .target = targets.first->method};
    } else if (!link->looks_ahead && !may_meet_stranger(link, call->receiver->class)) {
        *binding = (Binding){.kind = BIND_FAILED, .offset = KNOWN_NULL_POINTER};
    }
}

static bool has_no_instances(Link *link, const Class *class) {
    /* Code that is missing could make its own classes' objects, and the library's. */
    if (link->looks_ahead && (class == NULL || class_item_is_library(class_item(link, class)))) {
        return false;
    }
    if (may_meet_stranger(link, class)) {
        return false;
    }
    return class == NULL || (class->kind == 'L' && class_item(link, class)->use.instances.count == 0 &&
                             !class_item(link, class)->doubted && class != known_classes[KNOWN_CLONEABLE] &&
                             class != known_classes[KNOWN_SERIALIZABLE]);
}

/* The verifier lets any array of references pass for one of an interface, and every image has an Object[]. */
static bool has_no_arrays(Link *link, const Class *element) {
    return link->request.is_closed && !link->looks_ahead && element != NULL && !class_is_interface(element) &&
           !class_item(link, element)->use.is_element;
}

static bool is_always_null(Link *link, const Class *owner, Text type) {
    uint32_t dimensions = 0;
    while (type.bytes[dimensions] == '[') {
        dimensions++;
    }
    if (type.bytes[dimensions] != 'L') {
        return false;
    }
    const Class *class = loader_find(loader_of(owner), text_slice(type, dimensions + 1, type.length - 1));
    return dimensions == 0 ? has_no_instances(link, class) : has_no_arrays(link, class);
}

static void bind_read(Link *link, Binding *binding) {
    const FieldItem *field = field_item(link, binding->field_owner, binding->field);
    Text type = class_symbol(binding->field_owner, binding->field->descriptor);
    bool is_fixed = (field->field->access & ACCESS_STATIC) && !field->written && !field->described;
    bool is_blank = !(field->field->access & ACCESS_STATIC) && descriptor_slots(type.bytes[0]) == 1 &&
                    instance_fields_is_blank(link, field);
    if (is_fixed && field->object != NULL) {
        binding->kind = BIND_OBJECT;
        binding->target = item_pointer(field->object);
    } else if (is_fixed && descriptor_slots(type.bytes[0]) == 1) {
        binding->kind = BIND_CONSTANT;
        binding->value = (int32_t)field->bits;
    } else if (is_blank || is_always_null(link, binding->field_owner, type)) {
        binding->kind = BIND_CONSTANT;
    }
}

void closed_world_bind_value(Link *link, uint8_t bytecode, Binding *binding) {
    if (bytecode == BYTECODE_GETSTATIC || bytecode == BYTECODE_GETFIELD) {
        bind_read(link, binding);
    } else if (bytecode == BYTECODE_INSTANCEOF && has_no_instances(link, binding->target)) {
        binding->kind = BIND_CONSTANT;
    }
}
