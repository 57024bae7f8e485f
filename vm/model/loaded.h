/*
 * Class loaders, and the classes that they define in the method area. A sealed image has the two built-in
 * loaders, and they define nothing. Nothing here allocates or throws.
 */
#pragma once

#include "vm/model/class.h"
#include "vm/model/classfile.h"

/* A string literal that loaded code has used. The collector treats `value` as a root. */
typedef struct Literal {
    struct Literal *next;
    Slot value;
    uint16_t constant;
} Literal;

enum { METHODS_PER_LANDMARK = 8 };

typedef struct LoadedClass {
    Class class;
    struct Loader *loader;
    struct LoadedClass *next; /* In its loader's bucket. */
    /* The class whose access rights a synthetic class has; otherwise NULL. */
    const Class *host;
    Slot *statics; /* References first. */
    Literal *literals;
    /* Where in the file each later run of METHODS_PER_LANDMARK methods begins. */
    const uint8_t **landmarks;
    ClassFile file; /* Empty for arrays and primitives. */
    uint16_t static_reference_count;
    uint16_t static_count;
    uint16_t verified_count; /* Methods that need not be verified again after a stop for a class. */
    uint8_t state;
    bool trusted : 1;              /* Needs no verification. */
    bool has_postponed_checks : 1; /* See verify_postponed. */
} LoadedClass;

typedef struct Loader {
    struct Loader *next;
    /* The java.lang.ClassLoader; NULL for the two built-in loaders. */
    Object *object;
    LoadedClass **buckets;
    uint32_t bucket_count;
    uint32_t class_count;
    /* Classes that it has answered with, and that another loader defined. */
    const Class **borrowed;
    uint32_t borrowed_count;
    struct Agreement *agreements;
    const Class *latest; /* What it found last: linking asks for one class several times in a row. */
    uint8_t reach;       /* For the collector (unload.c). */
} Loader;

/* Where classes can be loaded, these two head the list of all loaders. They also stand for the modules. */
extern Loader loader_bootstrap;
extern Loader loader_application;

static inline bool loader_is_built_in(const Loader *loader) {
    return loader->object == NULL;
}

/* The loaders that the program has made follow the built-in ones, the newest first. */
static inline Loader *loader_first_custom(void) {
    return loader_application.next;
}

static inline LoadedClass *class_loaded(const Class *class) {
    return (LoadedClass *)class;
}

Loader *loader_of(const Class *class);

static inline bool loader_is_linked(const Class *class) {
    return !(class->flags & CLASS_LOADED) || *class->state != STATE_LOADED;
}

bool loader_same_package(const Class *left, const Class *right);

/* An internal name up to its last slash. */
Text class_package(Text name);

/* The class itself, or for a synthetic class its host. */
const Class *class_identity(const Class *class);
