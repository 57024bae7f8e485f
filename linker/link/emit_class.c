#include "linker/link/emit_class.h"

#include "linker/link/aot.h"
#include "linker/link/assembly.h"
#include "linker/link/calls.h"
#include "linker/link/emit_code.h"
#include "linker/link/symbols.h"
#include "linker/link/vtables.h"
#include "vm/model/descriptor.h"
#include "vm/model/known.h"

enum { REFERENCE_MAP_WORDS = 32 };

/* What all methods with one name and descriptor must agree on, since selection compares their symbols. */
typedef struct {
    bool described;
    bool selected;
} Signature;

static bool is_sealed;
static Map signatures;
static Map shared_tables;

static Signature *signature_of(const Method *method) {
    static Buffer key;
    key.length = 0;
    buffer_append(&key, method_name(method).bytes, method_name(method).length);
    buffer_append(&key, method_descriptor(method).bytes, method_descriptor(method).length);
    void **place = map_place(&signatures, buffer_text(&key));
    if (*place == NULL) {
        *place = memory_allocate(sizeof(Signature));
    }
    return *place;
}

static void plan_signatures(const List *classes) {
    LIST_EACH(const ClassItem, class, classes) {
        for (const MethodItem *method = class->methods; method < class->methods + class->class->method_count;
             method++) {
            signature_of(method->method)->described |= method->item.kept && method->described;
            signature_of(method->method)->selected |= !is_sealed && class_is_interface(class->class);
        }
    }
    LIST_EACH(const Call, call, &all_calls) {
        if (call->selects_by_name) {
            signature_of(call->declared->method)->selected = true;
        }
    }
}

static void emit_method(const MethodItem *item) {
    const Method *method = item->method;
    const Signature *signature = signature_of(method);
    bool has_code = item->runs && item->translated;
    assembly_label("", &item->item);
    if (item->runs && item->thunk != NULL) {
        assembly_address("%s", item->thunk);
    } else {
        assembly_pointer("c", has_code ? &item->item : NULL);
    }
    assembly_pointer("", &item->owner->item);
    assembly_half((uint16_t)(has_code ? method->frame_slots : FRAME_NOT_READY));
    assembly_half((method->access & ~(METHOD_UNVERIFIED | (is_sealed ? METHOD_OVERRIDDEN : 0))) |
                  (item->listed && !item->callable ? METHOD_UNCALLABLE : 0) |
                  (aot_is_compiled(item) ? METHOD_COMPILED : 0) | (item->listed ? 0 : METHOD_UNLISTED));
    bool in_traces = item->runs && !(method->owner->flags & CLASS_HIDDEN);
    assembly_half(in_traces || signature->described || signature->selected ? symbols_add(method_name(method))
                                                                           : 0);
    if (signature->described) {
        assembly_half(symbols_add(method_descriptor(method)));
    } else if (!is_sealed) {
        assembly_half(symbols_add_outline(method, signature->selected));
    } else {
        assembly_half(signature->selected ? symbols_add_blank(method_name(method), method_descriptor(method))
                                          : 0);
    }
}

/* Returns how many there are. */
static uint32_t emit_methods(const ClassItem *class) {
    uint32_t count = 0;
    assembly_label("m", &class->item);
    for (uint32_t i = 0; i < class->class->method_count; i++) {
        if (class->methods[i].item.kept && !class->methods[i].is_empty) {
            emit_method(&class->methods[i]);
            count++;
        }
    }
    return count;
}

static uint32_t emit_fields(const ClassItem *owner) {
    const Class *class = owner->class;
    uint32_t count = 0;
    assembly_label("f", &owner->item);
    for (const FieldItem *item = owner->fields; item < owner->fields + class->field_count; item++) {
        const Field *field = item->field;
        bool is_static = field->access & ACCESS_STATIC;
        Text type = class_symbol(class, field->descriptor);
        /* The collector finds the references beyond the class's map here. */
        bool is_far_reference = !is_static && descriptor_is_reference(type.bytes[0]) &&
                                field->offset / WORD_SIZE > REFERENCE_MAP_WORDS;
        if (item->described || is_far_reference) {
            assembly_label("d", &item->item);
            assembly_half(field->access | (is_static && field_item_in_flash(item) ? FIELD_IN_FLASH : 0));
            assembly_half(item->described ? symbols_add(class_symbol(class, field->name)) : 0);
            assembly_half(symbols_add(item->described ? type : TEXT("Ljava/lang/Object;")));
            assembly_half(is_static ? item->slot : field->offset);
            count++;
        }
    }
    return count;
}

/* An interface that nothing names gives way to those that it extends. */
static void add_kept_interfaces(List *kept, const Class *class) {
    for (uint32_t i = 0; i < class->interface_count; i++) {
        const ClassItem *interface = class_item(class->interfaces[i]);
        if (!interface->item.kept) {
            add_kept_interfaces(kept, interface->class);
        } else if (!list_contains(kept, interface)) {
            list_add(kept, interface);
        }
    }
}

/* Writes a table of pointers unless an equal one exists. Returns the item whose label of that part names it.
 */
static const Item *emit_shared(const char *part, const Item *owner, const List *items) {
    if (items->count == 0) {
        return NULL;
    }
    Text key = {(const uint8_t *)items->items, (uint32_t)(items->count * sizeof(void *))};
    void **place = map_place(&shared_tables, key);
    if (*place == NULL) {
        *place = (void *)owner;
        if (((const Item *)items->items[items->count - 1])->kind == ITEM_METHOD) {
            aot_emit_targets(items);
        }
        assembly_label(part, owner);
        for (size_t i = 0; i < items->count; i++) {
            assembly_pointer("", items->items[i]);
        }
    }
    return *place;
}

static bool has_state(const ClassItem *class) {
    return class->use.initialized && class_item_needs_initialization(class);
}

static bool appears_in_traces(const ClassItem *class) {
    for (uint32_t i = 0; i < class->class->method_count; i++) {
        if (class->methods[i].runs) {
            return !(class->class->flags & CLASS_HIDDEN);
        }
    }
    return false;
}

static void emit_class(ClassItem *item) {
    const Class *class = item->class;
    List interfaces = {0};
    add_kept_interfaces(&interfaces, class);
    List vtable = vtables_of(item);
    const Item *vtable_owner = emit_shared("v", &item->item, &vtable);
    const Item *interfaces_owner = emit_shared("i", &item->item, &interfaces);
    uint32_t method_count = emit_methods(item);
    uint32_t field_count = emit_fields(item);

    aot_emit_subtype_bits(item);
    assembly_label("", &item->item);
    assembly_pointer("", &class_item(known_classes[KNOWN_CLASS])->item);
    assembly_pointer("v", vtable_owner);
    assembly_pointer("", class->super == NULL ? NULL : &class_item(class->super)->item);
    if (!has_state(item)) {
        assembly_line(".set .Ls%u, .Linitialized", item->item.number);
    }
    assembly_pointer("s", &item->item);
    if (class_is_array(class)) {
        assembly_pointer("", &class_item(class->element)->item);
    } else {
        assembly_pointer("i", interfaces_owner);
    }
    assembly_pointer("m", &item->item);
    assembly_pointer("f", &item->item);
    assembly_word(class->reference_map);
    assembly_half(class->size);
    assembly_half(class->access);
    assembly_half(class->kind == 'L' ? symbols_add(class_name(class)) : 0);
    assembly_half(appears_in_traces(item) ? symbols_add(class_symbol(class, class->source)) : 0);
    assembly_half(method_count);
    assembly_half(field_count);
    assembly_half((uint32_t)vtable.count);
    assembly_half(class->simple_name_start);
    assembly_half((uint32_t)interfaces.count);
    assembly_byte((class->flags & ~CLASS_LOADED) | (class_item_is_library(item) ? 0 : CLASS_APPLICATION));
    assembly_byte((uint8_t) class->kind);
}

static void emit_states(const List *classes) {
    assembly_line(".pushsection .bss.rom_states,\"aw\"");
    LIST_EACH(ClassItem, class, classes) {
        if (has_state(class)) {
            assembly_label("s", &class->item);
            assembly_line(".skip 1");
            class->ram_bytes++;
        }
    }
    assembly_line(".popsection\n.Linitialized:");
    assembly_byte(STATE_INITIALIZED);
}

void emit_classes(const List *classes, bool sealed) {
    signatures = shared_tables = (Map){0};
    is_sealed = sealed;
    plan_signatures(classes);
    Map written_code = {0};
    LIST_EACH(ClassItem, class, classes) {
        assembly_charge(&class->flash_bytes);
        emit_class(class);
    }
    LIST_EACH(ClassItem, class, classes) {
        assembly_charge(&class->flash_bytes);
        for (uint32_t i = 0; i < class->class->method_count; i++) {
            if (class->methods[i].runs && class->methods[i].translated) {
                emit_code(&class->methods[i], &written_code);
            }
        }
    }
    assembly_charge(NULL);
    emit_states(classes);
    assembly_align();
}
