#include "linker/image/formats.h"

#include "linker/support/report.h"
#include <stdlib.h>

enum { HEX_DATA, HEX_END, HEX_PARAGRAPH, HEX_START_PARAGRAPH, HEX_UPPER_ADDRESS, HEX_START_ADDRESS };

enum { HEX_LINE = 16, HEX_HEAD = 4, HEX_LONGEST_RECORD = HEX_HEAD + UINT8_MAX + 1 };

#define UF2_MAGIC_FIRST 0x0A324655U
#define UF2_MAGIC_SECOND 0x9E5D5157U
#define UF2_MAGIC_LAST 0x0AB16F30U

enum { UF2_HAS_FAMILY = 0x2000, UF2_PAYLOAD = 256, UF2_DATA_AREA = 476, UF2_SECTOR = 4096 };

typedef struct {
    uint32_t magic_first, magic_second, flags, address, size, number, total, family;
    uint8_t data[UF2_DATA_AREA];
    uint32_t magic_last;
} Uf2Block;

uint32_t format_used_length(Text flash) {
    while (flash.length > 0 && flash.bytes[flash.length - 1] == FORMAT_ERASED)
        flash.length--;
    return flash.length;
}

Text format_binary(const Segment *segments, size_t count) {
    Buffer out = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_fill(&out, FORMAT_ERASED, segments[i].address - segments[0].address - out.length);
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
        for (uint32_t address = segment->address, end = 0; address < segment_end(segment); address = end) {
            if (address >> 16 != upper) {
                upper = address >> 16;
                append_hex_record(&out, HEX_UPPER_ADDRESS, 0,
                                  (Text){(uint8_t[]){upper >> 8, upper & 0xFF}, 2});
            }
            end = (address / HEX_LINE + 1) * HEX_LINE;
            end = end < segment_end(segment) ? end : (uint32_t)segment_end(segment);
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
        if (segments[i].address < sector + UF2_SECTOR && sector < segment_end(&segments[i]))
            return true;
    return false;
}

/* Every sector is written whole: the RP2040's boot loader erases by block number, not by address. */
Text format_uf2(const Segment *segments, size_t count, uint32_t family) {
    Buffer flash = {0};
    uint32_t start = segments[0].address - segments[0].address % UF2_SECTOR;
    buffer_fill(&flash, FORMAT_ERASED, segments[0].address - start);
    Text binary = format_binary(segments, count);
    buffer_append(&flash, binary.bytes, binary.length);
    buffer_fill(&flash, FORMAT_ERASED, (UF2_SECTOR - flash.length % UF2_SECTOR) % UF2_SECTOR);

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

/* False unless the line is a record whose length and checksum are right. */
static bool decode_hex_record(const char *line, uint8_t record[HEX_LONGEST_RECORD]) {
    size_t digits = strspn(line + 1, "0123456789ABCDEFabcdef"), length = digits / 2;
    if (line[0] != ':' || line[1 + 2 * length] != '\0' || length <= HEX_HEAD || length > HEX_LONGEST_RECORD)
        return false;
    uint8_t sum = 0;
    for (size_t i = 0; i < length; i++)
        sum += record[i] = (uint8_t)strtoul((const char[]){line[1 + 2 * i], line[2 + 2 * i], '\0'}, NULL, 16);
    return sum == 0 && length == HEX_HEAD + record[0] + 1U;
}

Segments format_read_intel_hex(const char *path, Text file) {
    Segments segments = {0};
    uint8_t *data = memory_allocate(file.length / 2 + 1);
    uint32_t base = 0;
    bool has_ended = false;
    for (unsigned number = 1; file.length != 0; number++) {
        Text text = text_take_line(&file);
        const char *line = string_trimmed(string_of_text(text));
        if (*line == '\0' && memchr(text.bytes, '\0', text.length) == NULL)
            continue;
        uint8_t record[HEX_LONGEST_RECORD] = {0};
        if (*line == '\0' || has_ended || !decode_hex_record(line, record) || record[3] > HEX_START_ADDRESS)
            report_fatal("%s is damaged or cut short: line %u is not a valid Intel HEX record", path, number);
        uint32_t address = base + (uint32_t)(record[1] << 8 | record[2]), size = record[0];
        uint32_t word = (uint32_t)(record[HEX_HEAD] << 8 | record[HEX_HEAD + 1]);
        has_ended = record[3] == HEX_END;
        if (record[3] == HEX_PARAGRAPH || record[3] == HEX_UPPER_ADDRESS)
            base = word << (record[3] == HEX_PARAGRAPH ? 4 : 16);
        if (record[3] != HEX_DATA || size == 0)
            continue;
        if (segments.count == 0 || segment_end(&segments.items[segments.count - 1]) != address)
            segments_add(&segments, (Segment){address, {data, 0}});
        data = mempcpy(data, record + HEX_HEAD, size);
        segments.items[segments.count - 1].bytes.length += size;
    }
    if (!has_ended)
        report_fatal("%s is cut short: it lacks the record that ends an Intel HEX file", path);
    return segments;
}

Segments format_read_uf2(const char *path, Text file, uint32_t *family) {
    if (file.length % sizeof(Uf2Block) != 0)
        report_fatal("%s is cut short, or is no UF2 file: it ends within a block", path);
    Segments segments = {0};
    const Uf2Block *blocks = (const Uf2Block *)file.bytes;
    uint32_t count = file.length / sizeof(Uf2Block);
    for (const Uf2Block *block = blocks; block < blocks + count; block++) {
        if (block->magic_first != UF2_MAGIC_FIRST || block->magic_second != UF2_MAGIC_SECOND ||
            block->magic_last != UF2_MAGIC_LAST ||
            block->flags != (block->family != 0 ? UF2_HAS_FAMILY : 0) || block->size != UF2_PAYLOAD ||
            block->number != segments.count || block->total != blocks->total ||
            block->family != blocks->family)
            report_fatal("%s is damaged: block %zu is not a valid UF2 block, or is out of place", path,
                         segments.count);
        if (block->total != count)
            report_fatal("%s is damaged or cut short: it has %u blocks, and should have %u", path, count,
                         block->total);
        *family = block->family;
        segments_add(&segments, (Segment){block->address, {block->data, block->size}});
    }
    return segments;
}
