#include "linker/link/linkage.h"

#include "linker/link/closed_world.h"
#include "linker/link/late_binding.h"
#include "linker/link/publication.h"
#include "linker/link/reach.h"
#include "linker/link/unresolved.h"
#include "vm/front/classfile/bytecodes.h"
#include "vm/model/descriptor.h"

#include "vm/front/translate/translate.h"
#include "vm/model/code/code.h"
#include "vm/model/code/instructions.h"

static MethodItem *translating;
static bool targets_are_known;

uint32_t linkage_encode(const void *pointer) {
    return pointer == NULL ? 0 : item_handle(item_of_pointer(pointer));
}

const void *linkage_decode(uint32_t word) {
    return word == 0 ? NULL : item_pointer(item_of_handle(word));
}

static Binding failed_binding(Failure failure) {
    return (Binding){.kind = BIND_FAILED,
                     .offset = failure.error,
                     .target = failure.message.bytes == NULL ? NULL : string_item(failure.message)};
}

/* Takes the pending error, and notes it against the method. */
static Binding unresolved(void) {
    Failure failure = failure_take();
    unresolved_note(translating, failure);
    return failed_binding(failure);
}

/* The error names only the field, as it does in OpenJDK; a report needs the class too. */
static Binding unresolved_field(const ClassFile *file, uint16_t constant) {
    Failure failure = failure_take();
    Text owner = classfile_indirect_utf8(file, classfile_reference(file, constant).owner);
    Text subject = text_of_string(failure_format("%n.%t", owner, failure.message));
    unresolved_note(translating, (Failure){failure.error, subject});
    return failed_binding(failure);
}

bool linkage_bind_text(const Method *from, Text text, Binding *binding) {
    (void)from;
    *binding = (Binding){.kind = BIND_OBJECT, .target = string_item(text)};
    return true;
}

static void note_resolved(const Binding *binding) {
    if (binding->kind >= BIND_DIRECT) {
        list_add(&translating->resolved, method_item(binding->target));
    }
}

/* The class that the call's constant names, which may be narrower than the one that declares the method. */
static ClassItem *receiver_type(const Method *from, uint16_t constant) {
    const ClassFile *file = &class_loaded(from->owner)->file;
    Text name = classfile_indirect_utf8(file, classfile_reference(file, constant).owner);
    if (name.bytes[0] == '[') {
        /* All arrays have the same methods, and every image has this kind. */
        return class_item(known_classes[KNOWN_BYTE_ARRAY]);
    }
    bool own = text_equal(name, class_name(from->owner));
    return class_item(own ? from->owner : loader_load(loader_of(from->owner), name));
}

static void bind_dispatch(const Method *from, uint16_t constant, Binding *binding) {
    const Method *declared = binding->target;
    if (binding->kind == BIND_INTERFACE && !class_is_interface(declared->owner)) {
        *binding = (Binding){.kind = BIND_VIRTUAL, .target = declared};
    }
    Call *call = calls_find(receiver_type(from, constant), method_item(declared));
    if (targets_are_known) {
        closed_world_bind_call(call, binding);
        note_resolved(binding);
    }
    list_add(&translating->calls, call);
}

static void bind_static(uint8_t bytecode, Binding *binding) {
    FieldItem *field = field_item(binding->field_owner, binding->field);
    binding->target = field;
    field->needed = true;
    if (bytecode == BYTECODE_GETSTATIC && field->is_precomputed && field->object != NULL) {
        binding->kind = BIND_OBJECT;
        binding->target = item_pointer(field->object);
    }
}

/* No verified code loads a field's constant. tables.c writes that for the object that the field is given. */
static bool bind_assigned(const Method *from, uint16_t constant, Binding *binding) {
    MemberReference reference = classfile_reference(&class_loaded(from->owner)->file, constant);
    const Field *field = class_declared_field(from->owner, reference.name, reference.descriptor);
    *binding =
        (Binding){.kind = BIND_OBJECT, .target = item_pointer(field_item(from->owner, field)->assigned)};
    return true;
}

bool linkage_bind(const Method *from, uint8_t bytecode, uint16_t constant, Binding *binding) {
    const ClassFile *file = &class_loaded(from->owner)->file;
    bool loads_constant = bytecode == BYTECODE_LDC || bytecode == BYTECODE_LDC_W;
    if (loads_constant && classfile_tag(file, constant) == CONSTANT_STRING) {
        return linkage_bind_text(from, classfile_indirect_utf8(file, constant), binding);
    }
    if (loads_constant && classfile_tag(file, constant) == CONSTANT_FIELD) {
        return bind_assigned(from, constant, binding);
    }
    if (!resolve_instruction(from, bytecode, constant, binding)) {
        if (from != translating->method) {
            /* The translator was only looking into a callee, and gives that up. */
            return false;
        }
        *binding = pending_is_error(KNOWN_NO_SUCH_FIELD) ? unresolved_field(file, constant) : unresolved();
        return true;
    }
    note_resolved(binding);
    late_binding_apply(bytecode, binding);
    if (binding->initialize != NULL && (!class_item_needs_initialization(class_item(binding->initialize)) ||
                                        publication_implies_initialized(from, binding->initialize))) {
        binding->initialize = NULL;
    }
    switch (binding->kind) {
    case BIND_STATIC:
        bind_static(bytecode, binding);
        break;
    case BIND_VIRTUAL:
    case BIND_INTERFACE:
        bind_dispatch(from, constant, binding);
        break;
    case BIND_CLASS:
        class_item(binding->target);
        break;
    default:
        break;
    }
    if (targets_are_known) {
        closed_world_bind_value(bytecode, binding);
    }
    return true;
}

/* Code in the form of vm/model/code/code.h that only throws the pending error. */
static void give_failing_code(Method *method) {
    Binding failure = unresolved();
    const uint8_t shape[] = {6, 0, OP_FAIL, 0, 0, 0, 0, (uint8_t)failure.offset, 0, SITE_MAP, 0, 0};
    uint8_t *block = memory_allocate(sizeof shape);
    memcpy(block, shape, sizeof shape);
    code_set_u32(block + 3, linkage_encode(failure.target));
    method->code = block + 2;
    method->frame_slots =
        (int16_t)(descriptor_argument_slots(method_descriptor(method)) + 1 + CALL_RECORD_SLOTS);
}

void linkage_translate(MethodItem *method) {
    if (method->translated) {
        translate_discard(method->method);
    }
    method->calls.count = 0;
    method->resolved.count = 0;
    method->unresolved.count = 0;
    method->translated = true;
    translating = method;
    if (!loader_link(method->owner->class) || !translate_method(method->method)) {
        give_failing_code(method->method);
    }
}

void linkage_forget(void) {
    LIST_EACH(Item, item, &all_items) {
        MethodItem *method = (MethodItem *)item;
        if (item->kind == ITEM_METHOD && method->translated) {
            translate_discard(method->method);
            method->translated = false;
        }
    }
}

void linkage_close_world(void) {
    publication_judge();
    targets_are_known = true;
    LIST_EACH(MethodItem, method, reach_methods()) {
        if (method->translated) {
            linkage_translate(method);
        }
    }
    targets_are_known = false;
}
