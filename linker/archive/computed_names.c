#include "linker/archive/computed_names.h"

#include "linker/archive/reader.h"
#include "linker/link/places.h"
#include "linker/link/reflection.h"
#include "vm/front/classfile/classfile.h"
#include "vm/front/services.h"

/* The entry of this name had the methods that the firmware's own class lacked. */
#define ADDED_METHODS_SUFFIX "$$Annex"

static bool finds_members(Link *link) {
    return reflection_running(link, "barebean/internal/reflect/Raw", "#access") != NULL;
}

bool computed_names_are_possible(Link *link) {
    return reflection_finds_classes(link) || finds_members(link);
}

/* A library class as an archive carries it: with only the members that its program could use. */
typedef struct {
    Link *link;
    ClassFile file;
    ClassItem *class;
} Carried;

static bool carries(const ClassFile *file, const uint8_t *table, Text name, Text descriptor) {
    const uint8_t *next = table + 2;
    for (uint32_t left = classfile_u2(table); left > 0; left--) {
        Member member;
        next = classfile_member(next, &member);
        if (text_equal(classfile_utf8(file, member.name), name) &&
            text_equal(classfile_utf8(file, member.descriptor), descriptor))
            return true;
    }
    return false;
}

static bool is_callable(Link *link, const MethodItem *method) {
    if (method->exposure == EXPOSURE_CALLABLE)
        return true;
    bool constructs = text_equal(method_name(method->method), TEXT("<init>"));
    return !finds_members(link) && method->runs && (!constructs || method->owner->use.instantiated);
}

/*
 * --keep takes every method of a name. One that is carried without its namesakes was only called, unless
 * nothing calls it: then the library has gained those since.
 */
static bool has_lost_methods(const Carried *carried, Text name) {
    Link *link = carried->link;
    bool has_all = true, is_lost = false;
    CLASS_EACH_METHOD(method, carried->class) {
        if (!text_equal(method_name(method->method), name) || !access_is_api(method->method->access) ||
            place_is_in_base(link, &method->item))
            continue;
        if (!carries(&carried->file, carried->file.methods, name, method_descriptor(method->method)))
            has_all = false;
        else if (!method->runs && !list_contains(&link->may_run, method))
            return true;
        is_lost |= !is_callable(link, method);
    }
    return has_all && is_lost;
}

static Strings lost_members(const Carried *carried) {
    const Class *class = carried->class->class;
    Strings names = {0};
    CLASS_EACH_METHOD(method, carried->class) {
        const char *name = string_of_text(method_name(method->method));
        if (!strings_contain(&names, name) && has_lost_methods(carried, method_name(method->method)))
            strings_add(&names, name);
    }
    CLASS_EACH_FIELD(field, carried->class) {
        Text name = class_symbol(class, field->field->name);
        if (access_is_api(field->field->access) && !field->described &&
            !place_is_in_base(carried->link, &carried->class->item) &&
            carries(&carried->file, carried->file.fields, name,
                    class_symbol(class, field->field->descriptor)))
            strings_add(&names, string_of_text(name));
    }
    return names;
}

static void recover_class(Link *link, const ArchiveEntry *entry, Strings *patterns) {
    char *name = string_of_text(entry->name);
    if (string_ends_with(name, ADDED_METHODS_SUFFIX))
        name[strlen(name) - strlen(ADDED_METHODS_SUFFIX)] = '\0';
    Carried carried = {.link = link};
    const Class *class = loader_load(&loader_bootstrap, text_of_string(name));
    bool is_api = class != NULL && (class->access & ACCESS_PUBLIC) &&
                  !string_starts_with(name, "barebean/vm/") &&
                  !string_starts_with(name, "barebean/internal/") &&
                  classfile_parse(&carried.file, entry->contents,
                                  memory_allocate(classfile_index_size(entry->contents) + 1), entry->name);
    front_clear();
    if (!is_api)
        return;
    carried.class = class_item(link, class);
    Strings members = lost_members(&carried);
    name = string_replacing(name, '/', '.');
    for (size_t i = 0; i < members.count; i++)
        strings_add(patterns, string_format("%s#%s", name, members.items[i]));
    if (members.count == 0 && !carried.class->item.kept && !place_is_in_base(link, &carried.class->item))
        strings_add(patterns, string_format("%s#", name));
}

Strings computed_names_recover(Text archive, const LinkRequest *needs) {
    List classes = archive_reader_library_classes(archive);
    Strings patterns = {0};
    Link *link = classes.count != 0 ? link_module(needs) : NULL;
    if (link == NULL || !(computed_names_are_possible(link) || link_defines_classes(link)))
        return patterns;
    if (reflection_finds_classes(link))
        strings_add(&patterns, "**");
    LIST_EACH(const ArchiveEntry, entry, &classes) {
        recover_class(link, entry, &patterns);
    }
    return patterns;
}
