#include "linker/link/open_world.h"

#include "linker/link/calls.h"
#include "linker/link/emit.h"
#include "linker/link/imports.h"
#include "linker/link/linkage.h"

#include "linker/link/reach.h"
#include "linker/link/reflection.h"
#include "linker/link/vtables.h"
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/load/access.h"
#include "vm/front/translate/translate.h"
#include "vm/model/selection.h"

#define CUT_OFF "this image left out code that a loaded class needs; add --keep for the classes that it uses"

bool open_world_is_on_chip(Link *link, const ClassItem *class) {
    class = class_item_element(link, class);
    if (class->use.is_proxy || class_item_is_library(class)) {
        return class->use.is_proxy;
    }
    if (link->request.roots != ROOTS_PROGRAM) {
        return true;
    }
    /* What a loader of the program's own defines is only on the analysis's class path. */
    LIST_EACH(const ClassItem, supertype, &class_item(link, class_identity(class->class))->supertypes) {
        if (!class_item_is_library(supertype) &&
            classpath_find_class(link->request.program->application, class_name(supertype->class)) == NULL) {
            return true;
        }
    }
    return false;
}

/* A loader of the program's own may also define a linked class again, from its file. */
static bool may_be_loaded(Link *link, const ClassItem *class) {
    return open_world_is_on_chip(link, class) || (link->defines_classes && !class_item_is_library(class));
}

static bool is_present(Link *link, const Class *class) {
    const ClassItem *element = class_item_element(link, class_item(link, class));
    return class_is_primitive(element->class) || place_exists(link, &element->item);
}

static bool is_bound_to_present(Link *link, const Binding *binding) {
    const Method *method = binding->target;
    switch (binding->kind) {
    case BIND_CLASS:
        return is_present(link, binding->target);
    case BIND_STATIC:
        /* The base's own code uses the base's storage. */
        return place_is_in_base(link, &class_item(link, binding->field_owner)->item)
                   ? place_is_in_base(link, &field_item(link, binding->field_owner, binding->field)->item)
                   : !open_world_is_on_chip(link, class_item(link, binding->field_owner));
    case BIND_DIRECT: {
        const MethodItem *callee = method_item(link, method);
        bool is_allowed = map_find(&link->direct_callees, MAP_KEY(callee)) != NULL &&
                          !open_world_is_on_chip(link, callee->owner);
        return callee->runs || is_allowed || place_is_in_base(link, &callee->item) ||
               translate_is_intrinsic(method);
    }
    case BIND_VIRTUAL:
    case BIND_INTERFACE:
        return is_present(link, method->owner);
    default:
        return true;
    }
}

bool open_world_bind(Link *link, uint8_t bytecode, Binding *binding) {
    if (is_bound_to_present(link, binding)) {
        return true;
    }
    /* A class that is not there has no instances. */
    *binding = bytecode == BYTECODE_INSTANCEOF  ? (Binding){.kind = BIND_CONSTANT}
               : bytecode == BYTECODE_CHECKCAST ? (Binding){.kind = BIND_FAILED, .offset = KNOWN_CLASS_CAST}
                                                : (Binding){.kind = BIND_FAILED,
                                                            .offset = KNOWN_INTERNAL,
                                                            .target = string_item(link, TEXT(CUT_OFF))};
    return false;
}

/*
 * The analysis inlined calls that may yet be made. The module's own direct calls show when it is translated
 * again, so for those it is enough to allow them.
 */
static void keep_callees_of(Link *link, const MethodItem *caller) {
    bool is_on_chip = may_be_loaded(link, caller->owner);
    bool is_elsewhere = is_on_chip || place_is_in_base(link, &caller->item);
    LIST_EACH(MethodItem, callee, &caller->resolved) {
        if (is_elsewhere && !place_is_in_base(link, &callee->owner->item)) {
            reach_signature_of(link, callee, &caller->item);
        } else if (method_item_may_be_selected(callee)) {
            reach_class(link, callee->owner, &caller->item);
        }
    }
    LIST_EACH(MethodItem, callee, &caller->called_directly) {
        *map_place(&link->direct_callees, MAP_KEY(callee)) = callee;
        if (place_is_in_base(link, &callee->owner->item)
                ? is_on_chip
                : is_elsewhere || method_item_may_be_selected(callee)) {
            reach_callee(link, callee, &caller->item);
        }
    }
}

static void keep_callees(Link *link) {
    List callers = link->running;
    link->running = (List){0};
    LIST_EACH(MethodItem, method, &callers) {
        /* A class of the base gets no method added but for reflection, or for a caller outside the base. */
        if (place_is_in_base(link, &method->owner->item) && !place_is_in_base(link, &method->item) &&
            method->exposure < EXPOSURE_LISTED) {
            method->item.kept = method->runs = false;
        } else {
            list_add(&link->running, method);
        }
    }
    LIST_EACH(const MethodItem, caller, &callers) {
        keep_callees_of(link, caller);
    }
    LIST_EACH(MethodItem, callee, &link->skipped_calls) {
        reach_method(link, callee, NULL);
    }
}

/* The text is a class's name, or a descriptor. Any other is harmless. */
static void keep_named(Link *link, Text text, const Item *cause) {
    const Class *class =
        text.length > 0 && text.bytes[0] != '[' ? loader_find(&loader_bootstrap, text) : NULL;
    if (class != NULL) {
        reach_class(link, class_item(link, class), cause);
    }
    for (uint32_t start = 0; start < text.length; start++) {
        const uint8_t *end =
            text.bytes[start] == 'L' ? memchr(text.bytes + start, ';', text.length - start) : NULL;
        if (end != NULL) {
            keep_named(link, text_slice(text, start + 1, (uint32_t)(end - text.bytes)), cause);
            start = (uint32_t)(end - text.bytes);
        }
    }
}

/* Verifying a class file, or linking its lambdas, may load any class that it names and that the analysis
 * loaded. */
static void keep_named_by_files(Link *link) {
    LIST_EACH(const ClassItem, class, &link->classes) {
        if (!class_item_has_file(class) || !may_be_loaded(link, class)) {
            continue;
        }
        const ClassFile *file = &class_loaded(class->class)->file;
        for (uint16_t i = 1; i < file->constant_count; i++) {
            if (classfile_tag(file, i) == CONSTANT_UTF8) {
                keep_named(link, classfile_utf8(file, i), &class->item);
            }
        }
    }
}

/* Code that arrives at run time may use any of what the board's usual firmware has. */
static void keep_usual(Link *link) {
    const LinkRequest *request = &link->request;
    reach_because(link, "in the usual firmware");
    LIST_EACH(MethodItem, method, &link->may_run) {
        if (place_is_in(request->usual, &method->item)) {
            reach_method(link, method, NULL);
        }
    }
    LIST_EACH(ClassItem, class, &link->classes) {
        if (class->class->kind != 'L' || !place_is_in(request->usual, &class->item)) {
            continue;
        }
        reach_class(link, class, NULL);
        CLASS_EACH_METHOD(method, class) {
            if (!request->prunes_usual && place_is_in(request->usual, &method->item)) {
                reach_method(link, method, NULL);
            }
        }
        CLASS_EACH_FIELD(field, class) {
            field->is_named |= place_is_in(request->usual, &field->item);
        }
    }
}

/* Literals, statics and arrays were kept for all the code, and are needed only for the module's own. */
static void drop_what_lies_elsewhere(Link *link) {
    LIST_EACH(Item, item, &link->items) {
        ClassItem *class = (ClassItem *)item;
        if (item->kind == ITEM_CLASS && open_world_is_on_chip(link, class)) {
            CLASS_EACH_METHOD(method, class) {
                method->item.kept = method->runs = false;
            }
            CLASS_EACH_FIELD(field, class) {
                field->described = false;
            }
            item->kept = false;
        }
        bool stays = item->kind == ITEM_METHOD ||
                     (item->kind == ITEM_CLASS &&
                      (!class_is_array(class->class) || link->request.roots == ROOTS_PROGRAM));
        item->kept &= stays;
    }
    List own = {0};
    LIST_EACH(MethodItem, method, &link->running) {
        if (method->runs && !place_is_in_base(link, &method->item)) {
            list_add(&own, method);
        }
    }
    link->running = own;
    link->followed = 0;
}

/* An initializer that the base has run or dropped is not the analysis's to judge. */
static void adopt_initializers(Link *link) {
    LIST_EACH(const ClassItem, class, &link->classes) {
        const Method *initializer = class_initializer(class->class);
        if (initializer != NULL && place_is_in_base(link, &class->item)) {
            MethodItem *item = method_item(link, initializer);
            item->fate = place_is_in_base(link, &item->item) ? FATE_ORDINARY : FATE_EMPTY;
            item->item.kept = item->runs = false;
        }
    }
}

static void keep_supertypes(Link *link) {
    LIST_EACH(const ClassItem, class, &link->classes) {
        for (size_t i = 0; class->item.kept && i < class->supertypes.count; i++) {
            reach_class(link, class->supertypes.items[i], &class->item);
        }
    }
}

/* Code that was not analysed may make any call. It has to meet the right method, which then throws. */
static void declare_selected(Link *link, const ClassItem *class) {
    LIST_EACH(const ClassItem, supertype, &class->supertypes) {
        CLASS_EACH_METHOD(declared, supertype) {
            bool can_be_called = class_is_interface(supertype->class) &&
                                 method_item_may_be_selected(declared) && place_exists(link, &declared->item);
            const Method *selected =
                can_be_called ? calls_select(&(Call){.declared = declared}, class).method : NULL;
            if (selected != NULL) {
                reach_declaration(link, method_item(link, selected), &class->item);
            }
        }
    }
}

/* Gives a class of the module what the chip looks for by name. */
static void describe(Link *link, ClassItem *class, bool runs_unknown_code) {
    bool is_usual = place_is_in(link->request.usual, &class->item) && !link->request.prunes_usual;
    bool is_found = link->loads_classes && class_item_has_file(class);
    CLASS_EACH_METHOD(method, class) {
        /* Method.invoke finds the override of one of the base's methods by its name. */
        bool is_sought = is_found || (runs_unknown_code && method_item_may_be_selected(method));
        if (is_sought && method->item.kept && access_is_api(method->method->access)) {
            method_item_expose(method, is_usual && method->runs ? EXPOSURE_CALLABLE : EXPOSURE_DESCRIBED);
        }
    }
    CLASS_EACH_FIELD(field, class) {
        bool is_used = field->is_named || !(field->field->access & ACCESS_STATIC);
        if (field->described || (is_found && is_used && access_is_api(field->field->access))) {
            reach_described_field(link, field, &class->item);
        }
    }
}

static void complete_classes(Link *link) {
    bool runs_unknown_code =
        link->defines_classes || reflection_running(link, "java/lang/reflect/Method", "#invoke") != NULL;
    keep_supertypes(link);
    LIST_EACH(ClassItem, class, &link->classes) {
        if (!emit_is_due(link, &class->item)) {
            continue;
        }
        /* A class must not pass for initialized because its initializer was left out. */
        if (class_item_initializer(link, class) != NULL) {
            reach_signature_of(link, class_item_initializer(link, class), &class->item);
        }
        if (runs_unknown_code) {
            declare_selected(link, class);
        }
    }
    vtables_declare_slots(link);
    LIST_EACH(ClassItem, class, &link->classes) {
        if (emit_is_due(link, &class->item)) {
            describe(link, class, runs_unknown_code);
        }
    }
    /* And so for the methods that are added to the base's classes. */
    LIST_EACH(MethodItem, method, &link->running) {
        if (link->loads_classes && class_item_has_file(method->owner) &&
            access_is_api(method->method->access)) {
            method_item_expose(method, EXPOSURE_DESCRIBED);
        }
    }
}

void open_world_reopen(Link *link) {
    link->stage = BINDING_REOPENED;
    reach_because(link, "needed by the firmware");
    keep_callees(link);
    keep_named_by_files(link);
    if (link->request.usual != NULL) {
        keep_usual(link);
    }
    keep_supertypes(link);
    adopt_initializers(link);
    drop_what_lies_elsewhere(link);
    linkage_forget(link);
    if (link->request.base == NULL) {
        reach_essentials(link);
    }
    reach_follow(link);
    if (link->request.base != NULL) {
        imports_supply(link);
        reach_follow(link);
    }
    complete_classes(link);
}
