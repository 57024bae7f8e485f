#include "linker/link/aot.h"
#include "linker/link/bare_classes.h"
#include "linker/link/calls.h"
#include "linker/link/emit.h"
#include "linker/link/failure.h"
#include "linker/link/imports.h"
#include "linker/link/operands.h"
#include "linker/link/symbols.h"
#include "linker/link/vtables.h"
#include "vm/model/archive/archive.h"
#include "vm/model/known.h"

/* What all methods with one name and descriptor must agree on, since selection compares their symbols. */
typedef struct {
    bool described;
    bool selected;
} Signature;

typedef struct {
    Link *link;
    Map signatures;
    Map shared_tables;
    List methods; /* The MethodItems that have been written. */
} Emitter;

static Signature *signature_of(Emitter *emitter, const Method *method) {
    const char *key = failure_format("%t%t", method_name(method), method_descriptor(method));
    return map_record(&emitter->signatures, text_of_string(key), sizeof(Signature), NULL);
}

/* In an open world a selection may compare with a loaded class's method, which takes the whole text. */
static void plan_signatures(Emitter *emitter) {
    const Link *link = emitter->link;
    LIST_EACH(const ClassItem, class, &link->classes) {
        bool may_be_selected = !link->request.is_closed && class_is_interface(class->class);
        CLASS_EACH_METHOD(method, class) {
            if ((method->item.kept || (may_be_selected && place_is_in_base(link, &method->item))) &&
                (method->exposure >= EXPOSURE_DESCRIBED ||
                 (may_be_selected && !(method->method->access & (ACCESS_STATIC | ACCESS_PRIVATE))))) {
                signature_of(emitter, method->method)->described = true;
            }
        }
    }
    LIST_EACH(const Call, call, &link->calls) {
        if (call->selects_by_name) {
            Signature *signature = signature_of(emitter, call->declared->method);
            *(link->request.is_closed ? &signature->selected : &signature->described) = true;
        }
    }
}

static uint16_t descriptor_symbol(Link *link, const Method *method, const Signature *signature) {
    if (signature->described) {
        return symbols_add(link, method_descriptor(method));
    }
    if (!link->request.is_closed) {
        return symbols_add_outline(link, method);
    }
    return signature->selected ? symbols_add_blank(link, method) : 0;
}

static void emit_method(Emitter *emitter, const MethodItem *item) {
    Link *link = emitter->link;
    const Method *method = item->method;
    const Signature *signature = signature_of(emitter, method);
    bool is_closed = link->request.is_closed;
    bool has_code = item->runs && method_item_code(item) != NULL;
    /* A native has no frame to show in a trace, but a profile shows it. An open image names a method that has
     * no code when that is called. */
    bool is_profiled = item->runs && link->program.flags & LAUNCH_PROFILE;
    bool is_named = is_profiled || (!(method->owner->flags & CLASS_HIDDEN) && (has_code || !is_closed));
    uint16_t access = method->access | (item->exposure == EXPOSURE_LISTED ? METHOD_UNCALLABLE : 0) |
                      (item->exposure < EXPOSURE_LISTED ? METHOD_UNLISTED : 0) |
                      (aot_is_compiled(link, item) ? METHOD_COMPILED : 0);
    const ClassItem *owner =
        item->import != NULL ? class_item(link, known_classes[KNOWN_IMPORTS]) : item->owner;
    uint16_t name =
        is_named || signature->described || signature->selected ? symbols_add(link, method_name(method)) : 0;
    output_here(link->output, place_of(link, item, PART_ITSELF));
    OUTPUT_RECORD(
        link->output, Method,
        .code = item->runs && item->thunk != NULL ? place_of_symbol(link, item->thunk)
                                                  : place_of(link, has_code ? item : NULL, PART_CODE),
        .owner = place_of(link, bare_classes_skip(link, owner), PART_ITSELF),
        .frame_slots = (uint16_t)(has_code ? (int32_t)aot_frame_slots(link, item) : FRAME_NOT_READY),
        .access = access, .name = name, .descriptor = descriptor_symbol(link, method, signature));
    if (has_code) {
        list_add(&emitter->methods, item);
    }
}

/* Returns how many there are. */
static uint16_t emit_methods(Emitter *emitter, const ClassItem *class) {
    uint16_t count = 0;
    CLASS_EACH_METHOD(method, class) {
        if (method->fate != FATE_EMPTY && emit_is_due(emitter->link, &method->item) &&
            (method->import == NULL || method->runs)) {
            emit_method(emitter, method);
            count++;
        }
    }
    return count;
}

static uint16_t emit_fields(Link *link, const ClassItem *owner) {
    const Class *class = owner->class;
    uint16_t count = 0;
    CLASS_EACH_FIELD(item, owner) {
        const Field *field = item->field;
        bool is_static = field->access & ACCESS_STATIC;
        Text type = class_symbol(class, field->descriptor);
        /* The collector finds the references beyond the class's map here. */
        bool is_far_reference = !is_static && descriptor_is_reference(type.bytes[0]) &&
                                field->offset / WORD_SIZE > REFERENCE_MAP_WORDS;
        if (item->described || is_far_reference) {
            uint16_t name = item->described ? symbols_add(link, class_symbol(class, field->name)) : 0;
            output_here(link->output, place_of(link, item, PART_RECORD));
            OUTPUT_RECORD(
                link->output, Field,
                .access = field->access | (is_static && field_item_in_flash(item) ? FIELD_IN_FLASH : 0),
                .name = name,
                .descriptor = symbols_add(link, item->described ? type : TEXT("Ljava/lang/Object;")),
                .offset = is_static ? item->slot : field->offset);
            count++;
        }
    }
    return count;
}

/* An interface that nothing names gives way to those that it extends. */
static void add_kept_interfaces(Link *link, List *kept, const Class *class) {
    for (uint32_t i = 0; i < class->interface_count; i++) {
        const ClassItem *interface = class_item(link, class->interfaces[i]);
        if (!interface->item.kept) {
            add_kept_interfaces(link, kept, interface->class);
        } else if (!list_contains(kept, interface)) {
            list_add(kept, interface);
        }
    }
}

/* Writes a table of pointers unless an equal one exists. */
static Place emit_shared(Emitter *emitter, const List *items) {
    if (items->count == 0) {
        return 0;
    }
    Text key = {(const uint8_t *)items->items, (uint32_t)(items->count * sizeof(void *))};
    void **place = map_place(&emitter->shared_tables, key);
    if (*place == NULL) {
        if (((const Item *)items->items[items->count - 1])->kind == ITEM_METHOD) {
            aot_emit_targets(emitter->link, items);
        }
        *place = (void *)(uintptr_t)emit_pointers(emitter->link, items);
    }
    return (Place)(uintptr_t)*place;
}

/* A class that needs no initializing shares a constant state with the others. */
static void emit_state(Link *link, ClassItem *class, Place initialized) {
    Output *out = link->output;
    Place place = place_of(link, class, PART_STATE);
    if ((class->use.initialized || !link->request.is_closed) &&
        class_item_needs_initialization(link, class)) {
        out->current = SECTION_ZEROED;
        out->account = &class->ram_bytes;
        output_here(out, place);
        output_number(out, STATE_LOADED, 1);
        out->current = SECTION_CONSTANTS;
    } else {
        output_alias(out, place, initialized);
    }
}

static bool appears_in_traces(const ClassItem *class) {
    CLASS_EACH_METHOD(method, class) {
        if (method->runs && !(method->method->access & ACCESS_NATIVE)) {
            return !(class->class->flags & CLASS_HIDDEN);
        }
    }
    return false;
}

static void emit_class(Emitter *emitter, const ClassItem *item) {
    Link *link = emitter->link;
    Output *out = link->output;
    const Class *class = item->class;
    List interfaces = {0};
    add_kept_interfaces(link, &interfaces, class);
    List vtable = vtables_of(link, item);
    ChipClass record = {
        .object = place_of(link, class_item(link, known_classes[KNOWN_CLASS]), PART_ITSELF),
        .super = class->super != NULL
                     ? place_of(link, bare_classes_skip(link, class_item(link, class->super)), PART_ITSELF)
                     : 0,
        .state = place_of(link, item, PART_STATE),
        .reference_map = class->reference_map,
        .size = class->size,
        .access = class->access,
        .vtable_length = (uint16_t)vtable.count,
        .simple_name_start = class->simple_name_start,
        .interface_count = (uint16_t)interfaces.count,
        .flags = (class->flags & ~CLASS_LOADED) | (class_item_is_library(item) ? 0 : CLASS_APPLICATION),
        .kind = (uint8_t) class->kind};
    record.vtable = emit_shared(emitter, &vtable);
    record.interfaces = class_is_array(class) ? place_of(link, class_item(link, class->element), PART_ITSELF)
                                              : emit_shared(emitter, &interfaces);
    record.methods = class->kind == 'L' ? output_here(out, 0) : 0;
    record.method_count = emit_methods(emitter, item);
    record.fields = class->kind == 'L' ? output_here(out, 0) : 0;
    record.field_count = emit_fields(link, item);
    record.name = class->kind == 'L' ? symbols_add(link, class_name(class)) : 0;
    if (appears_in_traces(item) && !(link->omits_sources && class_item_is_library(item))) {
        Text source = class_symbol(class, class->source);
        bool is_usual =
            text_equal(source, text_of_string(failure_format("%t.java", class_outermost_name(class))));
        record.source = is_usual ? SOURCE_AS_USUAL : symbols_add(link, source);
    }
    aot_emit_subtype_bits(link, item);
    output_here(out, place_of(link, item, PART_ITSELF));
    output_record(out, &record, sizeof record, POINTERS_OF_Class);
}

void emit_classes(Link *link, const List *classes, ChipExtension *extension) {
    Output *out = link->output;
    Emitter emitter = {.link = link};
    plan_signatures(&emitter);
    out->account = NULL;
    Place initialized = output_here(out, 0);
    output_number(out, STATE_INITIALIZED, WORD_SIZE);
    LIST_EACH(ClassItem, class, classes) {
        if (class->use.is_bare) {
            out->account = &class->flash_bytes;
            emit_methods(&emitter, class);
        } else {
            emit_state(link, class, initialized);
            out->account = &class->flash_bytes;
            emit_class(&emitter, class);
        }
    }
    extension->added = output_here(out, 0);
    LIST_EACH(ClassItem, class, &link->classes) {
        out->account = &class->flash_bytes;
        extension->added_count += emit_is_due(link, &class->item) ? 0 : emit_methods(&emitter, class);
    }
    imports_emit(link);
    Map written_code = {0};
    LIST_EACH(const MethodItem, method, &emitter.methods) {
        out->account = &method->owner->flash_bytes;
        emit_code(link, method, &written_code);
    }
    out->account = NULL;
    output_align(out);
}
