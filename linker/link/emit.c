#include "linker/link/emit.h"

#include "linker/link/assembly.h"
#include "linker/link/details.h"
#include "linker/link/emit_class.h"
#include "linker/link/emit_data.h"
#include "linker/link/late_binding.h"
#include "linker/link/natives.h"
#include "linker/link/reach.h"
#include "linker/link/symbols.h"
#include "linker/link/vtables.h"
#include "vm/model/code/variants.h"
#include "vm/model/module.h"

void emit_layout_checks(Buffer *out) {
    static const char *const checks[] = {
        "sizeof(Class) == 52 && offsetof(Class, reference_map) == 28 && offsetof(Class, kind) == 51",
        "sizeof(Method) == 16 && offsetof(Method, frame_slots) == 8 && offsetof(Method, descriptor) == 14",
        "sizeof(Field) == 8 && offsetof(Field, offset) == 6",
        "sizeof(Rom) == 64 && offsetof(Rom, statics) == 32 && offsetof(Rom, main_class) == 52",
        "sizeof(RomNative) == 8 && sizeof(String) == 12 && sizeof(RomOmissions) == 16",
    };
    for (size_t i = 0; i < sizeof checks / sizeof *checks; i++) {
        buffer_printf(out, "_Static_assert(%s, \"linker/link/emit.c must follow this change\");\n",
                      checks[i]);
    }
}

static int compare_names(const void *left, const void *right) {
    return rom_compare_names(class_name((*(ClassItem *const *)left)->class),
                             class_name((*(ClassItem *const *)right)->class));
}

static void emit_list(const char *label, const List *items) {
    assembly_line(".L%s:", label);
    LIST_EACH(const Item, item, items) {
        assembly_pointer("", item);
    }
}

static void emit_list_field(const char *label, const List *items) {
    assembly_address(".L%s", label);
    assembly_word((uint32_t)items->count);
}

static const Item *if_kept(const Item *item) {
    return item->kept ? item : NULL;
}

static void emit_known(void) {
    assembly_global("known_classes");
    for (KnownClass known = 0; known < KNOWN_CLASS_COUNT; known++) {
        assembly_pointer("", if_kept(&class_item(known_classes[known])->item));
    }
    assembly_global("known_methods");
    for (KnownMethod known = 0; known < KNOWN_METHOD_COUNT; known++) {
        assembly_pointer("", if_kept(&method_item(known_methods[known])->item));
    }
}

static void emit_handlers(void) {
#define OPCODE_NAME(name, format, traits) #name,
#define VARIANT_NAME(name, suffix, form) #name "_" #suffix,
    static const char *const names[] = {INSTRUCTIONS(OPCODE_NAME) VARIANTS(VARIANT_NAME)};
    assembly_global("interpreter_handlers");
    for (uint32_t opcode = 0; opcode < OPCODE_AND_VARIANT_COUNT; opcode++) {
        if (opcode == OPCODE_COUNT) {
            assembly_line(".if " ASSEMBLY_VARIANTS);
        }
        if (reach_uses_opcode(opcode)) {
            assembly_address("interpret_%s", names[opcode]);
        } else {
            assembly_word(0);
        }
    }
    assembly_line(".endif");
}

static void emit_user_throwables(const List *classes) {
    assembly_global("barebean_throwables");
    LIST_EACH(const ClassItem, class, classes) {
        if (class->use.thrown_by_user) {
            assembly_pointer("", &class->item);
        }
    }
    assembly_word(0);
}

static void emit_archive(Text archive) {
    assembly_line(
        ".section .archive,\"a\"\n.balign 4\n.globl sealed_archive, sealed_archive_end\nsealed_archive:");
    assembly_bytes(archive.bytes, archive.length);
    assembly_line("sealed_archive_end:");
}

static void emit_natives(const List *natives) {
    assembly_line(".Lnatives:");
    LIST_EACH(const Native, native, natives) {
        assembly_half(symbols_add(native->owner));
        assembly_half(symbols_add(native->method_name));
        assembly_address("thunk_%s", native->name);
    }
}

static void emit_omissions(RomOmissions omissions) {
    assembly_global("rom_omissions");
    assembly_address(".Lomitted");
    assembly_word(omissions.omitted.length);
    assembly_address(".Lcarried");
    assembly_word(omissions.carried_details.length);
    assembly_line(".Lomitted:");
    assembly_bytes(omissions.omitted.bytes, omissions.omitted.length);
    assembly_line(".Lcarried:");
    assembly_bytes(omissions.carried_details.bytes, omissions.carried_details.length);
    assembly_align();
}

EmittedRom emit_rom(const RomPlan *plan) {
    bool sealed = plan->main_class != NULL;
    List classes = {0};
    List named = {0};
    List derived = {0};
    LIST_EACH(ClassItem, class, &all_classes) {
        class->flash_bytes = class->ram_bytes = 0;
        if (!class->item.kept) {
            continue;
        }
        list_add(&classes, class);
        if (class->class->kind != 'L') {
            list_add(&derived, class);
        } else if (plan->finds_classes && class_item_has_file(class)) {
            list_add(&named, class);
        }
    }
    list_sort(&named, compare_names);
    vtables_plan(sealed);

    assembly_begin();
    symbols_reset();
    aot_emit(&plan->aot, &classes);
    uint32_t static_reference_count = emit_statics();
    emit_classes(&classes, sealed);
    List strings = emit_objects();
    strings.count = plan->finds_strings ? strings.count : 0;
    assembly_charge(NULL);
    emit_list("classes", &named);
    emit_list("derived", &derived);
    emit_list("strings", &strings);
    emit_natives(&plan->loadable_natives);
    late_binding_emit();
    symbols_emit();

    assembly_global("rom");
    assembly_address(".Lsymbol_bytes");
    assembly_address(".Lsymbol_starts");
    emit_list_field("classes", &named);
    emit_list_field("derived", &derived);
    emit_list_field("strings", &strings);
    assembly_address(".Lstatics");
    assembly_word(static_reference_count);
    assembly_address(".Lconstants");
    emit_list_field("natives", &plan->loadable_natives);
    assembly_pointer("", sealed ? &plan->main_class->item : NULL);
    assembly_pointer("", sealed ? &plan->main_method->item : NULL);
    assembly_word(plan->lacks_library_classes);
    emit_known();
    details_emit(&classes, plan->details, sealed);
    emit_omissions(plan->omissions);
    uint32_t bytes = assembly_position();
    if (sealed) {
        emit_handlers();
        emit_user_throwables(&classes);
        emit_archive(plan->archive);
    }
    return (EmittedRom){assembly_text(), bytes};
}
