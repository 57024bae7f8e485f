#include "linker/archive/named.h"

#include "linker/classpath/bundles.h"
#include "linker/classpath/class_reader.h"
#include "linker/link/patterns.h"
#include "linker/link/services.h"
#include <stdlib.h>

typedef struct {
    ClassPath *path;
    Map seen;
    Strings names;
} Search;

static void mention(Search *search, Text name) {
    const ClassPathFile *file = classpath_find_class(search->path, name);
    if (file != NULL && map_find(&search->seen, name) == NULL) {
        *map_place(&search->seen, name) = (void *)file;
        strings_add(&search->names, string_of_text(name));
    }
}

/* The text may be a class's name, with slashes or dots, or a descriptor that has such names. */
static void mention_all_in(Search *search, Text text) {
    char *copy = string_of_text(text);
    for (char *dot = copy; (dot = strchr(dot, '.')) != NULL;) {
        *dot = '/';
    }
    mention(search, text_of_string(copy));
    for (const char *at = copy, *end; (at = strchr(at, 'L')) != NULL && (end = strchr(at, ';')) != NULL;
         at = end) {
        mention(search, (Text){(const uint8_t *)at + 1, (uint32_t)(end - at - 1)});
    }
    free(copy);
}

static void mention_bundles(Search *search, Text base_name) {
    Strings bundles = bundles_find(search->path, string_of_text(base_name), ".class");
    for (size_t i = 0; i < bundles.count; i++) {
        mention(search, text_of_string(bundles.items[i]));
    }
}

static void read_constants(Search *search, Text name) {
    Text bytes = classpath_read(search->path, classpath_find_class(search->path, name));
    ClassFile file;
    if (class_reader_parse(&file, bytes)) {
        for (uint16_t i = 1; i < file.constant_count; i++) {
            if (classfile_tag(&file, i) == CONSTANT_UTF8) {
                mention_all_in(search, classfile_utf8(&file, i));
            } else if (classfile_tag(&file, i) == CONSTANT_STRING) {
                mention_bundles(search, classfile_indirect_utf8(&file, i));
            }
        }
    }
}

Strings named_classes(const Program *program) {
    Search search = {.path = program->application};
    mention(&search, program->main_class);
    for (size_t i = 0; i < program->keep.count; i++) {
        Strings matching = pattern_classes(program->keep.items[i], search.path);
        for (size_t j = 0; j < matching.count; j++) {
            mention(&search, text_of_string(matching.items[j]));
        }
    }
    List provisions = services_find(search.path);
    LIST_EACH(const Provision, provision, &provisions) {
        mention(&search, text_of_string(provision->provider));
    }
    for (size_t i = 0; i < search.names.count; i++) {
        read_constants(&search, text_of_string(search.names.items[i]));
    }
    strings_sort(&search.names);
    return search.names;
}
