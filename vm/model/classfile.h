/* A class file that has been parsed. A loaded class keeps one, and has its names there. */
#pragma once

#include "vm/model/text.h"

typedef struct {
    const uint8_t *bytes;
    uint32_t size;
    /* Each constant's offset: 16 bits wide in a file under 64 KiB, and 32 otherwise. */
    const void *index;
    /* Each points at a table's two-byte count. */
    const uint8_t *interfaces;
    const uint8_t *fields;
    const uint8_t *methods;
    const uint8_t *attributes;
    uint16_t major_version;
    uint16_t constant_count;
    uint16_t access;
    uint16_t this_class;
    uint16_t super_class;
} ClassFile;

/* Not static, so that inline functions with an external definition may use these. */
#define ALWAYS_INLINE inline __attribute__((always_inline))

ALWAYS_INLINE uint16_t classfile_u2(const uint8_t *at) {
    return (uint16_t)(at[0] << 8 | at[1]);
}

static inline uint32_t classfile_u4(const uint8_t *at) {
    return (uint32_t)classfile_u2(at) << 16 | classfile_u2(at + 2);
}

ALWAYS_INLINE bool classfile_has_wide_index(uint32_t file_size) {
    return file_size > UINT16_MAX;
}

/* Where the constant's tag is in the file. */
ALWAYS_INLINE uint32_t classfile_constant_offset(const ClassFile *file, uint16_t index) {
    if (classfile_has_wide_index(file->size))
        return ((const uint32_t *)file->index)[index];
    return ((const uint16_t *)file->index)[index];
}

/* The text of a Utf8 constant. */
ALWAYS_INLINE Text classfile_text(const ClassFile *file, uint16_t index) {
    const uint8_t *constant = file->bytes + classfile_constant_offset(file, index) + 1;
    return (Text){constant + 2, classfile_u2(constant)};
}
