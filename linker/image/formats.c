#include "linker/image/formats.h"

#include <ctype.h>
#include <stdlib.h>

enum { ERASED = 0xFF };

enum { HEX_DATA = 0, HEX_END = 1, HEX_UPPER_ADDRESS = 4, HEX_LINE = 16 };

#define UF2_MAGIC_FIRST 0x0A324655U
#define UF2_MAGIC_SECOND 0x9E5D5157U
#define UF2_MAGIC_LAST 0x0AB16F30U

enum { UF2_HAS_FAMILY = 0x2000, UF2_PAYLOAD = 256, UF2_DATA_AREA = 476, UF2_SECTOR = 4096 };

enum { UF2_BLOCK = 512, UF2_DATA_OFFSET = 32 };

static uint32_t end_of(const Segment *segment) {
    return segment->address + segment->bytes.length;
}

Text format_binary(const Segment *segments, size_t count) {
    Buffer out = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_fill(&out, ERASED, segments[i].address - segments[0].address - out.length);
        buffer_append(&out, segments[i].bytes.bytes, segments[i].bytes.length);
    }
    return buffer_text(&out);
}

static void append_hex_record(Buffer *out, uint8_t type, uint16_t address, Text data) {
    static const char digits[] = "0123456789ABCDEF";
    uint8_t record[4 + HEX_LINE + 1] = {(uint8_t)data.length, (uint8_t)(address >> 8), (uint8_t)address,
                                        type};
    memcpy(record + 4, data.bytes, data.length);
    uint32_t last = 4 + data.length;
    for (uint32_t i = 0; i < last; i++)
        record[last] -= record[i];
    buffer_append(out, ":", 1);
    for (uint32_t i = 0; i <= last; i++)
        buffer_append(out, (char[]){digits[record[i] >> 4], digits[record[i] & 15]}, 2);
    buffer_append(out, "\r\n", 2);
}

Text format_intel_hex(const Segment *segments, size_t count) {
    Buffer out = {0};
    uint32_t upper = UINT32_MAX;
    for (const Segment *segment = segments; segment < segments + count; segment++) {
        for (uint32_t address = segment->address, end = 0; address < end_of(segment); address = end) {
            if (address >> 16 != upper) {
                upper = address >> 16;
                append_hex_record(&out, HEX_UPPER_ADDRESS, 0,
                                  (Text){(uint8_t[]){upper >> 8, upper & 0xFF}, 2});
            }
            end = (address / HEX_LINE + 1) * HEX_LINE;
            end = end < end_of(segment) ? end : end_of(segment);
            append_hex_record(&out, HEX_DATA, (uint16_t)address,
                              text_slice(segment->bytes, address - segment->address, end - segment->address));
        }
    }
    append_hex_record(&out, HEX_END, 0, TEXT(""));
    return buffer_text(&out);
}

static bool sector_is_used(const Segment *segments, size_t count, uint32_t address) {
    uint32_t sector = address - address % UF2_SECTOR;
    for (size_t i = 0; i < count; i++)
        if (segments[i].address < sector + UF2_SECTOR && sector < end_of(&segments[i]))
            return true;
    return false;
}

/* Every sector is written whole: the RP2040's boot loader erases by block number, not by address. */
Text format_uf2(const Segment *segments, size_t count, uint32_t family) {
    Buffer flash = {0};
    uint32_t start = segments[0].address - segments[0].address % UF2_SECTOR;
    buffer_fill(&flash, ERASED, segments[0].address - start);
    Text binary = format_binary(segments, count);
    buffer_append(&flash, binary.bytes, binary.length);
    buffer_fill(&flash, ERASED, (UF2_SECTOR - flash.length % UF2_SECTOR) % UF2_SECTOR);

    uint32_t total = 0, number = 0;
    for (uint32_t offset = 0; offset < flash.length; offset += UF2_PAYLOAD)
        total += sector_is_used(segments, count, start + offset);

    Buffer out = {0};
    for (uint32_t offset = 0; offset < flash.length; offset += UF2_PAYLOAD) {
        if (!sector_is_used(segments, count, start + offset))
            continue;
        uint32_t flags = family != 0 ? UF2_HAS_FAMILY : 0;
        uint32_t header[] = {UF2_MAGIC_FIRST, UF2_MAGIC_SECOND, flags, start + offset,
                             UF2_PAYLOAD,     number++,         total, family};
        for (size_t i = 0; i < sizeof header / sizeof *header; i++)
            buffer_append_u32(&out, header[i]);
        buffer_append(&out, flash.bytes + offset, UF2_PAYLOAD);
        buffer_fill(&out, 0, UF2_DATA_AREA - UF2_PAYLOAD);
        buffer_append_u32(&out, UF2_MAGIC_LAST);
    }
    return buffer_text(&out);
}

Text format_intel_hex_data(Text file) {
    Buffer data = {0};
    while (file.length != 0) {
        Text line = text_take_line(&file);
        uint8_t record[4 + UINT8_MAX + 1];
        uint32_t length = 0;
        for (const uint8_t *at = line.bytes + 1;
             length < sizeof record && at + 1 < line.bytes + line.length && isxdigit(at[0]); at += 2)
            record[length++] = (uint8_t)strtoul((const char[]){(char)at[0], (char)at[1], '\0'}, NULL, 16);
        if (length > 4 && line.bytes[0] == ':' && record[3] == HEX_DATA && length == record[0] + 5U)
            buffer_append(&data, record + 4, record[0]);
    }
    return buffer_text(&data);
}

Text format_uf2_data(Text file) {
    Buffer data = {0};
    for (uint32_t offset = 0; file.length - offset >= UF2_BLOCK; offset += UF2_BLOCK)
        buffer_append(&data, file.bytes + offset + UF2_DATA_OFFSET, UF2_PAYLOAD);
    return buffer_text(&data);
}
