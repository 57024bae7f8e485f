#include "linker/link/reach.h"

#include "linker/link/calls.h"
#include "linker/link/linkage.h"
#include "linker/link/lookahead.h"
#include "linker/link/operands.h"
#include "linker/link/runtime.h"

static List methods;
static size_t followed;
static bool opcodes[OPCODE_AND_VARIANT_COUNT];
static const char *root_reason;

void reach_reset(void) {
    LIST_EACH(Item, item, &all_items) {
        *item = (Item){.kind = item->kind, .number = item->number};
        if (item->kind == ITEM_CLASS) {
            ((ClassItem *)item)->use = (ClassUse){0};
        } else if (item->kind == ITEM_METHOD) {
            ((MethodItem *)item)->runs = ((MethodItem *)item)->described = false;
            ((MethodItem *)item)->listed = ((MethodItem *)item)->callable = false;
        } else if (item->kind == ITEM_FIELD) {
            ((FieldItem *)item)->written = ((FieldItem *)item)->described = false;
        }
    }
    LIST_EACH(Call, call, &all_calls) {
        *call = (Call){.receiver = call->receiver, .declared = call->declared};
    }
    methods.count = followed = 0;
    memset(opcodes, 0, sizeof opcodes);
}

void reach_because(const char *reason) {
    root_reason = reason;
}

const List *reach_methods(void) {
    return &methods;
}

bool reach_uses_opcode(Opcode opcode) {
    return opcodes[opcode];
}

/* True the first time. */
static bool keep(Item *item, const Item *cause) {
    if (item->kept) {
        return false;
    }
    item->kept = true;
    item->cause = cause;
    item->reason = cause == NULL ? root_reason : NULL;
    return true;
}

void reach_class(ClassItem *class, const Item *cause) {
    if (!keep(&class->item, cause)) {
        return;
    }
    if (class->class->super != NULL) {
        reach_class(class_item(class->class->super), &class->item);
    }
    if (class_is_array(class->class)) {
        /* Natives make arrays of any class that they are handed. */
        reach_class(class_item(class->class->element), &class->item);
        reach_instance(class, cause);
    }
}

static void keep_declaration(MethodItem *method, const Item *cause) {
    if (keep(&method->item, cause) && !method->is_late) {
        reach_class(method->owner, &method->item);
    }
}

void reach_method(MethodItem *method, const Item *cause) {
    keep_declaration(method, cause);
    if (method->runs || method->is_empty || method->is_late) {
        return;
    }
    method->runs = true;
    list_add(&methods, method);
}

static void link_call(Call *call, ClassItem *instance) {
    Selection selection = calls_select(call, instance);
    if (selection.fails) {
        call->declared->described = true;
        keep_declaration(call->declared, call->caller);
        runtime_reach_selection_errors(call->caller);
    }
    if (selection.rival != NULL) {
        reach_method(method_item(selection.rival), call->caller);
    }
    if (selection.method != NULL) {
        reach_method(method_item(selection.method), call->caller);
    }
}

static void activate(Call *call, const Item *caller, bool by_name) {
    *(by_name ? &call->selects_by_name : &call->uses_vtable) = true;
    if (by_name) {
        keep_declaration(call->declared, caller);
    }
    if (call->caller == NULL) {
        call->caller = caller;
        list_add(&call->receiver->use.calls, call);
        LIST_EACH(ClassItem, instance, &call->receiver->use.instances) {
            link_call(call, instance);
        }
    }
}

void reach_dispatch(MethodItem *method, const Item *cause) {
    activate(calls_find(method->owner, method), cause != NULL ? cause : &method->item, true);
}

void reach_instance(ClassItem *class, const Item *cause) {
    reach_class(class, cause);
    if (class->use.instantiated) {
        return;
    }
    class->use.instantiated = true;
    class->use.instantiated_by = cause;
    LIST_EACH(ClassItem, supertype, &class->supertypes) {
        list_add(&supertype->use.instances, class);
        LIST_EACH(Call, call, &supertype->use.calls) {
            link_call(call, class);
        }
    }
}

void reach_known(KnownClass class, const Item *cause) {
    reach_instance(class_item(known_classes[class]), cause);
}

void reach_initialization(ClassItem *class, const Item *cause) {
    reach_class(class, cause);
    if (class->use.initialized) {
        return;
    }
    class->use.initialized = true;
    if (!class_is_interface(class->class)) {
        LIST_EACH(ClassItem, supertype, &class->supertypes) {
            bool takes_part =
                !class_is_interface(supertype->class) ||
                ((supertype->class->flags & CLASS_HAS_DEFAULTS) && class_item_initializer(supertype) != NULL);
            if (takes_part) {
                reach_initialization(supertype, cause);
            }
        }
    }
    MethodItem *initializer = class_item_initializer(class);
    if (initializer != NULL) {
        reach_method(initializer, cause);
        reach_method(method_item(known_methods[KNOWN_INITIALIZE]), cause);
    }
}

void reach_object(Item *object, const Item *cause) {
    if (object->kind == ITEM_CLASS) {
        reach_class((ClassItem *)object, cause);
        ((ClassItem *)object)->use.exposed = true;
        ((ClassItem *)object)->use.mentioned |=
            cause->kind == ITEM_METHOD && !class_item_is_library(((const MethodItem *)cause)->owner);
    } else if (keep(object, cause) && object->kind == ITEM_TABLE) {
        TableItem *table = (TableItem *)object;
        reach_class(table->class, cause);
        for (uint32_t i = 0; table->strings != NULL && i < table->length; i++) {
            if (table->strings[i] != NULL) {
                keep(&table->strings[i]->item, cause);
            }
        }
    }
}

void reach_static(FieldItem *field, const Item *cause) {
    if (keep(&field->item, cause) && field->object != NULL) {
        reach_object(field->object, &field->item);
    }
}

void reach_described_method(MethodItem *method, const Item *cause) {
    method->described = true;
    reach_method(method, cause);
}

void reach_declaration(MethodItem *method, const Item *cause) {
    method->described = true;
    keep_declaration(method, cause);
}

void reach_described_field(FieldItem *field, const Item *cause) {
    field->described = true;
    if (field->field->access & ACCESS_STATIC) {
        reach_static(field, cause);
    }
}

static void follow_dispatch(MethodItem *caller, MethodItem *declared, bool by_name) {
    LIST_EACH(Call, call, &caller->calls) {
        if (call->declared == declared) {
            activate(call, &caller->item, by_name);
        }
    }
}

static void follow_class(const Instruction *instruction, ClassItem *class, const Item *cause) {
    switch (instruction->opcode) {
    case OP_INITIALIZE:
        reach_initialization(class, cause);
        break;
    case OP_NEW:
        reach_instance(class, cause);
        break;
    case OP_CONST_OBJECT:
        reach_object(&class->item, cause);
        break;
    default:
        reach_class(class, cause);
    }
}

static void follow_instruction(MethodItem *method, const Instruction *instruction) {
    const Item *cause = &method->item;
    Opcode opcode = instruction->opcode;
    if (!opcodes[opcode]) {
        opcodes[opcode] = true;
        runtime_reach_opcode(opcode, cause);
    }
    opcodes[method_item_code(method)[instruction->offset]] = true;
    if (opcode == OP_FAIL) {
        reach_known(instruction_operand(instruction, 1), cause);
    }
    Item *operand = instruction_item(instruction);
    if (operand == NULL) {
        return;
    }
    if (operand->kind == ITEM_CLASS) {
        follow_class(instruction, (ClassItem *)operand, cause);
    } else if (operand->kind == ITEM_FIELD) {
        reach_static((FieldItem *)operand, cause);
        ((FieldItem *)operand)->written |= strpbrk(instruction->format, "sS") != NULL;
    } else if (operand->kind != ITEM_METHOD) {
        reach_object(operand, cause);
    } else if (opcode == OP_INVOKE_VIRTUAL || opcode == OP_INVOKE_INTERFACE) {
        follow_dispatch(method, (MethodItem *)operand, opcode == OP_INVOKE_INTERFACE);
    } else {
        reach_method((MethodItem *)operand, cause);
    }
}

static void follow_method(MethodItem *method) {
    if (method->method->access & (ACCESS_NATIVE | ACCESS_ABSTRACT)) {
        runtime_reach_bodiless(method);
        return;
    }
    if (!method->translated) {
        linkage_translate(method);
    }
    const uint8_t *code = method_item_code(method);
    for (Instruction instruction = {0}; instruction_next(code, &instruction);) {
        follow_instruction(method, &instruction);
    }
    HandlerCursor cursor = code_handlers(code);
    for (Handler handler; code_next_handler(&cursor, &handler);) {
        Item *type = item_of_handle(code_u32(handler.type));
        if (type != NULL) {
            reach_class((ClassItem *)type, &method->item);
        }
    }
    lookahead_follow(method);
}

void reach_follow(void) {
    while (followed < methods.count) {
        follow_method(methods.items[followed++]);
    }
}

void reach_finish(void) {
    LIST_EACH(Call, call, &all_calls) {
        if (call->uses_vtable && call->receiver->use.instances.count == 0) {
            keep_declaration(call->declared, call->caller);
        }
    }
}
