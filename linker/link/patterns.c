#include "linker/link/patterns.h"

#include <fnmatch.h>
#include <stdlib.h>

/* Keeps, for each length of the name's prefix, whether the pattern so far matches it. */
static bool matches(const char *pattern, size_t length, Text name) {
    bool *matched = memory_allocate(name.length + 1);
    matched[0] = true;
    for (size_t at = 0; at < length; at++) {
        if (pattern[at] == '*') {
            bool crosses_packages = pattern[at + 1] == '*';
            at += crosses_packages;
            for (uint32_t i = 0; i < name.length; i++) {
                matched[i + 1] |= matched[i] && (crosses_packages || name.bytes[i] != '/');
            }
            continue;
        }
        uint8_t wanted = pattern[at] == '.' ? '/' : (uint8_t)pattern[at];
        for (uint32_t i = name.length; i > 0; i--) {
            matched[i] = matched[i - 1] && name.bytes[i - 1] == wanted;
        }
        matched[0] = false;
    }
    bool whole = matched[name.length];
    free(matched);
    return whole;
}

bool pattern_matches_class(const char *pattern, Text internal_name) {
    return matches(pattern, strcspn(pattern, "#"), internal_name);
}

bool pattern_matches_member(const char *pattern, Text name) {
    const char *member = strchr(pattern, '#');
    return member == NULL || matches(member + 1, strlen(member + 1), name);
}

bool pattern_matches_method(const char *pattern, const Method *method) {
    return pattern_matches_member(pattern, method_name(method)) &&
           pattern_matches_class(pattern, class_name(method->owner));
}

Strings pattern_classes(const char *pattern, ClassPath *path) {
    Strings names = {0};
    for (size_t i = 0; i < classpath_count(path); i++) {
        const ClassPathFile *file = classpath_file(path, i);
        Text name = classpath_class_name(file);
        if (name.bytes != NULL && !file->shadowed && pattern_matches_class(pattern, name)) {
            strings_add(&names, string_of_text(name));
        }
    }
    return names;
}

bool pattern_matches_resource(const char *pattern, ClassPath *path) {
    for (size_t i = 0; i < classpath_count(path); i++) {
        const ClassPathFile *file = classpath_file(path, i);
        if (classpath_class_name(file).bytes == NULL &&
            fnmatch(pattern, (const char *)file->name.bytes, 0) == 0) {
            return true;
        }
    }
    return false;
}
