#include "linker/link/source.h"

#include "linker/link/failure.h"
#include "linker/support/report.h"
#include "vm/model/archive/archive.h"
#include "vm/model/module.h"

const Module module_built_in;
const Class *known_classes[KNOWN_CLASS_COUNT];
const Method *known_methods[KNOWN_METHOD_COUNT];

/* A folder or a JAR with more bytes of class files than this has libraries unpacked in it. */
enum { LARGEST_OWN_ORIGIN = 256 << 10 };

/* The VM's front end has no context of its own to pass back. */
static Link *served;

Link *source_served_link(void) {
    return served;
}

void source_keep_also(Link *link, const char *pattern) {
    Strings patterns = {0};
    strings_extend(&patterns, &link->program.keep);
    strings_add(&patterns, pattern);
    link->program.keep = patterns;
}

bool class_source_find(const Loader *loader, Text name, Text *bytes) {
    ClassPath *path = loader == &loader_application ? served->program.application : served->program.library;
    const ClassPathFile *file = path == NULL ? NULL : classpath_find_class(path, name);
    *bytes = file != NULL ? classpath_read(path, file) : (Text){0};
    return true;
}

void class_source_revise(const Method *method, Bytecode *code) {
    static const uint8_t no_attributes[2];
    const MethodItem *item = method_item(served, method);
    code->bytes = item->bytecode != NULL ? item->bytecode : code->bytes;
    code->attributes =
        served->omits_lines && class_item_is_library(item->owner) ? no_attributes : code->attributes;
}

bool class_source_is_trusted(const Loader *loader) {
    return loader != &loader_application || (served->program.flags & LAUNCH_NO_VERIFY);
}

void class_source_defined(const Class *class) {
    class_item(served, class);
}

/* linkage.c binds literals to strings in flash, so no code ever reads this slot. */
Slot *class_source_literal(const Class *class, uint16_t constant) {
    static Slot unused;
    (void)class;
    (void)constant;
    return &unused;
}

ClassItem *source_try_class(Link *link, Text name) {
    const Class *class = loader_load(&loader_application, name);
    if (class == NULL || !loader_link(class)) {
        pending_clear();
        *map_place(&link->failed_classes, name) = &link->failed_classes;
        return NULL;
    }
    return class_item(link, class);
}

bool source_has_failed(Link *link, Text name) {
    return map_find(&link->failed_classes, name) != NULL;
}

static size_t *size_of_origin(Map *sizes, const ClassPathFile *file) {
    void **place = map_place(sizes, text_of_string(file->origin));
    if (*place == NULL) {
        *place = memory_allocate(sizeof(size_t));
    }
    return *place;
}

bool source_is_own(Link *link, const ClassItem *class) {
    ClassPath *path = link->program.application;
    if (class->class->kind != 'L' || class_item_is_library(class)) {
        return false;
    }
    for (size_t i = link->origin_sizes.count == 0 ? classpath_count(path) : 0; i-- > 0;) {
        const ClassPathFile *file = classpath_file(path, i);
        *size_of_origin(&link->origin_sizes, file) +=
            classpath_class_name(file).bytes != NULL ? file->size : 0;
    }
    const ClassPathFile *file = classpath_find_class(path, class_name(class->class));
    const char *main_origin = classpath_find_class(path, link->program.main_class)->origin;
    return file != NULL && (!file->in_jar || strcmp(file->origin, main_origin) == 0) &&
           *size_of_origin(&link->origin_sizes, file) <= LARGEST_OWN_ORIGIN;
}

ClassItem *source_library_class(Link *link, const char *name) {
    const Class *class = loader_load(&loader_bootstrap, text_of_string(name));
    if (class == NULL || !loader_link(class)) {
        report_fatal("the class library's %s is unusable: %s", name, failure_describe(failure_take()));
    }
    return class_item(link, class);
}

List source_whole_library(Link *link) {
    List classes = {0};
    for (size_t i = 0; i < classpath_count(link->program.library); i++) {
        Text name = classpath_class_name(classpath_file(link->program.library, i));
        if (name.bytes != NULL) {
            list_add(&classes, source_library_class(link, string_of_text(name)));
        }
    }
    return classes;
}

static const Method *known_method(Link *link, const char *owner, const char *name, const char *descriptor) {
    const Method *method = class_declared_method(source_library_class(link, owner)->class,
                                                 text_of_string(name), text_of_string(descriptor));
    if (method == NULL) {
        report_fatal("the class library lacks %s.%s%s", owner, name, descriptor);
    }
    return method;
}

void source_open(Link *link) {
    served = link;
    loader_bootstrap = (Loader){.next = &loader_application};
    loader_application = (Loader){0};
    for (KnownClass known = 0; known < KNOWN_CLASS_COUNT; known++) {
        known_classes[known] = source_library_class(link, failure_class_name(known))->class;
    }
#define FIND_METHOD(id, owner, name, descriptor) \
    known_methods[KNOWN_##id] = known_method(link, owner, name, descriptor);
    KNOWN_METHODS(FIND_METHOD)
}
