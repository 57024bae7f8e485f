#include "linker/link/linkage.h"

#include "linker/link/closed_world.h"
#include "linker/link/early_classes.h"
#include "linker/link/failure.h"
#include "linker/link/formats.h"
#include "linker/link/imports.h"
#include "linker/link/instance_fields.h"
#include "linker/link/locks.h"
#include "linker/link/open_world.h"
#include "linker/link/operands.h"
#include "linker/link/places.h"
#include "linker/link/publication.h"
#include "linker/link/reach.h"
#include "linker/link/unresolved.h"
#include "linker/link/web_urls.h"
#include "vm/front/classfile/bytecodes.h"

#include "vm/front/translate/translate.h"
#include "vm/front/verify/verify.h"
#include "vm/model/code/instructions.h"
#include "vm/model/code/layouts.h"
#include <stdlib.h>

static Link *link_of(const Linkage *linkage) {
    return (Link *)((char *)linkage - offsetof(Link, linkage));
}

static void revise(const Linkage *self, const Method *method, Bytecode *code) {
    static const uint8_t no_attributes[2];
    const MethodItem *item = method_item(link_of(self), method);
    code->bytes = item->bytecode != NULL ? item->bytecode : code->bytes;
    if (method->owner->flags & CLASS_HIDDEN ||
        (link_of(self)->omits_lines && class_item_is_library(item->owner))) {
        code->attributes = no_attributes;
    }
}

static uint32_t encode(const Linkage *self, const void *pointer) {
    return pointer == NULL ? 0 : item_handle(item_of_pointer(link_of(self), pointer));
}

static const void *decode(const Linkage *self, uint32_t word) {
    return word == 0 ? NULL : item_pointer(item_of_handle(link_of(self), word));
}

static Binding failed_binding(Link *link, Failure failure) {
    return (Binding){.kind = BIND_FAILED,
                     .offset = failure.error,
                     .target = failure.message.bytes == NULL ? NULL : string_item(link, failure.message)};
}

/* Takes the pending error, and notes it against the method. */
static Binding unresolved(Link *link) {
    Failure failure = failure_take();
    unresolved_note(link->translating, failure);
    return failed_binding(link, failure);
}

/* The error names only the field, as it does in OpenJDK; a report needs the class too. */
static Binding unresolved_field(Link *link, const ClassFile *file, uint16_t constant) {
    Failure failure = failure_take();
    Text owner = classfile_indirect_utf8(file, classfile_reference(file, constant).owner);
    Text subject = text_of_string(failure_format("%n.%t", owner, failure.message));
    unresolved_note(link->translating, (Failure){failure.error, subject});
    return failed_binding(link, failure);
}

static bool bind_text(const Linkage *self, const Method *from, Text text, Binding *binding) {
    (void)from;
    *binding = (Binding){.kind = BIND_OBJECT, .target = string_item(link_of(self), text)};
    return true;
}

static void note_resolved(Link *link, const Binding *binding) {
    if (binding->kind == BIND_FIELD) {
        FieldItem *field = field_item(link, binding->field_owner, binding->field);
        if (!list_contains(&link->translating->fields, field)) {
            list_add(&link->translating->fields, field);
        }
    }
    if (binding->kind >= BIND_DIRECT) {
        list_add(&link->translating->resolved, method_item(link, binding->target));
    }
    if (binding->kind == BIND_DIRECT) {
        list_add(&link->translating->called_directly, method_item(link, binding->target));
    }
}

/* The class that the call's constant names, which may be narrower than the one that declares the method. */
static ClassItem *receiver_type(Link *link, const Method *from, uint16_t constant) {
    const ClassFile *file = &class_loaded(from->owner)->file;
    Text name = classfile_indirect_utf8(file, classfile_reference(file, constant).owner);
    if (name.bytes[0] == '[') {
        /* All arrays have the same methods, and every image has this kind. */
        return class_item(link, known_classes[KNOWN_BYTE_ARRAY]);
    }
    bool own = text_equal(name, class_name(from->owner));
    return class_item(link, own ? from->owner : loader_load(loader_of(from->owner), name));
}

static void bind_dispatch(Link *link, const Method *from, uint16_t constant, Binding *binding) {
    const Method *declared = binding->target;
    if (binding->kind == BIND_INTERFACE && !class_is_interface(declared->owner)) {
        *binding = (Binding){.kind = BIND_VIRTUAL, .target = declared};
    }
    Call *call = calls_find(link, receiver_type(link, from, constant), method_item(link, declared));
    if (link->stage == BINDING_CLOSED) {
        closed_world_bind_call(link, call, binding);
        note_resolved(link, binding);
    }
    list_add(&link->translating->calls, call);
}

static void bind_static(Link *link, uint8_t bytecode, Binding *binding) {
    FieldItem *field = field_item(link, binding->field_owner, binding->field);
    binding->target = field;
    field->is_named = true;
    if (bytecode == BYTECODE_GETSTATIC && field->is_precomputed && field->object != NULL &&
        !(link->stage == BINDING_REOPENED && place_is_in_base(link, &field->item))) {
        binding->kind = BIND_OBJECT;
        binding->target = item_pointer(field->object);
    }
}

/* No verified code loads a field's constant. tables.c writes that for the object that the field is given. */
static bool bind_assigned(Link *link, const Method *from, uint16_t constant, Binding *binding) {
    MemberReference reference = classfile_reference(&class_loaded(from->owner)->file, constant);
    const Field *field = class_declared_field(from->owner, reference.name, reference.descriptor);
    *binding = (Binding){.kind = BIND_OBJECT,
                         .target = item_pointer(field_item(link, from->owner, field)->assigned)};
    return true;
}

static bool bind_operand(const Linkage *self, const Method *from, uint8_t bytecode, uint16_t constant,
                         Binding *binding) {
    Link *link = link_of(self);
    const ClassFile *file = &class_loaded(from->owner)->file;
    bool loads_constant = bytecode == BYTECODE_LDC || bytecode == BYTECODE_LDC_W;
    if (loads_constant && classfile_tag(file, constant) == CONSTANT_STRING) {
        return bind_text(self, from, classfile_indirect_utf8(file, constant), binding);
    }
    if (loads_constant && classfile_tag(file, constant) == CONSTANT_FIELD) {
        return bind_assigned(link, from, constant, binding);
    }
    if (!resolve_instruction(from, bytecode, constant, binding)) {
        if (from != link->translating->method) {
            /* The translator was only looking into a callee, and gives that up. */
            return false;
        }
        *binding =
            front_is_error(KNOWN_NO_SUCH_FIELD) ? unresolved_field(link, file, constant) : unresolved(link);
        return true;
    }
    if (bytecode == BYTECODE_GETSTATIC && (network_bind(&link->request.network, binding) ||
                                           web_urls_bind(link, binding) || formats_bind(link, binding))) {
        return true;
    }
    note_resolved(link, binding);
    if (link->request.roots == ROOTS_LIBRARY) {
        imports_bind(link, bytecode, binding);
    } else if (link->stage == BINDING_REOPENED && !open_world_bind(link, bytecode, binding)) {
        return from == link->translating->method;
    }
    if (binding->initialize != NULL &&
        (!class_item_needs_check(link, class_item(link, binding->initialize)) ||
         publication_implies_initialized(link, from, binding->initialize))) {
        binding->initialize = NULL;
    }
    if (bytecode == BYTECODE_PUTFIELD && link->request.is_closed) {
        instance_fields_note_store(link, from, field_item(link, binding->field_owner, binding->field));
    }
    if (binding->kind == BIND_FIELD) {
        binding->target = field_item(link, binding->field_owner, binding->field);
    } else if (binding->kind == BIND_STATIC) {
        bind_static(link, bytecode, binding);
    } else if (binding->kind > BIND_DIRECT) {
        bind_dispatch(link, from, constant, binding);
    } else if (binding->kind == BIND_CLASS) {
        class_item(link, binding->target);
    }
    if (link->stage == BINDING_CLOSED) {
        closed_world_bind_value(link, bytecode, binding);
    }
    return true;
}

/* A method may be written more than once, and the last time counts. */
static void note_field(const Linkage *self, uint32_t offset, uint32_t field) {
    Link *link = link_of(self);
    List *notes = &link->translating->field_notes;
    while (notes->count > 0 && ((const FieldNote *)notes->items[notes->count - 1])->offset >= offset) {
        free(notes->items[--notes->count]);
    }
    FieldNote *note = memory_allocate(sizeof *note);
    *note = (FieldNote){offset, (FieldItem *)item_of_handle(link, field)};
    list_add(notes, note);
}

static const Class *first_initialized(const Linkage *self, const Method *method, uint32_t index) {
    return early_classes_at(link_of(self), method, index);
}

void linkage_serve(Link *link) {
    link->linkage = (Linkage){bind_operand, bind_text,   encode,     decode,
                              revise,       inline_leaf, note_field, first_initialized};
    linkage_in_use = &link->linkage;
}

/* Code in the form of vm/model/code/code.h that only throws the pending error. */
static void give_failing_code(Link *link, Method *method) {
    Binding failure = unresolved(link);
    /* No handlers, one site with an empty map, and the end. */
    static const uint8_t tables[] = {0, SITE_MAP, 0, 0};
    uint8_t *block = memory_allocate(sizeof(uint16_t) + LENGTH_OF(FAIL) + sizeof tables);
    uint8_t *code = block + sizeof(uint16_t);
    code_set_u16(block, LENGTH_OF(FAIL));
    *code = OP_FAIL;
    code_set_u32(code + OPERAND_AT(FAIL, message), linkage_encode(failure.target));
    code[OPERAND_AT(FAIL, exception)] = (uint8_t)failure.offset;
    memcpy(code + LENGTH_OF(FAIL), tables, sizeof tables);
    method->code = code;
    method->frame_slots =
        (int16_t)(descriptor_argument_slots(method_descriptor(method)) + 1 + CALL_RECORD_SLOTS);
}

void linkage_translate(Link *link, MethodItem *method) {
    if (method_item_code(method) != NULL) {
        translate_discard(method->method);
    }
    method->calls.count = 0;
    method->fields.count = 0;
    method->resolved.count = 0;
    method->unresolved.count = 0;
    method->called_directly.count = 0;
    method->fields_set.count = method->fields_changed.count = 0;
    link->translating = method;
    if (!verify_and_link(method->owner->class) || !translate_method(method->method)) {
        give_failing_code(link, method->method);
    } else if (link->skips_locks) {
        locks_remove(method);
    }
}

void linkage_forget(Link *link) {
    LIST_EACH(Item, item, &link->items) {
        MethodItem *method = (MethodItem *)item;
        if (item->kind == ITEM_METHOD && method_item_code(method) != NULL) {
            translate_discard(method->method);
        }
    }
}

void linkage_close_world(Link *link) {
    publication_judge(link);
    link->stage = BINDING_CLOSED;
    LIST_EACH(const ClassItem, class, &link->classes) {
        CLASS_EACH_FIELD(field, class) {
            field->is_named = false;
        }
    }
    LIST_EACH(MethodItem, method, &link->running) {
        if (method_item_code(method) != NULL) {
            linkage_translate(link, method);
        }
    }
    link->stage = BINDING_PLAINLY;
}
