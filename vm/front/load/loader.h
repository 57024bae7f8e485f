/*
 * Class loaders, and the classes that they define in the method area.
 * A function that returns NULL or false has left an action pending (vm/model/pending.h), unless it says not.
 */
#pragma once

#include "vm/front/classfile/classfile.h"
#include "vm/model/class.h"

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

/* The bootstrap loader heads the list of all loaders. It also answers for the library's classes in modules.
 */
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

/* The class with an internal name or an array descriptor, loading it if need be. */
const Class *loader_load(Loader *loader, Text name);

/* The same without loading: NULL, with nothing pending, if the loader does not know the class yet. */
const Class *loader_find(Loader *loader, Text name);

/* Those two again, for a name that is not an array's. */
const Class *loader_load_named(Loader *loader, Text name);
const Class *loader_find_named(Loader *loader, Text name);

/* Whether this names a class of Java SE that the library lacks, which no loader can define. Never fails. */
bool loader_is_absent(Text name);

/* Whether the last class that was sought, for itself or as a supertype, is one that only a full JDK has. */
bool loader_missed_platform_class(void);

/* The class of a field descriptor, or of "V". */
const Class *loader_load_type(Loader *loader, Text descriptor);

const Class *loader_array_of(const Class *element);
const Class *loader_primitive(char letter);

/* As those two, but NULL with nothing pending for a class that has not been made. */
const Class *loader_find_array(const Class *element);
const Class *loader_find_primitive(char letter);

/* Defines a class from bytes, which are copied. `name.bytes` may be NULL to accept any name. */
const Class *loader_define(Loader *loader, Text name, Text bytes);

/* The entry in its class file of a loaded class's method. */
Member loader_method_member(const Method *method);

/* Defines a class beside `host`, with its access rights. The bytes are copied. It is verified as usual. */
const Class *loader_define_synthetic(const Class *host, Text bytes);

/* Verifies the class and its supertypes, if that has not been done. */
bool loader_link(const Class *class);

static inline bool loader_is_linked(const Class *class) {
    return !(class->flags & CLASS_LOADED) || *class->state != STATE_LOADED;
}

bool loader_same_package(const Class *left, const Class *right);

/*
 * Finds the file of a class that a built-in loader defines. If there is none, `bytes->bytes` is NULL and
 * the result is still true. The firmware reads its archive; the linker reads the class path. For any other
 * loader it leaves a call of loadClass pending.
 */
bool class_source_find(const Loader *loader, Text name, Text *bytes);

/* May give the translator other bytecode or other attributes than a method's class file has. */
void class_source_revise(const Method *method, Bytecode *code);

/* Whether classes from this source skip verification. */
bool class_source_is_trusted(const Loader *loader);

/* Called once for each class that has been defined. */
void class_source_defined(const Class *class);

/* A slot that holds the interned string of a String constant for as long as the class lives. */
Slot *class_source_literal(const Class *class, uint16_t constant);

/* The same for any text. Only the firmware has this one. */
Slot *class_source_text_literal(const Class *class, Text text);
