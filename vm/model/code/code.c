#include "vm/model/code/code.h"

uint32_t code_read_number(const uint8_t **cursor) {
    const uint8_t *at = *cursor;
    uint32_t byte = *at++, value = byte;
    /* Adding each later byte, less one, also takes away the mark of the one before it. */
    for (uint32_t shift = 7; byte >= 0x80; shift += 7)
        value += ((byte = *at++) - 1) << shift;
    *cursor = at;
    return value;
}

uint8_t *code_put_number(uint8_t *at, uint32_t value) {
    for (; value >= 0x80; value >>= 7)
        *at++ = (uint8_t)(value | 0x80);
    *at++ = (uint8_t)value;
    return at;
}

static const uint8_t *read_map(const uint8_t **cursor) {
    const uint8_t *map = *cursor;
    while (*(*cursor)++ >= 0x80) {
    }
    return map;
}

uint32_t code_length(const uint8_t *code) {
    uint32_t length = code_u16(code - 2);
    return length == CODE_LONG_LENGTH ? code_u32(code - 6) : length;
}

HandlerCursor code_handlers(const uint8_t *code) {
    HandlerCursor cursor = {code + code_length(code), 0, 0};
    cursor.remaining = code_read_number(&cursor.next);
    if (cursor.remaining > 0)
        cursor.exception_slot = code_read_number(&cursor.next);
    return cursor;
}

bool code_next_handler(HandlerCursor *cursor, Handler *handler) {
    if (cursor->remaining == 0)
        return false;
    cursor->remaining--;
    handler->start = code_read_number(&cursor->next);
    handler->end = code_read_number(&cursor->next);
    handler->target = code_read_number(&cursor->next);
    handler->type = cursor->next;
    cursor->next += 4;
    handler->map = read_map(&cursor->next);
    return true;
}

SiteCursor code_sites(const uint8_t *code) {
    HandlerCursor handlers = code_handlers(code);
    for (Handler handler; code_next_handler(&handlers, &handler);) {
    }
    return (SiteCursor){handlers.next, 0, {0, NULL}};
}

Site code_site_from(SiteCursor *cursor, uint32_t offset) {
    for (const uint8_t *next = cursor->next;; cursor->next = next) {
        uint32_t head = code_read_number(&next);
        if (head == 0 || cursor->offset + (head >> 2) > offset)
            return cursor->site;
        cursor->offset += head >> 2;
        if (head & SITE_LINE) {
            uint32_t change = code_read_number(&next);
            cursor->site.line += change >> 1 ^ -(change & 1);
        }
        if (head & SITE_MAP)
            cursor->site.map = read_map(&next);
    }
}

Site code_site(const uint8_t *code, uint32_t offset) {
    SiteCursor cursor = code_sites(code);
    return code_site_from(&cursor, offset);
}

const uint8_t *code_start(const uint8_t *code) {
    return code - (code_u16(code - 2) == CODE_LONG_LENGTH ? 6 : 2);
}

Text code_extent(const uint8_t *code) {
    SiteCursor cursor = code_sites(code);
    code_site_from(&cursor, UINT32_MAX);
    const uint8_t *start = code_start(code);
    return (Text){start, (uint32_t)(cursor.next + 1 - start)};
}

bool code_map_has(const uint8_t *map, uint32_t slot) {
    for (; slot >= CODE_MAP_SLOTS_PER_BYTE; slot -= CODE_MAP_SLOTS_PER_BYTE)
        if (*map++ < 0x80)
            return false;
    return *map >> slot & 1;
}
