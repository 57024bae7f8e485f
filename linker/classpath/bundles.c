#include "linker/classpath/bundles.h"

static void add_starting_with(Strings *found, ClassPath *path, const char *prefix, const char *extension) {
    for (size_t i = classpath_search(path, text_of_string(prefix)); i < classpath_count(path); i++) {
        Text name = classpath_file(path, i)->name;
        if (!text_starts_with(name, text_of_string(prefix)))
            break;
        if (string_ends_with((const char *)name.bytes, extension))
            strings_add(found, string_of_text(text_slice(name, 0, name.length - strlen(extension))));
    }
}

Strings bundles_find(ClassPath *path, const char *base_name, const char *extension) {
    Strings found = {0};
    const char *stem = string_replacing(base_name, '.', '/');
    if (*stem != '\0') {
        add_starting_with(&found, path, string_format("%s%s", stem, extension), extension);
        add_starting_with(&found, path, string_format("%s_", stem), extension);
    }
    return found;
}
