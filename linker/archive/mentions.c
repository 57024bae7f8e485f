#include "linker/archive/mentions.h"

#include "linker/archive/flow/concatenations.h"
#include "linker/archive/named.h"
#include "linker/classpath/bundles.h"
#include "linker/classpath/class_reader.h"
#include <fnmatch.h>
#include <stdlib.h>

#define SERVICES_FOLDER "META-INF/services/"

enum { SHORTEST_PATTERN_TEXT = 3 };

static bool opens_resources(Text symbol) {
    return text_starts_with(symbol, TEXT("getResource")) ||
           text_starts_with(symbol, TEXT("getSystemResource")) ||
           text_equal(symbol, TEXT("java/util/ServiceLoader")) ||
           text_equal(symbol, TEXT("java/net/URLClassLoader"));
}

static void add_pattern(Mentions *mentions, const char *recipe) {
    Buffer pattern = {0};
    size_t fixed = 0;
    for (const char *at = recipe; *at != '\0'; at++) {
        fixed += *at != *RECIPE_ARGUMENT;
        if (*at == *RECIPE_ARGUMENT)
            buffer_append(&pattern, "*", 1);
        else
            buffer_printf(&pattern, strchr("*?[\\", *at) != NULL ? "\\%c" : "%c", *at);
    }
    if (fixed >= SHORTEST_PATTERN_TEXT)
        strings_add(&mentions->patterns, (const char *)pattern.bytes);
}

/*
 * The end of every path that the string may lead to, from whatever folder: "../a/./b" ends in "a/b". A ".."
 * may undo only the last of several folders that a computed part holds, so it drops all before it then.
 */
static char *path_ending(const char *string) {
    Buffer path = {0};
    buffer_append(&path, "", 0);
    char *parts = string_format("%s", string), *rest = parts;
    for (const char *part; (part = strsep(&rest, "/")) != NULL;) {
        if (strcmp(part, "..") == 0 && path.length != 0) {
            const uint8_t *slash = memrchr(path.bytes, '/', path.length - 1);
            bool is_known = slash != NULL && strchr((const char *)slash, *RECIPE_ARGUMENT) == NULL;
            path.length = is_known ? (size_t)(slash + 1 - path.bytes) : 0;
            path.bytes[path.length] = '\0';
        } else if (*part != '\0' && strcmp(part, ".") != 0 && strcmp(part, "..") != 0) {
            buffer_printf(&path, "%s%s", part, rest != NULL ? "/" : "");
        }
    }
    free(parts);
    return (char *)path.bytes;
}

static void add_string(Mentions *mentions, const char *string) {
    static const char *const prefixes[] = {"jar:", "file:"};
    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++)
        if (string_starts_with(string, prefixes[i]))
            string += strlen(prefixes[i]);
    string = path_ending(string);
    if (strchr(string, *RECIPE_ARGUMENT) != NULL)
        add_pattern(mentions, string);
    else if (*string != '\0')
        strings_add(&mentions->paths, string);
}

static void add_bundles(Mentions *mentions, ClassPath *path) {
    for (size_t i = 0, count = mentions->paths.count; i < count; i++) {
        Strings files = bundles_find(path, mentions->paths.items[i], ".properties");
        for (size_t j = 0; j < files.count; j++)
            strings_add(&mentions->paths, string_format("%s.properties", files.items[j]));
    }
    mentions->reads_resources = true;
}

static bool matches(const char *pattern, const ClassPathFile *file) {
    const char *name = (const char *)file->name.bytes;
    /* A pattern such as "*.class" would keep the whole class path. */
    if (string_ends_with(name, ".class"))
        return false;
    for (const char *tail = name; *tail != '\0'; tail++)
        if ((tail == name || tail[-1] == '/') && fnmatch(pattern, tail, 0) == 0)
            return true;
    return false;
}

static void drop_broad_patterns(Strings *patterns, ClassPath *path, uint64_t budget) {
    Strings narrow = {0};
    for (size_t i = 0; i < patterns->count; i++) {
        uint64_t size = 0;
        for (size_t j = 0; j < classpath_count(path) && size <= budget; j++)
            size += matches(patterns->items[i], classpath_file(path, j)) ? classpath_file(path, j)->size : 0;
        if (size <= budget)
            strings_add(&narrow, patterns->items[i]);
    }
    *patterns = narrow;
}

Mentions mentions_collect(const Program *program, uint64_t budget) {
    ClassPath *path = program->application;
    Strings classes = named_classes(program);
    Mentions mentions = {.classes = classes};
    bool reads_bundles = false;
    for (size_t i = 0; i < classes.count; i++) {
        const ClassPathFile *file = classpath_find_class(path, text_of_string(classes.items[i]));
        ClassFile class;
        if (file == NULL || !class_reader_parse(&class, classpath_read(path, file)))
            continue;
        for (uint16_t index = 1; index < class.constant_count; index++) {
            ConstantTag tag = classfile_tag(&class, index);
            if (tag == CONSTANT_UTF8 && opens_resources(classfile_utf8(&class, index)))
                mentions.reads_resources = true;
            if (tag == CONSTANT_UTF8 && text_equal(classfile_utf8(&class, index), TEXT("getBundle")))
                reads_bundles = true;
            const char *string =
                tag == CONSTANT_STRING ? string_of_text(classfile_indirect_utf8(&class, index)) : NULL;
            if (string != NULL && strchr(string, *RECIPE_ARGUMENT) == NULL)
                add_string(&mentions, string);
        }
    }
    if (reads_bundles)
        add_bundles(&mentions, path);
    Recipes recipes =
        mentions.reads_resources ? concatenations_naming_resources(program, &classes) : (Recipes){0};
    for (size_t i = 0; i < recipes.built.count; i++)
        add_string(&mentions, recipes.built.items[i]);
    drop_broad_patterns(&mentions.patterns, path, budget);
    for (size_t i = 0; i < recipes.whole.count; i++)
        add_string(&mentions, recipes.whole.items[i]);
    strings_sort(&mentions.paths);
    return mentions;
}

static int compare_with_string(const void *text, const void *string) {
    return text_compare(*(const Text *)text, text_of_string(*(const char *const *)string));
}

static bool is_among(const Strings *sorted, Text text) {
    return sorted->count != 0 &&
           bsearch(&text, sorted->items, sorted->count, sizeof *sorted->items, compare_with_string) != NULL;
}

bool mentions_class(const Mentions *mentions, Text class_name) {
    return is_among(&mentions->classes, class_name);
}

bool mentions_literally(const Mentions *mentions, const ClassPathFile *file) {
    const char *name = (const char *)file->name.bytes;
    for (const char *tail = name; *tail != '\0' && mentions->reads_resources; tail++)
        if ((tail == name || tail[-1] == '/') && is_among(&mentions->paths, text_of_string(tail)))
            return true;
    return false;
}

/* `tail` is a file's path, or what follows one of its slashes. */
static bool mentions_tail(const Mentions *mentions, const char *tail) {
    Text text = text_of_string(tail);
    for (uint32_t end = 1; end <= text.length; end++)
        if ((end == text.length || tail[end - 1] == '/') &&
            is_among(&mentions->paths, text_slice(text, 0, end)))
            return true;
    return false;
}

bool mentions_resource(const Mentions *mentions, ClassPath *path, const ClassPathFile *file) {
    if (!mentions->reads_resources)
        return false;
    const char *name = (const char *)file->name.bytes;
    if (string_starts_with(name, SERVICES_FOLDER)) {
        Text service = text_of_string(string_replacing(name + strlen(SERVICES_FOLDER), '.', '/'));
        if (mentions_class(mentions, service) || classpath_find_class(path, service) == NULL)
            return true;
    }
    for (const char *tail = name; *tail != '\0'; tail++)
        if ((tail == name || tail[-1] == '/') && mentions_tail(mentions, tail))
            return true;
    for (size_t i = 0; i < mentions->patterns.count; i++)
        if (matches(mentions->patterns.items[i], file))
            return true;
    return false;
}
