/*
 * A translated method, which holds no pointers except in operands and catch types.
 *
 *   [length] [instructions ...] [handler count] [handlers ...] [sites ...] [0]
 *            ^ Method.code
 *
 * The length counts the instructions, in two bytes; 0xFFFF there means that four more come before them.
 * A number is 7 bits a byte, low bits first, with the top bit set on all bytes but the last. A map is a
 * number of any length, whose bit n says that slot n holds a live reference.
 *
 * A handler is its start, end and target as numbers, four bytes of catch type, and the map at its target.
 * The type is 0 for any, a Class, or twice the constant's index plus one while unresolved. A handler finds
 * the exception in the slot that one more number, after a count above 0, names for all of them.
 *
 * A site is a number (distance from the last site * 4 + SITE_LINE + SITE_MAP), then, as flagged, the change
 * of line (zigzag) and a map. Each holds until a later site replaces it.
 */
#pragma once

#include "vm/model/text.h"

enum { SITE_MAP = 1, SITE_LINE = 2, CODE_LONG_LENGTH = 0xFFFF, CODE_MAP_SLOTS_PER_BYTE = 7 };

/* A method's frame_slots counts its slots, the words that record a call of it, and one to spare for a result.
 */
enum { CALL_RECORD_SLOTS = 4 };

typedef struct {
    uint32_t start;
    uint32_t end;
    uint32_t target;
    const uint8_t *type; /* Where the four bytes are. */
    const uint8_t *map;
} Handler;

typedef struct {
    const uint8_t *next;
    uint32_t remaining;
    uint32_t exception_slot;
} HandlerCursor;

typedef struct {
    uint32_t line;      /* 0 if unknown. */
    const uint8_t *map; /* NULL before the first, where no slot holds a reference. */
} Site;

typedef struct {
    const uint8_t *next;
    uint32_t offset;
    Site site;
} SiteCursor;

typedef struct __attribute__((packed, may_alias)) {
    uint16_t value;
} UnalignedHalf;

typedef struct __attribute__((packed, may_alias)) {
    uint32_t value;
} UnalignedWord;

static inline uint16_t code_u16(const uint8_t *at) {
    return ((const UnalignedHalf *)at)->value;
}

static inline uint32_t code_u32(const uint8_t *at) {
    return ((const UnalignedWord *)at)->value;
}

static inline void code_set_u16(uint8_t *at, uint32_t value) {
    ((UnalignedHalf *)at)->value = (uint16_t)value;
}

static inline void code_set_u32(uint8_t *at, uint32_t value) {
    ((UnalignedWord *)at)->value = value;
}

/* Each moves past a number. */
uint32_t code_read_number(const uint8_t **cursor);
uint8_t *code_put_number(uint8_t *at, uint32_t value);

uint32_t code_length(const uint8_t *code);

/* Everything in the diagram, and where that begins. */
Text code_extent(const uint8_t *code);
const uint8_t *code_start(const uint8_t *code);

HandlerCursor code_handlers(const uint8_t *code);
bool code_next_handler(HandlerCursor *cursor, Handler *handler);

/* The line and the map in force at an offset. */
Site code_site(const uint8_t *code, uint32_t offset);

/* The same for offsets that never decrease. */
SiteCursor code_sites(const uint8_t *code);
Site code_site_from(SiteCursor *cursor, uint32_t offset);

bool code_map_has(const uint8_t *map, uint32_t slot);
