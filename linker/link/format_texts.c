/*
 * Reads %[index$][flags][width][.precision]conversion, as the API's specification gives it. An image leaves
 * out the checks of a format that passes here, so whatever is in any doubt counts as a fault.
 */
#include "linker/link/format_texts.h"

#include <ctype.h>

/* In the order in which an exception's message spells them. */
#define FLAGS "-#+ 0,(<"
#define TIME_LETTERS "HkIlMSLNCYyjmdesQzZpBbhAaRTrDFc"
#define PART(name) FORMAT_PART(name)

/* So many cannot overflow an int. */
enum { MOST_DIGITS = 9 };

static const uint32_t flag_parts[] = {PART(leftFlag),        PART(alternateFlag), PART(signFlags),
                                      PART(signFlags),       PART(zeroFlag),      PART(groupFlag),
                                      PART(parenthesesFlag), PART(indexes)};

typedef struct {
    const char *letters;
    const char *flags; /* Those that suit every argument. */
    bool takes_width;
    bool takes_precision;
    uint32_t parts;
} Conversion;

static const Conversion conversions[] = {
    {"n", "", false, false, PART(symbols)},
    {"%", "-", true, false, PART(symbols)},
    {"bB", "-<", true, true, PART(booleans)},
    {"hH", "-<", true, true, PART(hashes)},
    {"sS", "-<", true, true, PART(strings)},
    {"cC", "-<", true, false, PART(characters)},
    {"tT", "-<", true, false, PART(times)},
    {"d", "-+ 0,(<", true, false, PART(decimals)},
    {"oxX", "-#0<", true, false, PART(octalAndHex)},
    {"f", "-#+ 0,(<", true, true, PART(reals)},
    {"eE", "-#+ 0(<", true, true, PART(reals) | PART(scientificReals)},
    {"gG", "-+ 0,(<", true, true, PART(reals) | PART(scientificReals) | PART(generalReals)},
    {"aA", "-#+ 0<", true, true, PART(reals) | PART(hexReals) | PART(numberLayouts)},
};

typedef struct {
    Text text;
    uint32_t at;
    uint32_t parts;
} Reader;

static uint8_t peek(const Reader *reader) {
    return reader->at < reader->text.length ? reader->text.bytes[reader->at] : '\0';
}

static bool is_among(uint8_t character, const char *characters) {
    return character != '\0' && strchr(characters, character) != NULL;
}

static bool skip(Reader *reader, char expected) {
    bool found = peek(reader) == expected;
    reader->at += found;
    return found;
}

static void need_if(Reader *reader, bool condition, uint32_t parts) {
    reader->parts |= condition ? parts : 0;
}

/* Returns the digits. */
static Text read_number(Reader *reader) {
    uint32_t start = reader->at;
    while (isdigit(peek(reader))) {
        reader->at++;
    }
    return text_slice(reader->text, start, reader->at);
}

static void judge_number(Reader *reader, Text digits, uint32_t part) {
    need_if(reader, digits.length > 0, part);
    need_if(reader, digits.length > 1 && digits.bytes[0] == '0', PART(respellings));
    need_if(reader, digits.length > MOST_DIGITS, FORMAT_ALL_PARTS);
}

static bool read_index(Reader *reader) {
    uint32_t start = reader->at;
    Text digits = read_number(reader);
    if (digits.length == 0 || !skip(reader, '$')) {
        reader->at = start;
        return false;
    }
    judge_number(reader, digits, PART(indexes));
    need_if(reader, digits.bytes[0] == '0', FORMAT_ALL_PARTS);
    return true;
}

/* Fills `given` with the flags, as a string. */
static void read_flags(Reader *reader, char given[sizeof FLAGS]) {
    const char *flags = FLAGS;
    const char *last = flags;
    for (size_t count = 0; is_among(peek(reader), flags) && !is_among(peek(reader), given); reader->at++) {
        const char *flag = strchr(flags, peek(reader));
        given[count++] = *flag;
        reader->parts |= PART(flags) | flag_parts[flag - flags];
        need_if(reader, flag < last, PART(respellings));
        last = flag;
    }
    need_if(reader, is_among(peek(reader), flags), FORMAT_ALL_PARTS);
}

static const Conversion *conversion_of(uint8_t letter) {
    for (size_t i = 0; i < sizeof conversions / sizeof *conversions; i++) {
        if (is_among(letter, conversions[i].letters)) {
            return &conversions[i];
        }
    }
    return NULL;
}

static bool flags_agree(const char *flags, bool has_width) {
    bool is_left = is_among('-', flags);
    bool has_zeros = is_among('0', flags);
    return (has_width || !(is_left || has_zeros)) && !(is_left && has_zeros) &&
           !(is_among('+', flags) && is_among(' ', flags));
}

/* Starts after the percent sign. False for a fault. */
static bool read_specifier(Reader *reader) {
    bool has_index = read_index(reader);
    char flags[sizeof FLAGS] = "";
    read_flags(reader, flags);
    need_if(reader, has_index && flags[0] != '\0', PART(respellings));
    Text width = read_number(reader);
    judge_number(reader, width, PART(widths));
    bool has_point = skip(reader, '.');
    Text precision = read_number(reader);
    judge_number(reader, precision, PART(precisions));

    uint8_t letter = peek(reader);
    const Conversion *conversion = conversion_of(letter);
    if (conversion == NULL) {
        return false;
    }
    reader->at++;
    if (tolower(letter) == 't') {
        if (!is_among(peek(reader), TIME_LETTERS)) {
            return false;
        }
        reader->at++;
    }
    reader->parts |= conversion->parts;
    need_if(reader, isupper(letter), PART(upperCase));
    need_if(reader, is_among(letter, "SCT"), PART(upperCaseTexts));
    need_if(reader, strpbrk(flags, "#+ 0,(") != NULL, PART(numberLayouts));
    return flags[strspn(flags, conversion->flags)] == '\0' && flags_agree(flags, width.length > 0) &&
           (width.length == 0 || conversion->takes_width) &&
           (!has_point || (conversion->takes_precision && precision.length > 0));
}

uint32_t format_texts_parts(Text format) {
    Reader reader = {.text = format};
    while (reader.at < format.length) {
        if (format.bytes[reader.at++] == '%' && !read_specifier(&reader)) {
            return FORMAT_ALL_PARTS;
        }
    }
    return reader.parts;
}
