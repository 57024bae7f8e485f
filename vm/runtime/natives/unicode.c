#include "vm/runtime/natives/unicode.h"

#include "natives.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/core/state.h"
#include "vm/runtime/natives/units.h"
#include "vm/runtime/thread/pending.h"

/*
 * A range is one word: the first code point in 21 bits, then a bit that is set if only every second code
 * point belongs, then the distance to the last in 10 bits. A table of values, if any, runs parallel to the
 * ranges.
 */
enum { RANGE_START_SHIFT = 11, RANGE_ALTERNATES = 1 << 10, RANGE_SPAN_MASK = RANGE_ALTERNATES - 1 };

/*
 * A run of one category is 16 bits: its length in 11, and the category in 5. A length of 0 stands for 2048,
 * and two spare categories alternate between upper and lower case. Every 32nd run has its start in an index.
 */
enum { CATEGORY_BITS = 5, LONGEST_RUN = 2048, RUNS_PER_BLOCK = 32 };

enum { UPPERCASE_LETTER = 1, LOWERCASE_LETTER = 2, UPPER_IF_EVEN = 17, UPPER_IF_ODD = 31 };

#include "vm/model/unicode/entries.h"
#include "vm/model/unicode/tables.h"

#define COUNT(table) ((int32_t)(sizeof(table) / sizeof *(table)))

/* The largest tables are reached through this. It gives NULL if it has thrown. */
#ifdef UNICODE_TABLES_TRAVEL
static __attribute__((noinline)) const void *find_table(const void **found, const char *table) {
    if (*found != NULL)
        return *found;
    Text name = {(const uint8_t *)table, strlen(table)}, contents;
    if (archive_find(&vm_archive, ARCHIVE_LIBRARY_TABLE, name, &contents) == ARCHIVE_OK)
        *found = contents.bytes;
    else if (vm.pending == PENDING_NONE)
        pending_throw(KNOWN_NO_CLASS_DEFINITION, "%t", name);
    return *found;
}

#define LARGE(table) \
    ({ \
        static const void *found; \
        find_table(&found, UNICODE_TABLE_NAME(table)); \
    })
#else
#define LARGE(table) (table)
#endif

/* At this level, the tables of case travel too. */
#if defined(UNICODE_TABLES_TRAVEL) && UNICODE_TABLES_TRAVEL == 2
#define OF_CASE(table) LARGE(table)
#else
#define OF_CASE(table) (table)
#endif

/* The last entry whose code point is not above this one, or -1. */
static int32_t find_floor(const uint32_t *table, int32_t count, int32_t code_point) {
    int32_t low = 0;
    while (low < count) {
        int32_t middle = (low + count) / 2;
        if ((int32_t)(table[middle] >> RANGE_START_SHIFT) <= code_point)
            low = middle + 1;
        else
            count = middle;
    }
    return low - 1;
}

static int32_t offset_in(uint32_t range, int32_t code_point) {
    return code_point - (int32_t)(range >> RANGE_START_SHIFT);
}

/* The range that holds the code point, or -1. */
static int32_t find_range(const uint32_t *ranges, int32_t count, int32_t code_point) {
    int32_t index = ranges != NULL ? find_floor(ranges, count, code_point) : -1;
    if (index < 0)
        return -1;
    int32_t offset = offset_in(ranges[index], code_point);
    bool skipped = ranges[index] & RANGE_ALTERNATES && offset % 2 != 0;
    return offset <= (int32_t)(ranges[index] & RANGE_SPAN_MASK) && !skipped ? index : -1;
}

/* No letter changes its plane with its case, so the distances wrap within 16 bits. */
static int32_t map_case(const uint32_t *ranges, const uint16_t *distances, int32_t count,
                        int32_t code_point) {
    int32_t index = distances != NULL ? find_range(ranges, count, code_point) : -1;
    return index < 0 ? code_point : (code_point & ~UINT16_MAX) | (uint16_t)(code_point + distances[index]);
}

int32_t unicode_to_lower(int32_t code_point) {
    if (code_point <= INT8_MAX)
        return code_point >= 'A' && code_point <= 'Z' ? code_point + 'a' - 'A' : code_point;
    return map_case(OF_CASE(lower_ranges), OF_CASE(lower_values), COUNT(lower_ranges), code_point);
}

int32_t unicode_to_upper(int32_t code_point) {
    if (code_point <= INT8_MAX)
        return code_point >= 'a' && code_point <= 'z' ? code_point + 'A' - 'a' : code_point;
    return map_case(OF_CASE(upper_ranges), OF_CASE(upper_values), COUNT(upper_ranges), code_point);
}

int32_t native_java_lang_Unicode_toLower(int32_t code_point) {
    return unicode_to_lower(code_point);
}

int32_t native_java_lang_Unicode_toUpper(int32_t code_point) {
    return unicode_to_upper(code_point);
}

int32_t native_java_lang_Unicode_toTitle(int32_t code_point) {
    int32_t upper = unicode_to_upper(code_point);
    int32_t index = find_range(title_ranges, COUNT(title_ranges), code_point);
    return index < 0 ? upper : (uint16_t)(upper + title_values[index]);
}

String *native_java_lang_Unicode_upperExpansion(int32_t code_point) {
    int32_t index = find_range(OF_CASE(expansion_ranges), COUNT(expansion_ranges), code_point);
    const uint16_t *values = index >= 0 ? OF_CASE(expansion_values) : NULL;
    if (values == NULL)
        return NULL;
    const uint16_t *entry = &values[(size_t)index * 3];
    uint16_t units[3] = {(uint16_t)(code_point + entry[0]), entry[1], entry[2]};
    return units_to_string(&(Units){units, entry[2] != 0 ? 3 : 2, true});
}

int32_t native_java_lang_Unicode_category(int32_t code_point) {
    const uint16_t *runs = LARGE(category_runs);
    const uint32_t *starts = LARGE(category_index);
    if (runs == NULL || starts == NULL || code_point < 0 || code_point > UNICODE_LAST)
        return 0;
    int32_t block = find_floor(starts, COUNT(category_index), code_point);
    int32_t offset = offset_in(starts[block], code_point);
    const uint16_t *run = &runs[(size_t)block * RUNS_PER_BLOCK];
    for (;; run++) {
        offset -= *run >> CATEGORY_BITS != 0 ? *run >> CATEGORY_BITS : LONGEST_RUN;
        if (offset < 0)
            break;
    }
    int32_t category = *run & ((1 << CATEGORY_BITS) - 1);
    if (category == UPPER_IF_EVEN || category == UPPER_IF_ODD)
        return (code_point % 2 == 0) == (category == UPPER_IF_EVEN) ? UPPERCASE_LETTER : LOWERCASE_LETTER;
    return category;
}

bool native_java_lang_Unicode_has(int32_t code_point, int32_t property) {
    int32_t start = property_starts[property];
    const uint32_t *ranges = LARGE(property_ranges);
    return ranges != NULL &&
           find_range(ranges + start, property_starts[property + 1] - start, code_point) >= 0;
}

int32_t native_java_lang_Unicode_digit(int32_t code_point) {
    if (code_point >= '0' && code_point <= '9')
        return code_point - '0';
    if (code_point <= INT8_MAX) {
        uint32_t letter = (uint32_t)(code_point | ('a' - 'A')) - 'a';
        return letter < 26 ? (int32_t)letter + 10 : -1;
    }
    int32_t index = find_range(digit_ranges, COUNT(digit_ranges), code_point);
    return index < 0 ? -1 : digit_values[index] + offset_in(digit_ranges[index], code_point);
}

/* In this table the alternating bit means that the value rises with the code point. */
int32_t native_java_lang_Unicode_numericValue(int32_t code_point) {
    const uint32_t *ranges = LARGE(numeric_ranges);
    const int32_t *values = LARGE(numeric_values);
    if (ranges == NULL || values == NULL)
        return -1;
    int32_t index = find_floor(ranges, COUNT(numeric_ranges), code_point);
    int32_t offset = index < 0 ? INT32_MAX : offset_in(ranges[index], code_point);
    if (index < 0 || offset > (int32_t)(ranges[index] & RANGE_SPAN_MASK))
        return native_java_lang_Unicode_digit(code_point);
    return values[index] + (ranges[index] & RANGE_ALTERNATES ? offset : 0);
}
