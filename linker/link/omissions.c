#include "linker/link/omissions.h"

#include "linker/link/details.h"
#include "linker/link/places.h"
#include "linker/link/reflection.h"
#include "linker/link/source.h"
#include <stdlib.h>

#define MEMBERS "barebean/internal/reflect/Members"

/* The entries so far, as words in no order, and the questions that they must answer. */
typedef struct {
    Buffer entries;
    bool lists_constructors, finds_constructor, finds_default_constructor;
    bool lists_methods, finds_method;
    bool lists_fields, finds_field;
} Table;

static void add(Table *table, Text subject, Text what, Visibility visibility) {
    uint32_t entry = omitted_key(subject, what) | visibility;
    buffer_append(&table->entries, &entry, sizeof entry);
}

static void add_if(Table *table, bool is_asked, const ClassItem *class, const char *what,
                   Visibility visibility) {
    if (is_asked && visibility != VISIBLE_NOWHERE) {
        add(table, class_name(class->class), text_of_string(what), visibility);
    }
}

static int compare_entries(const void *left, const void *right) {
    uint32_t first = *(const uint32_t *)left;
    uint32_t second = *(const uint32_t *)right;
    return (first > second) - (first < second);
}

/* Of the entries with one key, the last is the most visible and stands for all. */
static Text finish(Table *table) {
    uint32_t *entries = (uint32_t *)table->entries.bytes;
    size_t count = table->entries.length / sizeof *entries;
    if (count == 0) {
        return TEXT("");
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    Buffer out = {0};
    for (size_t i = 0; i < count; i++) {
        if (i + 1 == count || (entries[i] ^ entries[i + 1]) > VISIBLE_AS_INHERITED) {
            buffer_append_u32(&out, entries[i]);
        }
    }
    return buffer_text(&out);
}

/* The library shows only its API. */
static Visibility visibility_of(const ClassItem *owner, uint16_t access, bool is_inherited) {
    if (access & ACCESS_PUBLIC) {
        return is_inherited ? VISIBLE_AS_INHERITED : VISIBLE_AS_PUBLIC;
    }
    return (access & ACCESS_PROTECTED) || !class_item_is_library(owner) ? VISIBLE_AS_DECLARED
                                                                        : VISIBLE_NOWHERE;
}

/* As Class.getName has it. */
static char *name_of_type(Text type) {
    if (type.length == 1) {
        return string_of_text(class_name(&(Class){.kind = (char)type.bytes[0]}));
    }
    Text name = type.bytes[0] == 'L' ? text_slice(type, 1, type.length - 1) : type;
    return string_replacing(string_of_text(name), '/', '.');
}

static void add_method(Table *table, const ClassItem *owner, const Method *method) {
    if (text_equal(method_name(method), TEXT("<init>"))) {
        Visibility visibility = visibility_of(owner, method->access, false);
        bool is_default = text_equal(method_descriptor(method), TEXT("()V"));
        add_if(table, table->lists_constructors, owner, "some constructors", visibility);
        add_if(table, is_default ? table->finds_default_constructor : table->finds_constructor, owner,
               item_signature(method, ",", name_of_type), visibility);
    } else if (!(method->access & METHOD_CLASS_INITIALIZER)) {
        bool is_inherited = !(class_is_interface(owner->class) && (method->access & ACCESS_STATIC));
        Visibility visibility = visibility_of(owner, method->access, is_inherited);
        add_if(table, table->lists_methods, owner, "some methods", visibility);
        add_if(table, table->finds_method, owner, item_signature(method, ",", name_of_type), visibility);
    }
}

/* ClassLoader finds none of the library's inner workings. */
static bool is_secret(Text name) {
    return text_starts_with(name, TEXT("barebean/vm/")) || text_starts_with(name, TEXT("barebean/internal/"));
}

/* Reflection finds all the API that the base has, though only what it was seen to ask for has its details. */
static void add_members(Link *link, Table *table, const ClassItem *class) {
    bool is_in_base = place_is_in_base(link, &class->item);
    uint32_t kinds = is_in_base ? details_due(link, class) : 0;
    bool asks_methods =
        table->finds_method || table->lists_methods || table->finds_constructor || table->lists_constructors;
    CLASS_EACH_METHOD(method, class) {
        bool is_listed = method->exposure >= EXPOSURE_LISTED;
        if (!is_listed && !place_is_in_base(link, &method->item)) {
            add_method(table, class, method->method);
        } else if (!is_listed && asks_methods &&
                   details_exist(class, (int32_t)(method - class->methods), kinds)) {
            add_if(table, true, class,
                   string_format("the details of %s", string_of_text(method_name(method->method))),
                   visibility_of(class, method->method->access, false));
        }
    }
    CLASS_EACH_FIELD(item, class) {
        const char *name = string_of_text(class_symbol(class->class, item->field->name));
        int32_t member = class->class->method_count + (int32_t)(item - class->fields);
        if (!item->described && !is_in_base) {
            Visibility visibility = visibility_of(class, item->field->access, true);
            add_if(table, table->lists_fields, class, "some fields", visibility);
            add_if(table, table->finds_field, class, string_format("the field %s", name), visibility);
        } else if (!item->described && details_exist(class, member, kinds)) {
            add_if(table, table->finds_field || table->lists_fields, class,
                   string_format("the details of %s", name),
                   visibility_of(class, item->field->access, false));
        }
    }
}

static bool has_class(Link *link, Text name) {
    const Class *class = loader_find(&loader_application, name);
    return (class != NULL && class_item(link, class)->item.kept) ||
           (link->request.base != NULL && classpath_find_class(link->program.library, name) != NULL &&
            base_find(link->request.base, string_of_text(name)) != 0);
}

static void add_classes(Link *link, Table *table, ClassPath *path, Text what) {
    bool has_verify_error = class_item(link, known_classes[KNOWN_VERIFY])->use.instantiated;
    for (size_t i = reflection_class_finder(link) != NULL ? classpath_count(path) : 0; i-- > 0;) {
        Text name = classpath_class_name(classpath_file(path, i));
        if (name.bytes == NULL || is_secret(name)) {
            continue;
        }
        if (has_verify_error && source_fails_with(link, name, KNOWN_VERIFY)) {
            add(table, name, OMITTED_UNVERIFIABLE_CLASS, VISIBLE_AS_DECLARED);
        } else if (source_fails_with(link, name, KNOWN_THROWABLE)) {
            add(table, name, OMITTED_UNLINKABLE_CLASS, VISIBLE_AS_DECLARED);
        } else if (!has_class(link, name)) {
            add(table, name, what, VISIBLE_AS_DECLARED);
        }
    }
}

static Table start(Link *link) {
    Table table = {.lists_constructors = reflection_running(link, MEMBERS, "#constructors") != NULL,
                   .finds_constructor = reflection_running(link, MEMBERS, "#constructor") != NULL,
                   .finds_default_constructor = reflection_running(link, MEMBERS, "#findConstructor") != NULL,
                   .lists_methods = reflection_running(link, MEMBERS, "#methods") != NULL,
                   .finds_method = reflection_running(link, MEMBERS, "#method") != NULL,
                   .lists_fields = reflection_running(link, MEMBERS, "#fields") != NULL,
                   .finds_field = reflection_running(link, MEMBERS, "#field") != NULL};
    add_classes(link, &table, program_plain_library(&link->program), OMITTED_LIBRARY_CLASS);
    List cut_off = details_lacking_neighbours(link);
    LIST_EACH(const ClassItem, class, &cut_off) {
        add_if(&table, true, class, "the nested classes", VISIBLE_AS_DECLARED);
    }
    return table;
}

Text omissions_of_module(Link *link) {
    Table table = start(link);
    if (link->request.roots == ROOTS_PROGRAM) {
        add_classes(link, &table, link->request.program->application, OMITTED_APPLICATION_CLASS);
    }
    bool finds_members = reflection_running(link, "barebean/internal/reflect/Raw", "#omitted") != NULL;
    /* An open image holds such an initializer without its code. */
    bool initializes =
        link->request.is_closed && reflection_running(link, "java/lang/Class", "#initialize") != NULL;
    LIST_EACH(const ClassItem, class, &link->classes) {
        /* A lambda's class is found only through an instance, and then members.c has kept it whole. */
        if (!class_item_has_file(class) || !place_exists(link, &class->item)) {
            continue;
        }
        if (finds_members) {
            add_members(link, &table, class);
        }
        if (initializes && !class->use.initialized && class_item_needs_initialization(link, class)) {
            add(&table, class_name(class->class), OMITTED_INITIALIZER, VISIBLE_AS_DECLARED);
        }
    }
    return finish(&table);
}

Text omissions_of_files(const Strings *paths) {
    Table table = {0};
    for (size_t i = 0; i < paths->count; i++) {
        add(&table, text_of_string(paths->items[i]), TEXT(""), VISIBLE_AS_DECLARED);
    }
    return finish(&table);
}
