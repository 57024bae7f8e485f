#include "linker/support/unicode.h"

#include "linker/support/buffer.h"
#include <glib.h>
#include <stdlib.h>

/* How many bytes one U+FFFD stands for: as many as could begin a character or a surrogate, and at least one.
 */
static size_t malformed_length(const uint8_t *bytes) {
    uint8_t lead = bytes[0], next = bytes[1];
    bool is_out_of_range = (lead == 0xE0 && next < 0xA0) || (lead == 0xF0 && next < 0x90) ||
                           (lead == 0xF4 && next >= 0x90) || lead > 0xF4;
    size_t whole = lead < 0xE0 || is_out_of_range ? 1 : lead < 0xF0 ? 3 : 4, length = 1;
    while (length < whole && (bytes[length] & 0xC0) == 0x80)
        length++;
    return length;
}

Text unicode_modified_utf8(const char *string) {
    GString *valid = g_string_new("");
    for (const char *end; !g_utf8_validate(string, -1, &end);
         string = end + malformed_length((const uint8_t *)end))
        g_string_append(g_string_append_len(valid, string, end - string), "\uFFFD");
    gunichar2 *units = g_utf8_to_utf16(g_string_append(valid, string)->str, -1, NULL, NULL, NULL);
    Buffer out = {0};
    buffer_append(&out, "", 0);
    for (const gunichar2 *unit = units; *unit != 0; unit++) {
        uint8_t bytes[3];
        buffer_append(&out, bytes, text_encode_unit(*unit, bytes));
    }
    g_free(units);
    g_string_free(valid, TRUE);
    return buffer_text(&out);
}

char *unicode_utf8(Text text) {
    gunichar2 *units = memory_allocate(text.length * sizeof *units);
    glong count = 0;
    for (const uint8_t *at = text.bytes; at < text.bytes + text.length;)
        units[count++] = text_next_unit(&at);
    /* A failure leaves in `count` how many units came before the fault. */
    char *string = g_utf16_to_utf8(units, count, &count, NULL, NULL);
    if (string == NULL)
        string = g_utf16_to_utf8(units, count, &count, NULL, NULL);
    free(units);
    return string;
}
