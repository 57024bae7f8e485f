/* The bytes of a module while it is laid out, with the pointers among them that wait for addresses. */
#pragma once

#include "linker/link/layouts.h"
#include "linker/link/link.h"

typedef enum {
    SECTION_HEAD, /* These three lie in flash, in this order. */
    SECTION_CODE,
    SECTION_CONSTANTS,
    SECTION_DATA, /* These two lie in RAM. */
    SECTION_ZEROED,
    SECTION_ARCHIVE,
    SECTION_COUNT,
    SECTION_ABSOLUTE = SECTION_COUNT, /* The offset is an address. */
    SECTION_FOREIGN,                  /* The firmware's link finds it by its name. */
    SECTION_UNKNOWN,
} Section;

/* Something that has an address, or will have one. 0 stands for NULL. */
typedef uint32_t Place;

typedef struct {
    Section section;
    uint32_t offset;
    const struct Item *subject; /* What it is a part of, if anything. */
    const char *name;           /* Of its ELF symbol, if it has one. */
    bool is_global;
    uint32_t function_size; /* Not 0 for a Thumb function. */
} Spot;

/* The word at the position holds an addend. For a call it becomes a BL. */
typedef struct {
    Section section;
    uint32_t position;
    Place target;
    bool is_call;
} Fixup;

typedef struct Output {
    Buffer sections[SECTION_COUNT];
    Section current;
    Buffer spots; /* A Spot for each Place, from 1. */
    Buffer fixups;
    /* If not NULL, the size of what is written is added to this. */
    uint32_t *account;
    /* For places.h and symbols.h. */
    Map places;
    Buffer symbol_bytes;
    List symbol_ends; /* Offsets in those. */
    Map symbols_by_text;
    Map overloads_by_name;
    List blank_symbols;
} Output;

Place output_place(Output *out, Spot spot);

/* Valid until the next place is made. */
Spot *output_spot(const Output *out, Place place);

/* Puts the place where the next byte goes, and returns it. With 0 it makes a new one. */
Place output_here(Output *out, Place place);
Place output_named_here(Output *out, const char *name, bool is_global);

/* Puts the place where another already is. */
void output_alias(Output *out, Place place, Place same);

void output_bytes(Output *out, const void *bytes, size_t count);
void output_align(Output *out);

/* The low `size` bytes. */
void output_number(Output *out, uint32_t value, size_t size);

void output_pointer(Output *out, Place target, uint32_t addend);
void output_call(Output *out, Place target, uint32_t addend);

/* Writes a twin of layouts.h, as in OUTPUT_RECORD(out, Array, .object = place, .length = 3). */
#define OUTPUT_RECORD(out, Type, ...) \
    output_record(out, &(Chip##Type){__VA_ARGS__}, sizeof(Chip##Type), POINTERS_OF_##Type)
void output_record(Output *out, const void *record, size_t size, uint32_t pointers);

uint32_t output_flash_size(const Output *out);

static inline size_t output_fixup_count(const Output *out) {
    return out->fixups.length / sizeof(Fixup);
}

/* Writes at `at` a BL that goes `distance` bytes from its own address. */
void output_encode_call(uint8_t *at, int32_t distance);

/* Gives every pointer its value, for flash from address 0 and RAM from `ram`. No place may be foreign. */
PlacedModule output_relocate(const Output *out, uint32_t ram);
