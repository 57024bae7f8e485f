/*
 * Classes, methods and fields.
 *
 * A Class is constant once defined, and is itself the java.lang.Class object, which therefore has no Java
 * fields and never moves. What changes lies behind `state` and in static storage. A linked class lies
 * in flash (vm/model/module.h); any other is the head of a LoadedClass in the method area
 * (vm/model/loaded.h).
 *
 * Names are 16-bit symbols: indexes into the class's constant pool, or into the modules' symbols.
 * Nothing here allocates or throws.
 */
#pragma once

#include "vm/model/object.h"
#include "vm/model/text.h"

enum {
    ACCESS_PUBLIC = 0x0001,
    ACCESS_PRIVATE = 0x0002,
    ACCESS_PROTECTED = 0x0004,
    ACCESS_STATIC = 0x0008,
    ACCESS_FINAL = 0x0010,
    ACCESS_SUPER = 0x0020,
    ACCESS_SYNCHRONIZED = 0x0020,
    ACCESS_VOLATILE = 0x0040,
    ACCESS_BRIDGE = 0x0040,
    ACCESS_TRANSIENT = 0x0080,
    ACCESS_VARARGS = 0x0080,
    ACCESS_NATIVE = 0x0100,
    ACCESS_INTERFACE = 0x0200,
    ACCESS_ABSTRACT = 0x0400,
    ACCESS_STRICT = 0x0800,
    ACCESS_SYNTHETIC = 0x1000,
    ACCESS_ANNOTATION = 0x2000,
    ACCESS_ENUM = 0x4000,
    ACCESS_MODULE = 0x8000,
    /* The VM's own, in bits that class files leave unused for the member. */
    METHOD_OVERRIDDEN = 0x0200, /* In a module: a class that was linked with it overrides it. */
    METHOD_COMPILED = 0x2000,   /* In a module: the word before its code's length leads to its units. */
    METHOD_ROLE = 0xC000,       /* Holds a MethodRole. */
    FIELD_IN_FLASH = 0x8000,    /* In a module: a static whose value is in Module.constants. */
};

/* What a method is to reflection. Only a module has the middle two. */
typedef enum {
    METHOD_ORDINARY = 0x0000,
    METHOD_UNCALLABLE = 0x4000, /* Reflection shows it, and may not call it. */
    METHOD_UNLISTED = 0x8000,   /* Linked without all that reflection would need to show it. */
    METHOD_CLASS_INITIALIZER = 0xC000,
} MethodRole;

/* Reads a native method's arguments from the slots, calls it, and leaves its result in the first. */
typedef void NativeThunk(Slot *arguments);

/* A native that is a barebean.vm.Leaf, and whose arguments C and compiled code pass alike. */
typedef struct {
    NativeThunk *thunk;
    const void *function;
    bool writes;
} NativeLeaf;

/* Generated with the thunks. It ends with a NULL one. */
extern const NativeLeaf native_leaves[];

/* A frame size that sends every call down the slow path: native, abstract or not yet translated. */
enum { FRAME_NOT_READY = -1 };

typedef struct Method {
    /* Register code (vm/model/code/code.h), a NativeThunk, or NULL. */
    const void *code;
    const Class *owner;
    int16_t frame_slots;
    uint16_t access;
    uint16_t name;
    uint16_t descriptor;
} Method;

typedef struct Field {
    uint16_t access;
    uint16_t name;
    uint16_t descriptor;
    /* Bytes into the instance, or for a static the index of its slot (class_static_address). */
    uint16_t offset;
} Field;

typedef enum {
    STATE_LOADED,       /* A module's classes start here too, with nothing left to verify. */
    STATE_LINKED,       /* Verified. */
    STATE_INITIALIZING, /* Some thread is inside barebean.vm.Initializer for it. */
    STATE_FAILED,
    STATE_INITIALIZED,
} ClassState;

enum {
    CLASS_LOADED = 0x01,       /* The head of a LoadedClass. */
    CLASS_HIDDEN = 0x02,       /* Left out of stack traces: lowered call sites, barebean.vm.* and FAT. */
    CLASS_WEAK = 0x04,         /* Extends java.lang.ref.Reference. */
    CLASS_HAS_DEFAULTS = 0x08, /* An interface that declares an instance method with a body. */
    CLASS_SOFT = 0x10,         /* Extends java.lang.ref.SoftReference. */
    CLASS_SEALED = 0x20,       /* Has a PermittedSubclasses attribute. */
    CLASS_PUBLIC = 0x40,       /* Public to the JVM, whatever the source's modifiers were. */
    CLASS_APPLICATION = 0x80,  /* In a module: the application loader stands as its loader. */
};

enum { REFERENCE_MAP_WORDS = 32 };

/* In place of a symbol: the source file is named for the outermost class, as nearly all are. */
enum { SOURCE_AS_USUAL = UINT16_MAX };

struct Class {
    Object object;
    /* The virtual methods that classes declare. Interface methods are found by vm/runtime/classes/dispatch.h.
     */
    const Method *const *vtable;
    /* NULL for Object and primitives. Interfaces and arrays have Object. */
    const Class *super;
    uint8_t *state;

    union {
        const Class *const *interfaces; /* The direct ones. */
        const Class *element;           /* Of an array class, whose interface_count is 0. */
    };

    const Method *methods;
    const Field *fields;
    /* Bit n is set if word n + 1 of an instance is a reference. Later words are found through `fields`. */
    uint32_t reference_map;
    /* Bytes in an instance, a multiple of four; for an array, bytes in an element. */
    uint16_t size;
    /* As Class.getModifiers has them, so from InnerClasses for a nested class. */
    uint16_t access;
    uint16_t name;   /* With slashes. Unused for arrays and primitives. */
    uint16_t source; /* The source file's name, 0, or SOURCE_AS_USUAL. */
    uint16_t method_count;
    uint16_t field_count;
    uint16_t vtable_length;
    /* Where the simple name starts within the name: at its end for an anonymous class. */
    uint16_t simple_name_start;
    uint16_t interface_count;
    uint8_t flags;
    /* 'L' for classes and interfaces, '[' for arrays, and the descriptor's letter for primitives. */
    char kind;
};

Text class_symbol(const Class *class, uint16_t symbol);

/* A class's or an interface's internal name, or a primitive's keyword. Not for arrays. */
Text class_name(const Class *class);

/* The part of its name between the package and any dollar sign. */
Text class_outermost_name(const Class *class);

/* Each finds a member that this very class declares, or returns NULL. */
const Method *class_declared_method(const Class *class, Text name, Text descriptor);
const Field *class_declared_field(const Class *class, Text name, Text descriptor);
const Method *class_initializer(const Class *class);

/* Whether initializing the class runs any code, its own or a supertype's. */
bool class_needs_initialization(const Class *class);

Slot *class_static_address(const Class *owner, const Field *field);

/* Whether a value of class `from` may be assigned to `to`. dispatch_is_subtype caches this. */
bool class_is_subtype(const Class *from, const Class *to);

static inline bool class_is_array(const Class *class) {
    return class->kind == '[';
}

static inline bool class_is_primitive(const Class *class) {
    return class->kind != 'L' && class->kind != '[';
}

static inline bool class_is_interface(const Class *class) {
    return class->access & ACCESS_INTERFACE;
}

/* Whether an instance has words that `reference_map` does not cover. */
static inline bool class_has_far_fields(const Class *class) {
    return class->size > OBJECT_HEADER_SIZE + REFERENCE_MAP_WORDS * WORD_SIZE;
}

static inline MethodRole method_role(const Method *method) {
    return method->access & METHOD_ROLE;
}

static inline Text method_name(const Method *method) {
    return class_symbol(method->owner, method->name);
}

static inline Text method_descriptor(const Method *method) {
    return class_symbol(method->owner, method->descriptor);
}

/* In slots, without the receiver. */
typedef struct {
    uint8_t arguments;
    uint8_t results;
} MethodShape;

/*
 * A module's method that nothing finds by name lacks its descriptor. In its place open firmware has an
 * outline: a zero byte, the MethodShape, and a byte that tells overloads apart.
 */
static inline bool method_is_described(const Method *method) {
    Text descriptor = method_descriptor(method);
    return descriptor.length > 0 && descriptor.bytes[0] == '(';
}

/* Not for a sealed image, which has no outlines. */
MethodShape method_shape(const Method *method);

bool method_same_signature(const Method *left, const Method *right);
