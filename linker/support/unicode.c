#include "linker/support/unicode.h"

#include "linker/support/buffer.h"
#include "linker/support/report.h"
#include <iconv.h>
#include <stdlib.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

static void append_unit(Buffer *out, unsigned unit) {
    if (unit < 0x80)
        buffer_printf(out, "%c", unit);
    else if (unit < 0x800)
        buffer_printf(out, "%c%c", 0xC0 | unit >> 6, 0x80 | (unit & 0x3F));
    else
        buffer_printf(out, "%c%c%c", 0xE0 | unit >> 12, 0x80 | (unit >> 6 & 0x3F), 0x80 | (unit & 0x3F));
}

static bool is_ascii(const char *string) {
    while (*string != '\0' && (*string & 0x80) == 0)
        string++;
    return *string == '\0';
}

static iconv_t open_converter(const char *to, const char *from) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        report_fatal("the C library cannot convert %s to %s", from, to);
    return converter;
}

Text unicode_modified_utf8(const char *string) {
    if (is_ascii(string))
        return text_of_string(string_of_text(text_of_string(string)));

    iconv_t decoder = open_converter("UTF-16BE", "UTF-8");
    Buffer out = {0};
    char *in = (char *)string;
    for (size_t left = strlen(string); left != 0;) {
        uint8_t units[4];
        char *end = (char *)units;
        size_t room = sizeof units;
        iconv(decoder, &in, &left, &end, &room);
        for (size_t i = 0; i < sizeof units - room; i += 2)
            append_unit(&out, (unsigned)units[i] << 8 | units[i + 1]);
        if (room == sizeof units) {
            append_unit(&out, REPLACEMENT_CHARACTER);
            in++, left--;
        }
    }
    iconv_close(decoder);
    return buffer_text(&out);
}

char *unicode_utf8(Text text) {
    Buffer units = {0};
    for (const uint8_t *at = text.bytes; at < text.bytes + text.length;) {
        uint16_t unit = text_next_unit(&at);
        buffer_append(&units, (uint8_t[]){(uint8_t)(unit >> 8), (uint8_t)unit}, sizeof unit);
    }
    char *string = memory_allocate((size_t)text.length + 1), *out = string;
    iconv_t encoder = open_converter("UTF-8", "UTF-16BE");
    iconv(encoder, &(char *){(char *)units.bytes}, &units.length, &out, &(size_t){text.length});
    iconv_close(encoder);
    free(units.bytes);
    return string;
}
