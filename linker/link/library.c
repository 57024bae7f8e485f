#include "linker/link/library.h"

#include "linker/link/annex.h"
#include "linker/link/core_order.h"
#include "linker/link/details.h"
#include "linker/link/linkage.h"
#include "linker/link/natives.h"
#include "linker/link/omissions.h"
#include "linker/link/reach.h"
#include "linker/link/source.h"
#include "linker/link/tables.h"
#include "linker/link/unresolved.h"
#include "linker/support/report.h"

enum { ATTRIBUTE_HEADER_SIZE = 6, LARGEST_ROM_WITH_ANNEXES = 128 << 10 };

static bool has_annexes;

/* The kinds of details that the ROM has. */
static uint32_t details = DETAILS_ALL;

/* Every text in the constant pools of the classes that are left out. They link by name when they load. */
static Map texts_of_absent;

static void note_texts(const ClassItem *class) {
    const ClassFile *file = &class_loaded(class->class)->file;
    for (uint16_t i = 1; i < file->constant_count; i++) {
        if (classfile_tag(file, i) == CONSTANT_UTF8) {
            *map_place(&texts_of_absent, classfile_utf8(file, i)) = (void *)class;
        }
    }
}

/* Other members can be used only by the ROM, which is linked already. */
static bool is_visible(const ClassItem *class, uint16_t access, uint16_t name, uint16_t descriptor) {
    return class_item_has_file(class) &&
           ((access & (ACCESS_PUBLIC | ACCESS_PROTECTED)) ||
            (!(access & METHOD_CLASS_INITIALIZER) &&
             map_find(&texts_of_absent, class_symbol(class->class, name)) != NULL &&
             map_find(&texts_of_absent, class_symbol(class->class, descriptor)) != NULL));
}

static void reach_whole(ClassItem *class) {
    reach_initialization(class, NULL);
    for (uint32_t i = 0; i < class->class->interface_count; i++) {
        reach_class(class_item(class->class->interfaces[i]), &class->item);
    }
    for (uint32_t i = 0; i < class->class->method_count; i++) {
        const Method *method = class->methods[i].method;
        if (class->methods[i].annexed) {
            continue;
        }
        if (is_visible(class, method->access, method->name, method->descriptor)) {
            class->methods[i].listed = class->methods[i].callable = true;
            reach_described_method(&class->methods[i], &class->item);
        } else if (!(method->access & (ACCESS_PRIVATE | ACCESS_STATIC)) &&
                   method_name(method).bytes[0] != '<') {
            reach_method(&class->methods[i], &class->item);
        }
    }
    for (uint32_t i = 0; i < class->class->field_count; i++) {
        const Field *field = class->fields[i].field;
        if (is_visible(class, field->access, field->name, field->descriptor)) {
            reach_described_field(&class->fields[i], &class->item);
        }
    }
}

static void reach_present(const List *classes) {
    reach_reset();
    texts_of_absent = (Map){0};
    reach_because("in the library");
    LIST_EACH(ClassItem, class, classes) {
        if (class->absent || annex_exists(class)) {
            note_texts(class);
        }
        if (!class->absent) {
            reach_class(class, NULL);
        }
    }
    for (KnownClass known = 0; known < KNOWN_CLASS_COUNT; known++) {
        reach_known(known, NULL);
    }
    for (KnownMethod known = 0; known < KNOWN_METHOD_COUNT; known++) {
        reach_method(method_item(known_methods[known]), NULL);
    }
    for (const char *letter = "ZBCSIJFDV"; *letter != '\0'; letter++) {
        reach_class(class_item(loader_primitive(*letter)), NULL);
    }
    /* Following code finds more classes: arrays, and those of lambdas. */
    size_t before;
    do {
        before = reach_methods()->count;
        LIST_EACH(ClassItem, class, &all_classes) {
            if (class->item.kept && !class->absent) {
                reach_whole(class);
            }
        }
        reach_follow();
    } while (reach_methods()->count != before);
}

/* A supertype, a catch type or an annexed method cannot be bound late, so it joins the ROM, and all is bound
 * again. */
static void settle(const List *classes) {
    for (bool grew = true; grew;) {
        linkage_forget();
        reach_present(classes);
        grew = false;
        LIST_EACH(ClassItem, class, classes) {
            grew |= class->absent && class->item.kept;
            class->absent &= !class->item.kept;
            for (MethodItem *method = class->methods; method < class->methods + class->class->method_count;
                 method++) {
                grew |= method->annexed && method->item.kept;
                method->annexed &= !method->item.kept;
            }
        }
    }
}

static EmittedRom emit_first(const List *ordered, size_t count, const List *natives) {
    LIST_EACH(ClassItem, class, ordered) {
        class->absent = class_index >= count;
        for (uint32_t i = 0; has_annexes && i < class->class->method_count; i++) {
            class->methods[i].annexed = !class->absent && annex_suits(&class->methods[i]);
        }
    }
    settle(ordered);
    RomPlan plan = {.finds_classes = true, .finds_strings = true, .details = details};
    plan.omissions = omissions_read(source_program()->library);
    plan.lacks_library_classes = count < ordered->count;
    LIST_EACH(const Native, native, natives) {
        if (class_item(loader_find(&loader_bootstrap, native->owner))->absent) {
            list_add(&plan.loadable_natives, native);
        }
    }
    return emit_rom(&plan);
}

/* The translator passes over an attribute whose name it does not know. */
static void drop_line_numbers(const ClassItem *class) {
    const ClassFile *file = &class_loaded(class->class)->file;
    for (uint32_t i = 0; i < class->class->method_count; i++) {
        Member member = loader_method_member(class->methods[i].method);
        Bytecode code;
        if ((member.access & (ACCESS_NATIVE | ACCESS_ABSTRACT)) ||
            !classfile_bytecode(file, &member, &code)) {
            continue;
        }
        Text lines = classfile_attribute(file, code.attributes, TEXT("LineNumberTable"));
        if (lines.bytes != NULL) {
            uint8_t *name = (uint8_t *)lines.bytes - ATTRIBUTE_HEADER_SIZE;
            name[0] = (uint8_t)(class->class->name >> 8);
            name[1] = (uint8_t) class->class->name;
        }
    }
}

/* Gives up the library's line numbers and most details first, and then its least used classes. */
static EmittedRom emit_within(const List *classes, const List *natives, uint32_t budget) {
    EmittedRom whole = emit_first(classes, classes->count, natives);
    if (whole.bytes <= budget) {
        return whole;
    }
    details = DETAILS_ESSENTIAL;
    has_annexes = budget <= LARGEST_ROM_WITH_ANNEXES;
    LIST_EACH(const ClassItem, class, classes) {
        drop_line_numbers(class);
        /* With no line to look up, the name of a source file adds little to that of its class. */
        ((Class *)class->class)->source = has_annexes ? 0 : class->class->source;
    }
    size_t fitting;
    List ordered = core_order(classes, &fitting);
    uint32_t least = emit_first(&ordered, fitting, natives).bytes;
    if (least > budget) {
        report_fatal("the core of the class library takes %u bytes of flash, %u more than the VM leaves; "
                     "raise the board's APPLICATION_START",
                     least, least - budget);
    }
    /* Doubling before halving keeps the trials small, when little fits. */
    for (size_t too_many = ordered.count + 1; too_many - fitting > 1;) {
        size_t middle = 2 * fitting < too_many ? 2 * fitting : (fitting + too_many) / 2;
        *(emit_first(&ordered, middle, natives).bytes <= budget ? &fitting : &too_many) = middle;
    }
    return emit_first(&ordered, fitting, natives);
}

LibraryRom library_prelink(ClassPath *library, uint32_t budget) {
    source_open(&(Program){.library = library});
    List classes = source_whole_library();
    List natives = natives_find(library);
    reach_present(&classes);
    LibraryRom result = {.unresolved = unresolved_collect()};
    tables_move_to_flash(false);
    result.rom =
        budget == 0 ? emit_first(&classes, classes.count, &natives) : emit_within(&classes, &natives, budget);
    LIST_EACH(const ClassItem, class, &classes) {
        if (!class->absent) {
            strings_add(&result.resident, string_of_text(class_name(class->class)));
        }
        for (uint32_t i = 0; i < class->class->method_count; i++) {
            if (class->methods[i].annexed) {
                strings_add(&result.resident, annex_line(&class->methods[i]));
            }
        }
    }
    return result;
}
