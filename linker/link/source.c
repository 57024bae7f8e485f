#include "linker/link/source.h"

#include "linker/link/closed_world.h"
#include "linker/link/failure.h"
#include "linker/link/linkage.h"
#include "linker/support/report.h"
#include "vm/front/verify/verify.h"
#include "vm/model/archive/archive.h"
#include "vm/model/module.h"

const Module module_built_in;
const Class *known_classes[KNOWN_CLASS_COUNT];
const Method *known_methods[KNOWN_METHOD_COUNT];

/* A folder or a JAR with more bytes of class files than this has libraries unpacked in it. */
enum { LARGEST_OWN_ORIGIN = 256 << 10 };

static Link *link_of(const ClassSource *source) {
    return (Link *)((char *)source - offsetof(Link, source));
}

static bool find(const ClassSource *self, const Loader *loader, Text name, Text *bytes) {
    const Program *program = &link_of(self)->program;
    ClassPath *path = loader == &loader_application ? program->application : program->library;
    const ClassPathFile *file = path == NULL ? NULL : classpath_find_class(path, name);
    *bytes = file != NULL ? classpath_read(path, file) : (Text){0};
    return true;
}

static bool is_trusted(const ClassSource *self, const Loader *loader) {
    return loader != &loader_application || (link_of(self)->program.flags & LAUNCH_NO_VERIFY);
}

/* linkage.c binds literals to strings in flash, so no code ever reads this slot. */
static Slot *literal(const ClassSource *self, const Class *class, uint16_t constant) {
    static Slot unused;
    (void)self, (void)class, (void)constant;
    return &unused;
}

static void note_defined(const ClassSource *self, const Class *class) {
    class_item(link_of(self), class);
}

static void note_override(const ClassSource *self, const Method *method) {
    (void)self;
    ((Method *)method)->access |= METHOD_OVERRIDDEN;
}

static void note_assumed_subtype(const ClassSource *self, const Class *class, const Class *interface) {
    closed_world_note_assumption(link_of(self), class, interface);
}

ClassItem *source_try_class(Link *link, Text name) {
    const Class *class = loader_load(&loader_application, name);
    if (class == NULL || !verify_and_link(class)) {
        *(Failure *)map_record(&link->failed_classes, name, sizeof(Failure), NULL) = failure_take();
        return NULL;
    }
    return class_item(link, class);
}

bool source_fails_with(Link *link, Text name, KnownClass error) {
    const Failure *failure = map_find(&link->failed_classes, name);
    return failure != NULL && class_is_subtype(known_classes[failure->error], known_classes[error]);
}

static size_t *size_of_origin(Link *link, const ClassPathFile *file) {
    return map_record(&link->origin_sizes, text_of_string(file->origin), sizeof(size_t), NULL);
}

bool source_is_own(Link *link, const ClassItem *class) {
    ClassPath *path = link->program.application;
    if (class->class->kind != 'L' || class_item_is_library(class)) {
        return false;
    }
    for (size_t i = link->origin_sizes.count == 0 ? classpath_count(path) : 0; i-- > 0;) {
        const ClassPathFile *file = classpath_file(path, i);
        *size_of_origin(link, file) += classpath_class_name(file).bytes != NULL ? file->size : 0;
    }
    const ClassPathFile *file = classpath_find_class(path, class_name(class->class));
    const char *main_origin = classpath_find_class(path, link->program.main_class)->origin;
    return file != NULL && (!file->in_jar || strcmp(file->origin, main_origin) == 0) &&
           *size_of_origin(link, file) <= LARGEST_OWN_ORIGIN;
}

static ClassItem *library_class(Link *link, const char *name) {
    const Class *class = loader_load(&loader_bootstrap, text_of_string(name));
    if (class == NULL || !verify_and_link(class)) {
        report_fatal("the class library's %s is unusable: %s", name, failure_describe(failure_take()));
    }
    return class_item(link, class);
}

List source_whole_library(Link *link) {
    List classes = {0};
    ClassPath *library = program_plain_library(&link->program);
    for (size_t i = 0; i < classpath_count(library); i++) {
        Text name = classpath_class_name(classpath_file(library, i));
        if (name.bytes != NULL) {
            list_add(&classes, library_class(link, string_of_text(name)));
        }
    }
    return classes;
}

static const Method *known_method(Link *link, const char *owner, const char *name, const char *descriptor) {
    const Method *method = class_declared_method(library_class(link, owner)->class, text_of_string(name),
                                                 text_of_string(descriptor));
    if (method == NULL) {
        report_fatal("the class library lacks %s.%s%s", owner, name, descriptor);
    }
    return method;
}

void source_open(Link *link) {
    link->source =
        (ClassSource){find, is_trusted, literal, note_defined, note_override, note_assumed_subtype};
    loader_start(&link->source);
    linkage_serve(link);
    for (KnownClass known = 0; known < KNOWN_CLASS_COUNT; known++) {
        known_classes[known] = library_class(link, failure_class_name(known))->class;
    }
#define FIND_METHOD(id, owner, name, descriptor) \
    known_methods[KNOWN_##id] = known_method(link, owner, name, descriptor);
    KNOWN_METHODS(FIND_METHOD)
}
