/*
 * Turns the declarations of native methods into C: a prototype for each, so that a definition that does not
 * match fails to compile, and a thunk that calls it with the arguments of a frame. docs/natives.md has the
 * names and the types.
 */
#pragma once

#include "linker/classpath/classpath.h"
#include "linker/support/collections.h"
#include "vm/front/classfile/classfile.h"

typedef struct {
    Text owner;
    Text method_name;
    Text descriptor;
    bool is_static;
    const char *name; /* What follows "native_" in the function's name, and "thunk_" in the thunk's. */
} Native;

/* Every Native of the class path, in order. A file that does not parse declares none. */
List natives_find(ClassPath *path);

Native natives_describe(const ClassFile *file, const Member *method);

/* Appends one prototype, with no line end. */
void natives_write_prototype(Buffer *out, const Native *native);

/* Each appends a C file's body. The header needs the types of vm/model/object.h, and the thunks the header.
 */
void natives_write_header(Buffer *out, const List *natives);
void natives_write_thunks(Buffer *out, const List *natives);
