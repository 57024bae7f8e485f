/*
 * What reflection knows of a class or a member beyond its name, type and modifiers.
 *
 * A detail is an attribute of the class file with its constants written out in place, so that the class
 * library reads the same bytes whether they are made on demand (vm/front/load/describe.h) or lie in a module.
 * Numbers are big-endian. A text is a two-byte length and modified UTF-8; a list is a two-byte count and
 * its entries. barebean.internal.reflect.Detail has the same kinds in the same order.
 */
#pragma once

#include "vm/model/class.h"

typedef enum {
    DETAIL_NEST_HOST,        /* A name, only if that class accepts this one. */
    DETAIL_NEST_MEMBERS,     /* A list of names. */
    DETAIL_PERMITTED,        /* A list of names. */
    DETAIL_MEMBER_CLASSES,   /* A list of names. */
    DETAIL_EXCEPTIONS,       /* A list of names. */
    DETAIL_ENCLOSING_METHOD, /* A class's name, then a method's name and descriptor, which may be empty. */
    DETAIL_SIGNATURE,        /* A text. */
    DETAIL_PARAMETERS,       /* A list of a name, which may be empty, and two bytes of modifiers. */
    DETAIL_COMPONENTS,       /* A list of a name, a descriptor, and a signature that may be empty. */
    DETAIL_ANNOTATIONS,      /* A list of annotations (JVMS 4.7.16). */
    DETAIL_PART_ANNOTATIONS, /* A list of such lists, for a method's parameters or a record's components. */
    DETAIL_DEFAULT,          /* An annotation element's value. */
    DETAIL_PROXY,            /* Only in a sealed image: nothing, to mark a proxy class. */
} DetailKind;

/* A class numbers its methods from 0, and goes on with its fields. */
enum { MEMBER_CLASS_ITSELF = -1 };

typedef struct {
    uint32_t kind : 8;
    uint32_t length : 24;
    uint8_t bytes[];
} ModuleDetailBody;

typedef struct {
    const void *subject; /* A Class, a Method or a Field. */
    const ModuleDetailBody *body;
} ModuleDetail;

static inline const Field *member_field(const Class *class, int32_t member) {
    return member < class->method_count ? NULL : &class->fields[member - class->method_count];
}
