/*
 * Turns the declarations of native methods into C: a prototype for each, so that a definition that does not
 * match fails to compile, and a thunk that calls it with the arguments of a frame. docs/natives.md has the
 * names and the types.
 */
#pragma once

#include "linker/classpath/classpath.h"
#include "linker/link/items.h"
#include "linker/support/collections.h"
#include "vm/front/classfile/classfile.h"

/* What barebean.vm.Leaf and Brief say of a native. */
typedef enum {
    NATIVE_ORDINARY,
    NATIVE_READING_LEAF,
    NATIVE_WRITING_LEAF,
    NATIVE_READING_BRIEF,
    NATIVE_WRITING_BRIEF
} NativeKind;

typedef struct {
    Text owner;
    Text method_name;
    Text descriptor;
    bool is_static;
    NativeKind kind;
    const char *name; /* What follows "native_" in the function's name, and "thunk_" in the thunk's. */
} Native;

/* Every Native of the class path, in order. A file that does not parse declares none. */
List natives_find(ClassPath *path);

Native natives_describe(const ClassFile *file, const Member *method);

/*
 * Whether the method is a native of the library that leaves no action pending and never looks at the Java
 * stack. Its C function may then be called directly, by the C convention, with a receiver that is not null.
 */
bool natives_is_leaf(Link *link, const MethodItem *method);

/* Whether it is one that would be a leaf, but that it may allocate or throw. */
bool natives_is_brief(Link *link, const MethodItem *method);

/* How many words its arguments are; or more than any call has in registers, if C would leave a gap in them.
 */
uint32_t natives_plain_words(bool is_static, Text descriptor);

/* Whether a leaf or a brief native may change a field or an element that Java code reads. */
bool natives_leaf_writes(Link *link, const MethodItem *leaf);

/* Whether a native may have the VM run Java code, other than in a new thread. */
bool natives_may_run_java(const MethodItem *native);

/* The name of a native method's C function. */
const char *natives_symbol(Link *link, const MethodItem *method);

/* Appends one prototype, with no line end. */
void natives_write_prototype(Buffer *out, const Native *native);

/* Each appends a C file's body. The header needs the types of vm/model/object.h, and the thunks the header.
 */
void natives_write_header(Buffer *out, const List *natives);
void natives_write_thunks(Buffer *out, const List *natives);

/* The firmware's table `native_leaves`, after its thunks. */
void natives_write_leaves(Buffer *out, const List *natives);
