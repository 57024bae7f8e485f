/*
 * Reading a class file in place. classfile_parse makes every format check of JVMS 4.8, so that the other
 * functions can trust the bytes, which must outlive the ClassFile. Indexes taken from bytecode are safe
 * only once the verifier has seen them.
 */
#pragma once

#include "vm/model/classfile.h"
#include <stddef.h>

typedef enum {
    CONSTANT_UTF8 = 1,
    CONSTANT_INTEGER = 3,
    CONSTANT_FLOAT = 4,
    CONSTANT_LONG = 5,
    CONSTANT_DOUBLE = 6,
    CONSTANT_CLASS = 7,
    CONSTANT_STRING = 8,
    CONSTANT_FIELD = 9,
    CONSTANT_METHOD = 10,
    CONSTANT_INTERFACE_METHOD = 11,
    CONSTANT_NAME_AND_TYPE = 12,
    CONSTANT_METHOD_HANDLE = 15,
    CONSTANT_METHOD_TYPE = 16,
    CONSTANT_DYNAMIC = 17,
    CONSTANT_INVOKE_DYNAMIC = 18,
} ConstantTag;

/* What a MethodHandle constant does with its member. */
typedef enum {
    HANDLE_GET_FIELD = 1,
    HANDLE_GET_STATIC,
    HANDLE_PUT_FIELD,
    HANDLE_PUT_STATIC,
    HANDLE_INVOKE_VIRTUAL,
    HANDLE_INVOKE_STATIC,
    HANDLE_INVOKE_SPECIAL,
    HANDLE_NEW,
    HANDLE_INVOKE_INTERFACE,
} HandleKind;

/* The major versions at which the rules change. */
enum {
    VERSION_JAVA_1 = 45,
    VERSION_JAVA_4 = 48,
    VERSION_JAVA_5 = 49,
    VERSION_JAVA_6 = 50,
    VERSION_JAVA_7 = 51,
    VERSION_JAVA_8 = 52,
    VERSION_JAVA_9 = 53,
    VERSION_JAVA_11 = 55,
    VERSION_JAVA_12 = 56,
    VERSION_JAVA_16 = 60,
    VERSION_JAVA_17 = 61,
    VERSION_NEWEST = 69,
};

/* A field_info or a method_info. */
typedef struct {
    uint16_t access;
    uint16_t name;
    uint16_t descriptor;
    const uint8_t *attributes;
} Member;

/* A method's bytecode. `handlers` has the class file's eight-byte entries. */
typedef struct {
    const uint8_t *bytes;
    uint32_t length;
    uint16_t max_stack;
    uint16_t max_locals;
    const uint8_t *handlers;
    uint16_t handler_count;
    const uint8_t *attributes;
    /* After subroutines were inlined, the original offset of each offset; otherwise NULL. */
    const uint16_t *origins;
    const uint8_t *original_bytes;
} Bytecode;

/* A field, method or dynamic constant's parts. For the dynamic kinds `owner` is the bootstrap index. */
typedef struct {
    uint16_t owner;
    Text name;
    Text descriptor;
} MemberReference;

/* Steps over one attribute. */
static inline __attribute__((always_inline)) const uint8_t *
classfile_next_attribute(const uint8_t *attribute) {
    return attribute + 6 + classfile_u4(attribute + 2);
}

/* Bytes that classfile_parse needs for `index`. Safe on any input. */
size_t classfile_index_size(Text bytes);

/*
 * False with an action pending: a ClassFormatError, an UnsupportedClassVersionError, or a request for
 * scratch memory. `name` is only for messages.
 */
bool classfile_parse(ClassFile *file, Text bytes, void *index, Text name);

/* Zero for an index that names no constant. */
inline ConstantTag classfile_tag(const ClassFile *file, uint16_t index) {
    uint32_t offset = index < file->constant_count ? classfile_constant_offset(file, index) : 0;
    return offset == 0 ? 0 : file->bytes[offset];
}

/* The bytes that follow the constant's tag. */
inline const uint8_t *classfile_constant(const ClassFile *file, uint16_t index) {
    return file->bytes + classfile_constant_offset(file, index) + 1;
}

inline Text classfile_utf8(const ClassFile *file, uint16_t index) {
    return classfile_text(file, index);
}

/* The text that a Class, String or MethodType constant points to. */
Text classfile_indirect_utf8(const ClassFile *file, uint16_t index);
MemberReference classfile_reference(const ClassFile *file, uint16_t index);

/* That reference's descriptor alone. */
Text classfile_descriptor(const ClassFile *file, uint16_t index);

/* Reads the member at `at`, and returns where the next begins. The first follows its table's count. */
const uint8_t *classfile_member(const uint8_t *at, Member *member);

/* A method's flags as the JVM takes them: whatever those of <clinit> say, it is static and has code. */
uint16_t classfile_method_access(const ClassFile *file, const Member *method);

/*
 * The body of the first attribute with the name. Its `bytes` is NULL if there is none, or if the file's
 * version is older than the attribute. The ConstantValue of an instance field has not been checked.
 */
Text classfile_attribute(const ClassFile *file, const uint8_t *attributes, Text name);

/* Entry `index` of BootstrapMethods: a method handle's index, an argument count, and the arguments. */
const uint8_t *classfile_bootstrap(const ClassFile *file, uint16_t index);

/*
 * The code of a method that has some. jsr and ret are replaced by copies of the subroutines, in scratch
 * memory, so neither verifier nor translator sees them. False with an error pending.
 */
bool classfile_bytecode(const ClassFile *file, const Member *method, Bytecode *code);

/* The same as the file has it, with any jsr and ret. */
void classfile_stored_bytecode(const ClassFile *file, const Member *method, Bytecode *code);

enum { HANDLER_SIZE = 8 };

typedef struct {
    uint16_t start;
    uint16_t end;
    uint16_t target;
    uint16_t type; /* A Class constant, or 0 for any. */
} BytecodeHandler;

BytecodeHandler classfile_handler(const Bytecode *code, uint32_t which);
