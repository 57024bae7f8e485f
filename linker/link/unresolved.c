#include "linker/link/unresolved.h"

#include "linker/link/reach.h"
#include "linker/link/source.h"

void unresolved_note(MethodItem *method, Failure failure) {
    Failure *copy = memory_allocate(sizeof *copy);
    *copy = failure;
    list_add(&method->unresolved, copy);
}

bool unresolved_is_missing_class(Failure failure) {
    return failure.error == KNOWN_NO_CLASS_DEFINITION &&
           memchr(failure.message.bytes, ' ', failure.message.length) == NULL;
}

static const char *missing_kind(Failure failure) {
    switch (failure.error) {
    case KNOWN_NO_CLASS_DEFINITION:
        return unresolved_is_missing_class(failure) ? "class" : NULL;
    case KNOWN_NO_SUCH_METHOD:
        return "method";
    case KNOWN_NO_SUCH_FIELD:
        return "field";
    default:
        return NULL;
    }
}

static bool is_platform_name(const char *name) {
    static const char *const prefixes[] = {"java.",    "javax.",   "jdk.",    "sun.",
                                           "com.sun.", "org.w3c.", "org.xml."};
    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++) {
        if (string_starts_with(name, prefixes[i])) {
            return true;
        }
    }
    return false;
}

static Unresolved describe(Failure failure) {
    const char *kind = missing_kind(failure);
    if (kind == NULL) {
        return (Unresolved){.failure = failure, .subject = failure_describe(failure)};
    }
    /* A method's descriptor keeps its slashes. */
    uint32_t length = (uint32_t)strcspn((const char *)failure.message.bytes, "(");
    const char *name = failure_format("%n%t", text_slice(failure.message, 0, length),
                                      text_slice(failure.message, length, failure.message.length));
    return (Unresolved){.failure = failure,
                        .subject = string_format("%s %s", kind, name),
                        .name = name,
                        .is_java_se = is_platform_name(name)};
}

static int compare_subjects(const void *left, const void *right) {
    return strcmp((*(Unresolved *const *)left)->subject, (*(Unresolved *const *)right)->subject);
}

List unresolved_collect(Link *link) {
    List all = {0};
    Map by_subject = {0};
    LIST_EACH(MethodItem, method, &link->running) {
        LIST_EACH(const Failure, failure, &method->unresolved) {
            Unresolved found = describe(*failure);
            void **place = map_place(&by_subject, text_of_string(found.subject));
            if (*place == NULL) {
                *place = memcpy(memory_allocate(sizeof found), &found, sizeof found);
                list_add(&all, *place);
            }
            List *callers = &((Unresolved *)*place)->callers;
            if (callers->count == 0 || callers->items[callers->count - 1] != method) {
                list_add(callers, method);
            }
        }
    }
    list_sort(&all, compare_subjects);
    return all;
}

char *unresolved_user_name(Link *link, const Item *item) {
    Text main_class = link->program.main_class;
    bool stands_in = item == &method_item(link, known_methods[KNOWN_RUN_MAIN])->item &&
                     loader_find(&loader_application, main_class) == NULL;
    return stands_in ? failure_format("%n", main_class) : item_name(item);
}

Strings unresolved_chain(Link *link, const Item *item) {
    Strings chain = {0};
    for (; item != NULL; item = item->cause) {
        strings_add(&chain, unresolved_user_name(link, item));
        if (item->cause == NULL) {
            strings_add(&chain, item->reason);
        }
    }
    return chain;
}
