#include "linker/link/omissions.h"

#include "linker/link/details.h"
#include "linker/link/reflection.h"
#include "linker/link/source.h"
#include "vm/model/descriptor.h"
#include <stdlib.h>

#define MEMBERS "barebean/internal/reflect/Members"

/* The entries so far, as words in no order, and the questions that they must answer. */
typedef struct {
    Buffer entries;
    bool lists_constructors, finds_constructor, finds_default_constructor;
    bool lists_methods, finds_method;
    bool lists_fields, finds_field;
    uint32_t details;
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
        return string_of_text(class_name(loader_primitive((char)type.bytes[0])));
    }
    Text name = type.bytes[0] == 'L' ? text_slice(type, 1, type.length - 1) : type;
    return string_replacing(string_of_text(name), '/', '.');
}

static char *signature_of(const Method *method) {
    Buffer out = {0};
    buffer_printf(&out, "%s(", string_of_text(method_name(method)));
    const uint8_t *first = method_descriptor(method).bytes + 1;
    for (const uint8_t *at = first; *at != ')'; at += descriptor_type_at(at).length) {
        buffer_printf(&out, "%s%s", at == first ? "" : ",", name_of_type(descriptor_type_at(at)));
    }
    buffer_printf(&out, ")");
    return (char *)out.bytes;
}

static void add_method(Table *table, const ClassItem *owner, const Method *method) {
    if (text_equal(method_name(method), TEXT("<init>"))) {
        Visibility visibility = visibility_of(owner, method->access, false);
        bool is_default = text_equal(method_descriptor(method), TEXT("()V"));
        add_if(table, table->lists_constructors, owner, "some constructors", visibility);
        add_if(table, is_default ? table->finds_default_constructor : table->finds_constructor, owner,
               signature_of(method), visibility);
    } else if (!(method->access & METHOD_CLASS_INITIALIZER)) {
        bool is_inherited = !(class_is_interface(owner->class) && (method->access & ACCESS_STATIC));
        Visibility visibility = visibility_of(owner, method->access, is_inherited);
        add_if(table, table->lists_methods, owner, "some methods", visibility);
        add_if(table, table->finds_method, owner, signature_of(method), visibility);
    }
}

static void add_members(Table *table, const ClassItem *class, const Holdings *holdings) {
    for (uint32_t i = 0; i < class->class->method_count; i++) {
        if (!holdings->has_method(&class->methods[i])) {
            add_method(table, class, class->methods[i].method);
        }
    }
    for (uint32_t i = 0; i < class->class->field_count; i++) {
        const Field *field = class->fields[i].field;
        if (!holdings->has_field(&class->fields[i])) {
            Visibility visibility = visibility_of(class, field->access, true);
            const char *name = string_of_text(class_symbol(class->class, field->name));
            add_if(table, table->lists_fields, class, "some fields", visibility);
            add_if(table, table->finds_field, class, string_format("the field %s", name), visibility);
        }
    }
}

/* ClassLoader finds none of the library's inner workings. */
static bool is_secret(Text name) {
    return text_starts_with(name, TEXT("barebean/vm/")) || text_starts_with(name, TEXT("barebean/internal/"));
}

static void add_classes(Table *table, ClassPath *path, Text what, const Holdings *holdings) {
    for (size_t i = 0; reflection_class_finder() != NULL && i < classpath_count(path); i++) {
        Text name = classpath_class_name(classpath_file(path, i));
        if (name.bytes != NULL && !is_secret(name) && !holdings->has_class(name)) {
            add(table, name, source_has_failed(name) ? OMITTED_UNLINKABLE_CLASS : what, VISIBLE_AS_DECLARED);
        }
    }
}

static Table start(const Holdings *holdings) {
    Table table = {.lists_constructors = reflection_running(MEMBERS, "#constructors") != NULL,
                   .finds_constructor = reflection_running(MEMBERS, "#constructor") != NULL,
                   .finds_default_constructor = reflection_running(MEMBERS, "#findConstructor") != NULL,
                   .lists_methods = reflection_running(MEMBERS, "#methods") != NULL,
                   .finds_method = reflection_running(MEMBERS, "#method") != NULL,
                   .lists_fields = reflection_running(MEMBERS, "#fields") != NULL,
                   .finds_field = reflection_running(MEMBERS, "#field") != NULL,
                   .details = details_wanted()};
    add_classes(&table, source_program()->library, OMITTED_LIBRARY_CLASS, holdings);
    List cut_off = details_lacking_neighbours();
    LIST_EACH(const ClassItem, class, &cut_off) {
        add_if(&table, true, class, "the nested classes", VISIBLE_AS_DECLARED);
    }
    return table;
}

static bool finds_members(void) {
    return reflection_running("barebean/internal/reflect/Raw", "#omitted") != NULL;
}

/* Reflection finds more members in an open image than those whose details are carried. */
static void add_bare_members(Table *table, const ClassItem *class, const Holdings *holdings) {
    const Class *owner = class->class;
    uint32_t kinds = table->details & DETAILS_ALL;
    for (int32_t member = 0; kinds != 0 && member < owner->method_count + owner->field_count; member++) {
        const Field *field = member_field(owner, member);
        const MethodItem *method = field == NULL ? &class->methods[member] : NULL;
        bool is_bare = field == NULL ? !method->listed && holdings->has_method(method)
                                     : !field_item(owner, field)->described;
        bool is_asked = field != NULL ? table->finds_field || table->lists_fields
                                      : table->finds_method || table->lists_methods ||
                                            table->finds_constructor || table->lists_constructors;
        if (is_bare && is_asked && details_exist(class, member, kinds)) {
            Text name = class_symbol(owner, field == NULL ? method->method->name : field->name);
            add_if(table, true, class, string_format("the details of %s", string_of_text(name)),
                   visibility_of(class, field == NULL ? method->method->access : field->access, false));
        }
    }
}

/* Whether reflection can call a method that this one overrides, though the analysis did not foresee it. */
static bool overrides_unforeseen(const MethodItem *method, const Holdings *holdings) {
    bool is_reachable = false;
    LIST_EACH(const ClassItem, supertype, &method->owner->supertypes) {
        const Method *above = class_declared_method(supertype->class, method_name(method->method),
                                                    method_descriptor(method->method));
        if (above != NULL && method_item(above)->callable) {
            return false;
        }
        is_reachable |= above != NULL && holdings->has_method(method_item(above));
    }
    return is_reachable;
}

/* A call of the supertype's method on an object of this class would run the wrong code. */
static void add_lost_overrides(Table *table, const ClassItem *class, const Holdings *holdings) {
    for (const MethodItem *item = class->methods; item < class->methods + class->class->method_count;
         item++) {
        const Method *method = item->method;
        if ((method->access & (ACCESS_PUBLIC | ACCESS_STATIC | ACCESS_ABSTRACT)) == ACCESS_PUBLIC &&
            method_name(method).bytes[0] != '<' && !holdings->has_method(item) &&
            overrides_unforeseen(item, holdings)) {
            const char *what = string_format("the override %s%s", string_of_text(method_name(method)),
                                             string_of_text(method_descriptor(method)));
            add_if(table, true, class, what, VISIBLE_AS_INHERITED);
        }
    }
}

Text omissions_of_library(const Holdings *holdings) {
    Table table = start(holdings);
    bool invokes = reflection_running("java/lang/reflect/Method", "#invoke") != NULL;
    bool is_asked = finds_members();
    LIST_EACH(const ClassItem, class, &all_classes) {
        if (is_asked && class->class->kind == 'L' &&
            classpath_find_class(source_program()->library, class_name(class->class)) != NULL) {
            add_members(&table, class, holdings);
            add_bare_members(&table, class, holdings);
            if (invokes && class->use.instances.count > 0) {
                add_lost_overrides(&table, class, holdings);
            }
        }
    }
    return finish(&table);
}

static bool is_kept(Text name) {
    const Class *class = loader_find(&loader_application, name);
    return class != NULL && class_item(class)->item.kept;
}

static bool is_listed(const MethodItem *method) {
    return method->listed;
}

static bool is_described(const FieldItem *field) {
    return field->described;
}

Text omissions_of_sealed(void) {
    const Holdings holdings = {is_kept, is_listed, is_described};
    Table table = start(&holdings);
    add_classes(&table, source_program()->application, OMITTED_APPLICATION_CLASS, &holdings);
    bool is_asked = finds_members();
    bool initializes = reflection_running("java/lang/Class", "#initialize") != NULL;
    LIST_EACH(const ClassItem, class, &all_classes) {
        /* A lambda's class is found only through an instance, and then members.c has kept it whole. */
        if (!class->item.kept || !class_item_has_file(class)) {
            continue;
        }
        if (is_asked) {
            add_members(&table, class, &holdings);
        }
        if (initializes && !class->use.initialized && class_item_needs_initialization(class)) {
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

static Text read_table(ClassPath *library, Text name) {
    const ClassPathFile *file = classpath_find(library, name);
    return file == NULL ? TEXT("") : classpath_read(library, file);
}

RomOmissions omissions_read(ClassPath *library) {
    return (RomOmissions){read_table(library, OMITTED_LIBRARY_ENTRY),
                          read_table(library, CARRIED_DETAILS_ENTRY)};
}
