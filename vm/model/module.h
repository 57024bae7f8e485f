/*
 * What the prelinker lays out in flash: the class library in open firmware, and the whole program in a
 * sealed image. Inside the prelinker itself the ROM is empty, and every class is a loaded one.
 */
#pragma once

#include "vm/model/class.h"

/* Binds a native method of a library class that is loaded at run time. */
typedef struct {
    uint16_t class_name;
    uint16_t name;
    NativeThunk *thunk;
} RomNative;

typedef struct {
    /* Symbol n is symbol_bytes from its start up to that of symbol n + 1. Symbol 0 is empty.
       Members with one name have one symbol, and so for descriptors, even where the text was left out. */
    const uint8_t *symbol_bytes;
    /* The low 16 bits of each start. Before them, going backwards, are the numbers of the symbols after which
       a start passes another 64 KiB, and last UINT16_MAX. */
    const uint16_t *symbol_starts;
    /* Classes and interfaces that can be found by name, in rom_compare_names order. */
    const Class *const *classes;
    uint32_t class_count;
    /* Array and primitive classes, in no order. */
    const Class *const *derived_classes;
    uint32_t derived_class_count;
    /* String literals, ordered by their signed hash. */
    const String *const *strings;
    uint32_t string_count;
    /* Static storage in RAM, with all references first. */
    Slot *statics;
    uint32_t static_reference_count;
    /* The values of FIELD_IN_FLASH statics. */
    const Slot *constants;
    const RomNative *natives;
    uint32_t native_count;
    /* A sealed image's main class and main method; NULL in open firmware. */
    const Class *main_class;
    const Method *main_method;
    /* Whether a part of the library has to come from the application's archive. */
    uint32_t lacks_library_classes;
} Rom;

extern const Rom rom;

static inline __attribute__((always_inline)) uint32_t rom_symbol_length(uint32_t symbol) {
    return (uint16_t)(rom.symbol_starts[symbol + 1] - rom.symbol_starts[symbol]);
}

static inline Text rom_symbol(uint32_t symbol) {
    const uint8_t *bytes = rom.symbol_bytes + rom.symbol_starts[symbol];
    for (const uint16_t *carry = rom.symbol_starts; symbol > *--carry;)
        bytes += UINT16_MAX + 1;
    return (Text){bytes, rom_symbol_length(symbol)};
}

/* Orders by length and then from the last byte back, since the names of classes share their beginnings. */
static inline int rom_compare_names(Text left, Text right) {
    int order = (int)left.length - (int)right.length;
    for (uint32_t i = left.length; order == 0 && i-- > 0;)
        order = left.bytes[i] - right.bytes[i];
    return order;
}

/* Each returns NULL if the ROM has no such class. */
const Class *rom_find_class(Text name);
const Class *rom_find_array(const Class *element);
const Class *rom_find_primitive(char letter);
