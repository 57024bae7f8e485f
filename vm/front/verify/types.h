/*
 * Verification types (JVMS 4.10.1.2), one word each. A class is known by where the file spells its name, so
 * making a type needs no table and no lookup, and two different words may be the same type.
 *
 *    31        24 23        16 15                     0
 *   +------------+------------+------------------------+
 *   | dimensions |    form    |         detail         |
 *   +------------+------------+------------------------+
 */
#pragma once

#include "vm/front/load/loader.h"

typedef uint32_t Type;

enum {
    /* The first form has the primitives, as their descriptors' letters, and these two. */
    TYPE_TOP = 0,
    TYPE_SECOND_HALF = 1,
    /* The detail is the offset of the jsr or the new. */
    FORM_RETURN_ADDRESS = 1 << 16,
    FORM_UNINITIALIZED = 2 << 16,
    TYPE_UNINITIALIZED_THIS = FORM_UNINITIALIZED + 0xFFFF,
    /* Null, and the classes that instructions imply. */
    TYPE_NULL = 3 << 16,
    TYPE_OBJECT,
    TYPE_STRING,
    TYPE_CLASS,
    TYPE_THROWABLE,
    TYPE_METHOD_TYPE,
    TYPE_METHOD_HANDLE,
    /* The detail is a Class constant. */
    FORM_CONSTANT = 4 << 16,
    /* The detail numbers a class that the file may not name: a common superclass, or a host. */
    FORM_FOUND = 5 << 16,
    /* From here on, form and detail count bytes into the file, to a name within a descriptor. */
    FORM_DESCRIPTOR = 6 << 16,
    TYPE_DIMENSION = 1 << 24,
    TYPE_MAX_FILE_SIZE = TYPE_DIMENSION - FORM_DESCRIPTOR,
};

typedef struct FoundClass {
    const struct FoundClass *previous;
    const Class *class;
    Type type;
} FoundClass;

/* What types are relative to. The found classes lie in scratch memory. */
typedef struct {
    const Class *class;
    const ClassFile *file;
    const FoundClass *found;
} TypeScope;

/* Comparing types may load classes, and so may end with an action pending. */
typedef enum { ANSWER_NO, ANSWER_YES, ANSWER_PENDING } Answer;

static inline bool type_is_wide(Type type) {
    return type == 'J' || type == 'D';
}

/* Null, an object or an array, whether initialized or not. */
static inline bool type_is_reference(Type type) {
    return type >= FORM_UNINITIALIZED;
}

static inline bool type_is_initialized_reference(Type type) {
    return type >= TYPE_NULL;
}

static inline uint32_t type_dimensions(Type type) {
    return type / TYPE_DIMENSION;
}

/*
 * The type of the value that a descriptor within the file describes, with int for the small integers and
 * TYPE_TOP for void. Advances the cursor past it.
 */
Type type_read(const TypeScope *scope, const uint8_t **cursor);

Type type_of_constant(const TypeScope *scope, uint16_t class_constant);

/* TYPE_TOP with an action pending. */
Type type_of_class(TypeScope *scope, const Class *class);

/* The internal name of a class type, or of an array's innermost class. */
Text type_name(const TypeScope *scope, Type type);

/* The class of a class type. NULL with an action pending. */
const Class *type_load(const TypeScope *scope, Type type);

/* Anything may be assigned to TYPE_TOP, and any object to an interface. */
Answer type_is_assignable(const TypeScope *scope, Type from, Type to);

/* Widens `*into` until it includes `other`, to TYPE_TOP if need be. False with an action pending. */
bool type_merge(TypeScope *scope, Type *into, Type other);
