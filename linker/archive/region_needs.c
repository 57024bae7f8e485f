#include "linker/archive/region_needs.h"

#include <ctype.h>

/* In the recipe of a concatenation, \1 stands for a value, which may be a width. */
static bool has_time_conversion(const char *format) {
    for (const char *at = format; (at = strchr(at, '%')) != NULL;) {
        at += 1 + strspn(at + 1, "0123456789$-<\1");
        if (*at == 't' || *at == 'T')
            return true;
    }
    return false;
}

/* As in "{0,number}". */
static bool has_typed_element(const char *message) {
    for (const char *at = message; (at = strchr(at, '{')) != NULL; at++) {
        size_t digits = strspn(at + 1, "0123456789");
        if (digits > 0 && at[1 + digits] == ',')
            return true;
    }
    return false;
}

/* Whether the letters outside quotes are all SimpleDateFormat's, and one of them reads a zone's name. */
static bool is_zone_pattern(const char *pattern) {
    bool is_quoted = false, has_zone = false;
    for (const char *at = pattern; *at != '\0'; at++) {
        is_quoted ^= *at == '\'';
        if (!is_quoted && isalpha((unsigned char)*at) && strchr("GyMdkHmsSEDFwWahKzZYuXL", *at) == NULL)
            return false;
        has_zone |= !is_quoted && (*at == 'z' || *at == 'Z');
    }
    return has_zone;
}

void region_needs_read_string(RegionFacts *facts, const char *constant) {
    if (has_time_conversion(constant))
        region_facts_add(facts, "%t");
    if (has_typed_element(constant))
        region_facts_add(facts, "{0,");
    if (strstr(constant, "\u00a4") != NULL ||
        (has_typed_element(constant) && strcasestr(constant, "currency") != NULL))
        region_facts_add(facts, "money-pattern");
    if (is_zone_pattern(constant))
        region_facts_add(facts, "zone-pattern");
    if (strcmp(constant, "java.util.logging.SimpleFormatter.format") == 0)
        region_facts_add(facts, "log-property");
}

static void infer_logging(RegionFacts *facts) {
    /* Typed messages may also lie in a bundle, and only java.text can print the program's own numbers. */
    static const char *const needs[] = {"{0,", "java/text/MessageFormat.*", "java/util/*ResourceBundle.*",
                                        "java/lang/Number.<init>"};
    if (region_facts_have(facts, "log-property"))
        region_facts_add(facts, "log-format");
    for (size_t i = 0; i < sizeof needs / sizeof *needs; i++)
        if (region_facts_match(facts, needs[i]))
            region_facts_add(facts, "log-types");
}

void region_needs_infer(RegionFacts *facts) {
    bool writes_money =
        region_facts_match(facts, "java/text/*Currency*") ||
        (region_facts_have(facts, "money-pattern") && region_facts_match(facts, "java/text/*"));
    if (writes_money && region_facts_have(facts, "makes-locales"))
        region_facts_add(facts, "makes-money");
    if (region_facts_match(facts, "java/text/*Format.parse*") &&
        (region_facts_have(facts, "zone-pattern") || region_facts_have(facts, "{0,") ||
         region_facts_match(facts, "java/text/*DateFormat.get*TimeInstance")))
        region_facts_add(facts, "reads-zone-names");
    if (region_facts_match(facts, "java/util/logging/*"))
        infer_logging(facts);
}
