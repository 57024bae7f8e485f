#include "linker/link/loadable.h"

#include "linker/classpath/class_reader.h"
#include "linker/link/slim.h"
#include "linker/link/source.h"

typedef struct {
    Map names;
    List classes; /* The same, as ClassItems, in the order in which they were found. */
} Found;

static void add_class(Found *found, Text name) {
    const Class *class = loader_find(&loader_bootstrap, name);
    if (class == NULL || classpath_find_class(source_program()->library, name) == NULL ||
        map_find(&found->names, name) != NULL) {
        return;
    }
    *map_place(&found->names, class_name(class)) = class_item(class);
    list_add(&found->classes, class_item(class));
}

/* The text is a class's name, or a descriptor. Any other is harmless. */
static void add_named(Found *found, Text text) {
    add_class(found, text);
    for (uint32_t start = 0; start < text.length; start++) {
        const uint8_t *end =
            text.bytes[start] == 'L' ? memchr(text.bytes + start, ';', text.length - start) : NULL;
        if (end != NULL) {
            add_class(found, text_slice(text, start + 1, (uint32_t)(end - text.bytes)));
            start = (uint32_t)(end - text.bytes);
        }
    }
}

/* The verifier, and the linking of a lambda, may load any class in a descriptor. */
static void add_all_named(Found *found, Text bytes) {
    ClassFile file;
    if (!class_reader_parse(&file, bytes)) {
        return;
    }
    for (uint16_t index = 1; index < file.constant_count; index++) {
        if (classfile_tag(&file, index) == CONSTANT_UTF8) {
            add_named(found, classfile_utf8(&file, index));
        }
    }
}

static bool is_used(const ClassItem *class) {
    for (uint32_t i = 0; i < class->class->method_count; i++) {
        if (class->methods[i].needed) {
            return true;
        }
    }
    return class->item.kept;
}

Map loadable_classes(const Map *resident) {
    const Program *program = source_program();
    Found found = {0};
    for (size_t i = 0; i < classpath_count(program->application); i++) {
        const ClassPathFile *file = classpath_file(program->application, i);
        Text name = classpath_class_name(file);
        if (name.bytes != NULL && loader_find(&loader_application, name) != NULL) {
            add_all_named(&found, classpath_read(program->application, file));
        }
    }
    LIST_EACH(const ClassItem, class, &all_classes) {
        if (is_used(class) || map_find(resident, class_name(class->class)) != NULL) {
            add_class(&found, class_name(class->class));
        }
    }
    /* The list grows meanwhile. */
    for (size_t i = 0; i < found.classes.count; i++) {
        const ClassItem *class = found.classes.items[i];
        Text name = class_name(class->class);
        Text original = classpath_read(program->library, classpath_find_class(program->library, name));
        add_all_named(&found, slim_class_file(class, original, name));
    }
    return found.names;
}
