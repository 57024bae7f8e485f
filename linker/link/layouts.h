/*
 * The VM's structs as they lie on the chip, for a linker whose own pointers are wider. Each list makes a twin
 * such as ChipClass, in which a POINTER holds a Place (output.h), and a mask of those words. Every firmware
 * compiles this header too, and so checks each field's offset and size against the VM's own definition.
 */
#pragma once

#include "vm/model/module.h"

// clang-format off
#define METHOD_LAYOUT(X, T) \
    X(T, POINTER, code) X(T, POINTER, owner) X(T, HALF, frame_slots) X(T, HALF, access) X(T, HALF, name) \
    X(T, HALF, descriptor)
#define FIELD_LAYOUT(X, T) X(T, HALF, access) X(T, HALF, name) X(T, HALF, descriptor) X(T, HALF, offset)
#define CLASS_LAYOUT(X, T) \
    X(T, POINTER, object) X(T, POINTER, vtable) X(T, POINTER, super) X(T, POINTER, state) \
    X(T, POINTER, interfaces) X(T, POINTER, methods) X(T, POINTER, fields) X(T, WORD, reference_map) \
    X(T, HALF, size) X(T, HALF, access) X(T, HALF, name) X(T, HALF, source) X(T, HALF, method_count) \
    X(T, HALF, field_count) X(T, HALF, vtable_length) X(T, HALF, simple_name_start) \
    X(T, HALF, interface_count) X(T, BYTE, flags) X(T, BYTE, kind)
#define STRING_LAYOUT(X, T) X(T, POINTER, object) X(T, POINTER, value) X(T, WORD, hash)
#define ARRAY_LAYOUT(X, T) X(T, POINTER, object) X(T, WORD, length)
#define DETAIL_LAYOUT(X, T) X(T, POINTER, subject) X(T, POINTER, body)
#define SUPPLY_LAYOUT(X, T) X(T, POINTER, import) X(T, POINTER, supplied)
#define EXTENSION_LAYOUT(X, T) \
    X(T, POINTER, end) X(T, WORD, data_size) X(T, WORD, ram_size) X(T, POINTER, supplies) \
    X(T, WORD, supply_count) X(T, POINTER, added) X(T, WORD, added_count) X(T, POINTER, overridden) \
    X(T, WORD, overridden_count) X(T, POINTER, units) X(T, WORD, unit_count) \
    X(T, POINTER, base_code) X(T, WORD, base_code_mask) \
    X(T, POINTER, call_cache) X(T, WORD, cached_calls) X(T, WORD, is_all_compiled)
#define MODULE_LAYOUT(X, T) \
    X(T, POINTER, base) X(T, POINTER, extension) X(T, WORD, first_symbol) X(T, WORD, symbol_count) \
    X(T, POINTER, symbol_bytes) X(T, POINTER, symbol_starts) X(T, POINTER, classes) X(T, WORD, class_count) \
    X(T, POINTER, derived_classes) X(T, WORD, derived_class_count) X(T, POINTER, strings) \
    X(T, WORD, string_count) X(T, POINTER, statics) X(T, WORD, static_reference_count) \
    X(T, POINTER, constants) X(T, POINTER, details) X(T, POINTER, omitted) X(T, WORD, omitted_size) \
    X(T, POINTER, throwables) X(T, POINTER, main_class) X(T, POINTER, main_method)

#define LAYOUT_TYPE_POINTER uint32_t
#define LAYOUT_TYPE_WORD uint32_t
#define LAYOUT_TYPE_HALF uint16_t
#define LAYOUT_TYPE_BYTE uint8_t
enum { LAYOUT_IS_POINTER = 1, LAYOUT_IS_WORD = 0, LAYOUT_IS_HALF = 0, LAYOUT_IS_BYTE = 0 };

// NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression): the arguments are types and members.
#define LAYOUT_MEMBER(T, kind, member) LAYOUT_TYPE_##kind member;
#define LAYOUT_BIT(T, kind, member) | LAYOUT_IS_##kind << offsetof(Chip##T, member) / WORD_SIZE
#define LAYOUT_AGREES(T, kind, member) \
    && offsetof(T, member) == offsetof(Chip##T, member) && sizeof((T *)0)->member == sizeof(LAYOUT_TYPE_##kind)
#define LAYOUT(T, LIST) \
    typedef struct { LIST(LAYOUT_MEMBER, T) } Chip##T; \
    enum { POINTERS_OF_##T = 0 LIST(LAYOUT_BIT, T) }; \
    _Static_assert(sizeof(void *) != WORD_SIZE || (sizeof(T) == sizeof(Chip##T) LIST(LAYOUT_AGREES, T)), \
                   "linker/link/layouts.h must follow " #T)

LAYOUT(Method, METHOD_LAYOUT);
LAYOUT(Field, FIELD_LAYOUT);
LAYOUT(Class, CLASS_LAYOUT);
LAYOUT(String, STRING_LAYOUT);
LAYOUT(Array, ARRAY_LAYOUT);
LAYOUT(ModuleDetail, DETAIL_LAYOUT);
LAYOUT(Supply, SUPPLY_LAYOUT);
LAYOUT(Extension, EXTENSION_LAYOUT);
LAYOUT(Module, MODULE_LAYOUT);
// NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression)
// clang-format on

_Static_assert(offsetof(Import, otherwise) == sizeof(Method), "an Import is a Method and a pointer");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the twins are copied as they are");
