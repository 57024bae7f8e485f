#include "linker/link/reach.h"

#include "linker/link/calls.h"
#include "linker/link/instance_fields.h"
#include "linker/link/linkage.h"
#include "linker/link/lookahead.h"
#include "linker/link/operands.h"
#include "linker/link/places.h"
#include "linker/link/runtime.h"

void reach_reset(Link *link) {
    LIST_EACH(Item, item, &link->items) {
        *item = (Item){.kind = item->kind, .number = item->number, .in_base = item->in_base};
        if (item->kind == ITEM_CLASS) {
            ((ClassItem *)item)->use = (ClassUse){0};
        } else if (item->kind == ITEM_METHOD) {
            ((MethodItem *)item)->runs = ((MethodItem *)item)->has_unseen_callers = false;
            ((MethodItem *)item)->exposure = EXPOSURE_NONE;
        } else if (item->kind == ITEM_FIELD) {
            ((FieldItem *)item)->written = ((FieldItem *)item)->changed = ((FieldItem *)item)->described =
                false;
        }
    }
    LIST_EACH(Call, call, &link->calls) {
        *call = (Call){.receiver = call->receiver, .declared = call->declared};
    }
    link->read_ahead = (Map){0};
    link->running.count = link->followed = 0;
    memset(link->opcodes, 0, sizeof link->opcodes);
}

void reach_because(Link *link, const char *reason) {
    link->root_reason = reason;
}

/* The analysis has settled which methods a selection or an initialization runs. */
static bool is_reopened(const Link *link) {
    return link->stage == BINDING_REOPENED;
}

/* True the first time. */
static bool keep(Link *link, Item *item, const Item *cause) {
    if (item->kept) {
        return false;
    }
    item->kept = true;
    item->cause = cause;
    item->reason = cause == NULL ? link->root_reason : NULL;
    return true;
}

static void keep_class(Link *link, ClassItem *class, const Item *cause) {
    if (!keep(link, &class->item, cause)) {
        return;
    }
    if (class->class->super != NULL) {
        keep_class(link, class_item(link, class->class->super), &class->item);
    }
    if (class_is_array(class->class)) {
        /* Natives make arrays of any class that they are handed. */
        reach_class(link, class_item(link, class->class->element), &class->item);
        reach_instance(link, class, cause);
        LIST_EACH(ClassItem, supertype, &class_item_element(link, class)->supertypes) {
            supertype->use.is_element = true;
        }
    }
}

void reach_class(Link *link, ClassItem *class, const Item *cause) {
    class->use.is_operand = true;
    keep_class(link, class, cause);
}

void reach_signature_of(Link *link, MethodItem *method, const Item *cause) {
    if (keep(link, &method->item, cause) && method->import == NULL) {
        keep_class(link, method->owner, &method->item);
    }
}

void reach_callee(Link *link, MethodItem *method, const Item *cause) {
    reach_signature_of(link, method, cause);
    /* The firmware only calls an import's stub, and a later module need not follow the firmware's code again.
     */
    bool lies_elsewhere = method->import != NULL ? link->request.base == NULL
                                                 : is_reopened(link) && place_is_in_base(link, &method->item);
    if (method->runs || method->fate == FATE_EMPTY || lies_elsewhere) {
        return;
    }
    method->runs = true;
    list_add(&link->running, method);
}

void reach_method(Link *link, MethodItem *method, const Item *cause) {
    method->has_unseen_callers = true;
    reach_callee(link, method, cause);
}

static void link_call(Link *link, Call *call, ClassItem *instance) {
    if (is_reopened(link)) {
        return;
    }
    Selection selection = calls_select(call, instance);
    if (selection.fails) {
        method_item_expose(call->declared, EXPOSURE_DESCRIBED);
        reach_signature_of(link, call->declared, call->caller);
        runtime_reach_selection_errors(link, call->caller);
    }
    if (selection.rival != NULL) {
        reach_callee(link, method_item(link, selection.rival), call->caller);
    }
    if (selection.method != NULL) {
        reach_callee(link, method_item(link, selection.method), call->caller);
    }
}

static void activate(Link *link, Call *call, const Item *caller, bool by_name) {
    *(by_name ? &call->selects_by_name : &call->uses_vtable) = true;
    if (by_name || is_reopened(link)) {
        reach_signature_of(link, call->declared, caller);
    }
    if (call->caller == NULL) {
        call->caller = caller;
        list_add(&call->receiver->use.calls, call);
        LIST_EACH(ClassItem, instance, &call->receiver->use.instances) {
            link_call(link, call, instance);
        }
    }
}

void reach_dispatch(Link *link, MethodItem *method, const Item *cause) {
    Call *call = calls_find(link, method->owner, method);
    call->has_unseen_callers = true;
    activate(link, call, cause != NULL ? cause : &method->item, true);
}

static void instantiate(Link *link, ClassItem *class, const Item *cause) {
    reach_class(link, class, cause);
    if (class->use.instantiated) {
        return;
    }
    class->use.instantiated = true;
    class->use.instantiated_by = cause;
    LIST_EACH(ClassItem, supertype, &class->supertypes) {
        list_add(&supertype->use.instances, class);
        LIST_EACH(Call, call, &supertype->use.calls) {
            link_call(link, call, class);
        }
    }
}

void reach_instance(Link *link, ClassItem *class, const Item *cause) {
    class->use.is_made_unseen = true;
    instantiate(link, class, cause);
}

void reach_known(Link *link, KnownClass class, const Item *cause) {
    reach_instance(link, class_item(link, known_classes[class]), cause);
}

static void initialize(Link *link, ClassItem *class, const Item *cause) {
    keep_class(link, class, cause);
    if (class->use.initialized) {
        return;
    }
    class->use.initialized = true;
    if (!class_is_interface(class->class)) {
        LIST_EACH(ClassItem, supertype, &class->supertypes) {
            if (!class_is_interface(supertype->class) || ((supertype->class->flags & CLASS_HAS_DEFAULTS) &&
                                                          class_item_initializer(link, supertype) != NULL)) {
                initialize(link, supertype, cause);
            }
        }
    }
    MethodItem *initializer = class_item_initializer(link, class);
    if (initializer != NULL && !is_reopened(link)) {
        reach_method(link, initializer, cause);
        reach_method(link, method_item(link, known_methods[KNOWN_INITIALIZE]), cause);
    }
}

void reach_initialization(Link *link, ClassItem *class, const Item *cause) {
    reach_class(link, class, cause);
    initialize(link, class, cause);
}

static void reach_objects(Link *link, Item *const *objects, uint32_t count, const Item *cause) {
    for (uint32_t i = 0; i < count; i++) {
        if (objects[i] != NULL) {
            reach_object(link, objects[i], cause);
        }
    }
}

void reach_object(Link *link, Item *object, const Item *cause) {
    if (object->kind == ITEM_CLASS) {
        reach_class(link, (ClassItem *)object, cause);
        ((ClassItem *)object)->use.exposed = true;
        ((ClassItem *)object)->use.mentioned |= (cause->kind == ITEM_METHOD || cause->kind == ITEM_FIELD) &&
                                                !class_item_is_library(item_class(cause));
    } else if (!keep(link, object, cause)) {
        return;
    } else if (object->kind == ITEM_TABLE) {
        TableItem *table = (TableItem *)object;
        reach_class(link, table->class, cause);
        reach_objects(link, table->objects, table->objects != NULL ? table->length : 0, cause);
    } else if (object->kind == ITEM_INSTANCE) {
        InstanceItem *instance = (InstanceItem *)object;
        instantiate(link, instance->class, cause);
        instance_fields_follow_object(link, instance);
        reach_objects(link, instance->references, instance->class->class->size / WORD_SIZE, cause);
    }
}

void reach_static(Link *link, FieldItem *field, const Item *cause) {
    if (keep(link, &field->item, cause) && field->object != NULL) {
        reach_object(link, field->object, &field->item);
    }
}

void reach_declaration(Link *link, MethodItem *method, const Item *cause) {
    method_item_expose(method, EXPOSURE_DESCRIBED);
    reach_signature_of(link, method, cause);
}

void reach_described_field(Link *link, FieldItem *field, const Item *cause) {
    field->described = true;
    if (field->field->access & ACCESS_STATIC) {
        reach_static(link, field, cause);
    }
}

static void follow_dispatch(Link *link, MethodItem *caller, MethodItem *declared, bool by_name) {
    LIST_EACH(Call, call, &caller->calls) {
        if (call->declared == declared) {
            activate(link, call, &caller->item, by_name);
        }
    }
}

static void follow_instruction(Link *link, MethodItem *method, const Instruction *instruction) {
    const Item *cause = &method->item;
    Opcode opcode = instruction->opcode;
    if (!link->opcodes[opcode]) {
        link->opcodes[opcode] = true;
        runtime_reach_opcode(link, opcode, cause);
    }
    link->opcodes[method_item_code(method)[instruction->offset]] = true;
    if (opcode == OP_FAIL) {
        reach_known(link, instruction_operand(instruction, OPERAND_INDEX(failure.exception)), cause);
    }
    Item *operand = instruction_item(link, instruction);
    if (operand == NULL) {
        return;
    }
    if (opcode == OP_INITIALIZE) {
        reach_initialization(link, (ClassItem *)operand, cause);
    } else if (opcode == OP_NEW) {
        instantiate(link, (ClassItem *)operand, cause);
    } else if (operand->kind == ITEM_CLASS && opcode != OP_CONST_OBJECT) {
        reach_class(link, (ClassItem *)operand, cause);
    } else if (operand->kind == ITEM_FIELD) {
        reach_static(link, (FieldItem *)operand, cause);
        ((FieldItem *)operand)->written |= strpbrk(instruction->format, "sS") != NULL;
    } else if (operand->kind != ITEM_METHOD) {
        reach_object(link, operand, cause);
    } else if (opcode == OP_INVOKE_VIRTUAL || opcode == OP_INVOKE_INTERFACE) {
        follow_dispatch(link, method, (MethodItem *)operand, opcode == OP_INVOKE_INTERFACE);
    } else {
        reach_callee(link, (MethodItem *)operand, cause);
    }
}

static void follow_method(Link *link, MethodItem *method) {
    if (method->method->access & (ACCESS_NATIVE | ACCESS_ABSTRACT)) {
        runtime_reach_bodiless(link, method);
        return;
    }
    if (method_item_code(method) == NULL) {
        linkage_translate(link, method);
    }
    const uint8_t *code = method_item_code(method);
    for (Instruction instruction = {0}; instruction_next(code, &instruction);) {
        follow_instruction(link, method, &instruction);
    }
    HandlerCursor cursor = code_handlers(code);
    for (Handler handler; code_next_handler(&cursor, &handler);) {
        Item *type = item_of_handle(link, code_u32(handler.type));
        if (type != NULL) {
            reach_class(link, (ClassItem *)type, &method->item);
        }
    }
    instance_fields_follow(method);
    lookahead_follow(link, method);
}

void reach_primitives(Link *link, const Item *cause, bool exposed) {
    for (const char *letter = "ZBCSIJFDV"; *letter != '\0'; letter++) {
        ClassItem *primitive = class_item(link, loader_primitive(*letter));
        reach_class(link, primitive, cause);
        primitive->use.exposed |= exposed;
    }
}

void reach_essentials(Link *link) {
    for (KnownClass known = 0; known < KNOWN_CLASS_COUNT; known++) {
        reach_known(link, known, NULL);
    }
    for (KnownMethod known = 0; known < KNOWN_METHOD_COUNT; known++) {
        reach_method(link, method_item(link, known_methods[known]), NULL);
    }
    reach_primitives(link, NULL, false);
}

void reach_follow(Link *link) {
    while (link->followed < link->running.count) {
        follow_method(link, link->running.items[link->followed++]);
    }
}

void reach_finish(Link *link) {
    LIST_EACH(Call, call, &link->calls) {
        if (call->uses_vtable && call->receiver->use.instances.count == 0) {
            reach_signature_of(link, call->declared, call->caller);
        }
    }
}
