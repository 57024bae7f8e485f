#include "linker/link/instance_fields.h"

#include "linker/link/patterns.h"

/* The VM's C code writes many of the library's fields, unseen. It writes none of these, nor an enum's. */
static const char *const only_java_writes[] = {
    "java.lang.Enum",
    "java.lang.Throwable#cause",
    "java.lang.Throwable#elements",
    "java.lang.Throwable#suppress*",
    "java.lang.Throwable#traceIsOff",
    "java.io.*PrintStream",
    "java.io.FilterOutputStream",
    "java.util.Formatter",
};

static bool all_stores_are_seen(const Link *link, const FieldItem *field) {
    const Class *class = field->owner->class;
    if (!link->request.is_closed || link->looks_ahead || field->described) {
        return false;
    }
    if (!class_item_is_library(field->owner)) {
        return link->request.user_functions.count == 0;
    }
    for (size_t i = 0; i < sizeof only_java_writes / sizeof *only_java_writes; i++) {
        if (pattern_matches_class(only_java_writes[i], class_name(class)) &&
            pattern_matches_member(only_java_writes[i], class_symbol(class, field->field->name))) {
            return true;
        }
    }
    return class->access & ACCESS_ENUM;
}

/* A constructor may write another object than its own, though not in a final field, nor in the library. */
void instance_fields_note_store(Link *link, const Method *from, FieldItem *field) {
    bool constructs = from->owner == field->owner->class && text_equal(method_name(from), TEXT("<init>")) &&
                      (field->field->access & ACCESS_FINAL || class_item_is_library(field->owner));
    list_add(constructs ? &link->translating->fields_set : &link->translating->fields_changed, field);
}

void instance_fields_follow(const MethodItem *method) {
    LIST_EACH(FieldItem, field, &method->fields_set) {
        field->written = true;
    }
    LIST_EACH(FieldItem, field, &method->fields_changed) {
        field->written = field->changed = true;
    }
}

/* A narrow field is judged with its neighbours in the word, and a wide one is never taken for blank. */
void instance_fields_follow_object(Link *link, const InstanceItem *instance) {
    for (const Class *class = instance->class->class; class != NULL; class = class->super) {
        CLASS_EACH_FIELD(field, class_item(link, class)) {
            uint32_t word = field->field->offset / WORD_SIZE;
            field->written |= !(field->field->access & ACCESS_STATIC) &&
                              (instance->words[word] != 0 || instance->references[word] != NULL);
        }
    }
}

bool instance_fields_is_blank(const Link *link, const FieldItem *field) {
    return !field->written && all_stores_are_seen(link, field);
}

bool instance_fields_are_settled(Link *link, const Class *class) {
    for (; class != NULL; class = class->super) {
        CLASS_EACH_FIELD(field, class_item(link, class)) {
            if (!(field->field->access & ACCESS_STATIC) &&
                (field->changed || !all_stores_are_seen(link, field))) {
                return false;
            }
        }
    }
    return true;
}
