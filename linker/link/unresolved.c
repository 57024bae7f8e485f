#include "linker/link/unresolved.h"

#include "linker/link/reach.h"
#include "linker/link/source.h"
#include <glib.h>

#define PLATFORM_NAME "^(javax?|jdk|(com\\.)?sun|org\\.(w3c|xml))\\."

void unresolved_note(MethodItem *method, Failure failure) {
    list_add(&method->unresolved, g_memdup2(&failure, sizeof failure));
}

bool unresolved_is_missing_class(Failure failure) {
    return failure.error == KNOWN_NO_CLASS_DEFINITION &&
           memchr(failure.message.bytes, ' ', failure.message.length) == NULL;
}

static Unresolved describe(Failure failure) {
    const char *kind = unresolved_is_missing_class(failure)    ? "class"
                       : failure.error == KNOWN_NO_SUCH_METHOD ? "method"
                       : failure.error == KNOWN_NO_SUCH_FIELD  ? "field"
                                                               : NULL;
    if (kind == NULL) {
        return (Unresolved){.subject = failure_describe(failure)};
    }
    /* A method's descriptor keeps its slashes. */
    uint32_t length = (uint32_t)strcspn((const char *)failure.message.bytes, "(");
    const char *name = failure_format("%n%t", text_slice(failure.message, 0, length),
                                      text_slice(failure.message, length, failure.message.length));
    return (Unresolved){.subject = string_format("%s %s", kind, name),
                        .name = name,
                        .is_java_se = g_regex_match_simple(PLATFORM_NAME, name, G_REGEX_RAW, 0)};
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
            Unresolved *known = map_record(&by_subject, text_of_string(found.subject), sizeof found, &all);
            found.callers = known->callers;
            if (found.callers.count == 0 || found.callers.items[found.callers.count - 1] != method) {
                list_add(&found.callers, method);
            }
            *known = found;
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
