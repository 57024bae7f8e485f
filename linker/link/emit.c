#include "linker/link/emit.h"

#include "linker/link/aot.h"
#include "linker/link/details.h"
#include "linker/link/imports.h"
#include "linker/link/natives.h"
#include "linker/link/omissions.h"
#include "linker/link/reflection.h"
#include "linker/link/symbols.h"
#include "linker/link/user_code.h"
#include "linker/link/vm_parts.h"
#include "linker/link/vtables.h"
#include "linker/support/report.h"
#include "vm/model/known.h"

static int compare_names(const void *left, const void *right) {
    return module_compare_names(class_name((*(ClassItem *const *)left)->class),
                                class_name((*(ClassItem *const *)right)->class));
}

Place emit_pointers(Link *link, const List *items) {
    Place first = output_here(link->output, 0);
    for (size_t i = 0; i < items->count; i++) {
        output_pointer(link->output, place_of(link, items->items[i], PART_ITSELF), 0);
    }
    return first;
}

static void emit_if_kept(Link *link, const Item *item) {
    output_pointer(link->output, item->kept ? place_of(link, item, PART_ITSELF) : 0, 0);
}

static void emit_known(Link *link) {
    output_named_here(link->output, "known_classes", true);
    for (KnownClass known = 0; known < KNOWN_CLASS_COUNT; known++) {
        emit_if_kept(link, &class_item(link, known_classes[known])->item);
    }
    output_named_here(link->output, "known_methods", true);
    for (KnownMethod known = 0; known < KNOWN_METHOD_COUNT; known++) {
        emit_if_kept(link, &method_item(link, known_methods[known])->item);
    }
}

static void export_number(Output *out, const char *name, uint32_t number) {
    output_place(out, (Spot){.section = SECTION_ABSOLUTE, .offset = number, .name = name, .is_global = true});
}

/* Open firmware: what later modules need to find in it. */
static void emit_offers(Link *link, const List *natives) {
    bool is_whole = link->request.roots == ROOTS_LIBRARY;
    LIST_EACH(const ClassItem, class, &link->classes) {
        is_whole &= !class->is_left_out || class_item_is_placeholder(class);
    }
    export_number(link->output, BASE_IS_WHOLE, is_whole);
    export_number(link->output, BASE_DETAILS, link->details);
    LIST_EACH(const Native, native, natives) {
        output_pointer(link->output, place_of_symbol(link, string_format("thunk_%s", native->name)), 0);
    }
}

/* The compiler on the chip takes a method that nothing overrides to be final. */
static List overridden_in_base(Link *link, const List *classes) {
    List overridden = {0};
    LIST_EACH(const ClassItem, item, classes) {
        const Class *super = class_item_is_library(item) ? NULL : item->class->super;
        for (uint32_t i = 0; super != NULL && i < super->vtable_length; i++) {
            const MethodItem *inherited = method_item(link, super->vtable[i]);
            if (item->class->vtable[i] != super->vtable[i] && !list_contains(&overridden, inherited) &&
                place_is_in_base(link, &inherited->item)) {
                list_add(&overridden, inherited);
            }
        }
    }
    return overridden;
}

static Place emit_extension(Link *link, const List *classes, ChipExtension extension) {
    Output *out = link->output;
    List overridden = overridden_in_base(link, classes);
    extension.overridden = emit_pointers(link, &overridden);
    extension.overridden_count = (uint32_t)overridden.count;
    imports_emit_supplies(link, &extension);
    aot_emit_extension(link, &extension);
    extension.is_all_compiled = link_is_all_compiled(link);
    extension.data_size = (uint32_t)out->sections[SECTION_DATA].length;
    buffer_align(&out->sections[SECTION_ZEROED], WORD_SIZE);
    extension.ram_size = extension.data_size + (uint32_t)out->sections[SECTION_ZEROED].length;
    extension.end = output_place(out, (Spot){0});
    Place place = output_here(out, 0);
    output_record(out, &extension, sizeof extension, POINTERS_OF_Extension);
    output_here(out, extension.end);
    return place;
}

static void emit_indexes(Link *link, const List *classes, ChipModule *module) {
    bool finds_classes = link->loads_classes || reflection_finds_classes(link);
    List named = {0};
    List derived = {0};
    List thrown = {0};
    LIST_EACH(const ClassItem, class, classes) {
        if (class->class->kind != 'L') {
            list_add(&derived, class);
        } else if (finds_classes && class_item_has_file(class)) {
            list_add(&named, class);
        }
    }
    LIST_EACH(const ClassItem, class, &link->classes) {
        if (class->use.thrown_by_user && class->item.kept) {
            list_add(&thrown, class);
        }
    }
    list_add(&thrown, NULL);
    list_sort(&named, compare_names);
    List strings = emit_objects(link);
    strings.count = link->loads_classes || reflection_running(link, "java/lang/String", "#intern") != NULL
                        ? strings.count
                        : 0;
    link->output->account = NULL;
    module->classes = emit_pointers(link, &named);
    module->class_count = (uint32_t)named.count;
    module->derived_classes = emit_pointers(link, &derived);
    module->derived_class_count = (uint32_t)derived.count;
    module->strings = emit_pointers(link, &strings);
    module->string_count = (uint32_t)strings.count;
    module->throwables = emit_pointers(link, &thrown);
}

static void check_places(const Output *out) {
    for (size_t i = 0; i < output_fixup_count(out); i++) {
        const Spot *spot = output_spot(out, ((const Fixup *)out->fixups.bytes)[i].target);
        if (spot->section == SECTION_UNKNOWN) {
            report_fatal("a fault in the linker: the module refers to %s, and does not hold it",
                         item_name(spot->subject));
        }
    }
}

void emit_module(Link *link, const List *natives) {
    Output *out = link->output = memory_allocate(sizeof *out);
    List classes = {0};
    LIST_EACH(ClassItem, class, &link->classes) {
        class->flash_bytes = class->ram_bytes = 0;
        if (emit_is_due(link, &class->item)) {
            list_add(&classes, class);
        }
    }
    vtables_plan(link);
    ChipModule module = {0};
    ChipExtension extension = {0};
    emit_statics(link, &module);
    aot_emit(link);
    user_code_emit(link);
    emit_classes(link, &classes, &extension);
    emit_indexes(link, &classes, &module);
    link->is_needless = classes.count + extension.added_count + link->imports.count == 0;
    module.details = details_emit(link);
    Text omitted = link->request.roots != ROOTS_LIBRARY ? omissions_of_module(link) : TEXT("");
    link->is_needless &= omitted.length == 0;
    module.omitted = output_here(out, 0);
    module.omitted_size = omitted.length;
    output_bytes(out, omitted.bytes, omitted.length);
    symbols_emit(link, &module);
    if (link->request.roots == ROOTS_PROGRAM) {
        module.main_class = place_of(link, link->main_class, PART_ITSELF);
        module.main_method = place_of(link, link->main_method, PART_ITSELF);
    }
    if (link->request.base != NULL) {
        module.base = place_of_symbol(link, "module_built_in");
        module.extension = emit_extension(link, &classes, extension);
    } else {
        emit_known(link);
        link->request.is_closed ? vm_parts_emit(link) : emit_offers(link, natives);
    }
    out->current = SECTION_HEAD;
    output_named_here(out, "module_built_in", true);
    output_record(out, &module, sizeof module, POINTERS_OF_Module);
    check_places(out);
}
