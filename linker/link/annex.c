#include "linker/link/annex.h"

#include "linker/link/patterns.h"
#include "vm/front/translate/translate.h"
#include "vm/model/selection.h"

/* Each class with the methods that stay whatever else does, since a method in flash costs no RAM. */
static const struct {
    const char *class;
    const char *common;
} annexes[] = {
    {"java.lang.Class", " cast getEnumConstants getSimpleName isArray isEnum "},
    {"java.lang.String",
     " contains endsWith getChars indexOf isEmpty startsWith substring toCharArray trim valueOf "},
    {"java.lang.StringBuilder", " append deleteCharAt reverse "},
    {"java.lang.System", " currentTimeMillis exit lineSeparator "},
    {"java.lang.Thread", " getName interrupted isAlive join setDaemon setPriority sleep "},
    {"java.lang.StackTraceElement", ""},
    {"barebean.vm.Loading", ""},
};

static bool is_called_directly(const Method *method) {
    return method->access & (ACCESS_STATIC | ACCESS_PRIVATE) ||
           (selection_vtable_index(method) < 0 && selection_in_interfaces(method->owner, method).any == NULL);
}

bool annex_suits(const MethodItem *item) {
    const Method *method = item->method;
    /* A static method would lock the annex, and only a class's own constructor may set its final fields. */
    if (method->access & (ACCESS_NATIVE | ACCESS_ABSTRACT | ACCESS_PROTECTED | ACCESS_SYNCHRONIZED) ||
        method_name(method).bytes[0] == '<' || !is_called_directly(method) ||
        translate_is_intrinsic(method)) {
        return false;
    }
    for (size_t i = 0; i < sizeof annexes / sizeof *annexes; i++) {
        if (pattern_matches_class(annexes[i].class, class_name(method->owner))) {
            return strstr(annexes[i].common, string_format(" %s ", string_of_text(method_name(method)))) ==
                   NULL;
        }
    }
    return false;
}

char *annex_line(const MethodItem *item) {
    const Method *method = item->method;
    return string_format("%s.%s%s", string_of_text(class_name(method->owner)),
                         string_of_text(method_name(method)), string_of_text(method_descriptor(method)));
}

bool annex_exists(const ClassItem *class) {
    for (uint32_t i = 0; i < class->class->method_count; i++) {
        if (class->methods[i].annexed) {
            return true;
        }
    }
    return false;
}
