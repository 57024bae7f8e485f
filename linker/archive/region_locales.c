#include "linker/archive/region_locales.h"

#include "linker/archive/region_names.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include <ctype.h>
#include <fnmatch.h>

#define LOCALE_FIELD "java/util/Locale."

enum { LONGEST_TAG = 100, LONGEST_SUBTAG = 8 };

/* Each locale of the installation, split. */
typedef struct {
    Strings *subtags;
    Map languages;
    Map later_subtags;
} Catalogue;

/* In lower case, and with the present codes for Hebrew, Indonesian and Yiddish. */
static Strings split_tag(const char *tag) {
    static const char *const renamed[][2] = {{"iw", "he"}, {"in", "id"}, {"ji", "yi"}};
    char *rest = string_format("%.*s", (int)strcspn(tag, ".@"), tag);
    for (char *at = rest; *at != '\0'; at++)
        *at = (char)tolower((unsigned char)*at);
    Strings subtags = {0};
    for (char *subtag; (subtag = strsep(&rest, "-_#")) != NULL;) {
        /* The keyword rg names a country as "chzzzz". */
        if (string_ends_with(subtag, "zzzz"))
            subtag[strlen(subtag) - strlen("zzzz")] = '\0';
        if (*subtag != '\0' || subtags.count == 0)
            strings_add(&subtags, subtag);
    }
    for (size_t i = 0; i < sizeof renamed / sizeof *renamed; i++)
        if (strcmp(subtags.items[0], renamed[i][0]) == 0 && strcmp(tag, "IN") != 0)
            subtags.items[0] = renamed[i][1];
    return subtags;
}

static bool is_in(const Map *set, const char *string) {
    return map_find(set, text_of_string(string)) != NULL;
}

static void put_in(Map *set, const char *string) {
    *map_place(set, text_of_string(string)) = (void *)string;
}

static const Catalogue *catalogue(void) {
    static Catalogue all;
    if (all.subtags != NULL)
        return &all;
    const Strings *tags = &region_names()->locales;
    all.subtags = memory_allocate(tags->count * sizeof(Strings));
    for (size_t i = 0; i < tags->count; i++) {
        all.subtags[i] = split_tag(tags->items[i]);
        for (size_t j = 0; j < all.subtags[i].count; j++)
            put_in(j == 0 ? &all.languages : &all.later_subtags, all.subtags[i].items[j]);
    }
    return &all;
}

bool region_locales_is_built_in(const char *tag) {
    return strcmp(tag, "und") == 0 || strcmp(tag, "en") == 0 || strcmp(tag, "en-US") == 0;
}

bool region_locales_may_name(const char *string) {
    size_t length = strcspn(string, ".@"), first = strcspn(string, "-_.@");
    if (first == 0 || first > LONGEST_SUBTAG || length > LONGEST_TAG ||
        (first == length && string[length] != '\0'))
        return false;
    for (size_t i = 0; i < length; i++)
        if (!isalnum((unsigned char)string[i]) && strchr("-_#", string[i]) == NULL)
            return false;
    return true;
}

static void hold(RegionFacts *facts, const char *tag) {
    if (!region_locales_is_built_in(tag)) {
        region_facts_add(facts, "foreign");
        region_facts_add(facts, string_format("language:%.*s", (int)strcspn(tag, "-"), tag));
    }
    char *parent = string_format("%s", tag);
    for (char *end = strchr(parent, '\0'); end != NULL; end = strrchr(parent, '-')) {
        *end = '\0';
        if (strings_contain(&region_names()->locales, parent))
            region_facts_add(facts, string_format("locale:%s", parent));
    }
}

/* Holds each locale of the language whose other subtags are all in the set. */
static void hold_spelled(RegionFacts *facts, const char *language, const Map *set) {
    const Strings *tags = &region_names()->locales;
    for (size_t i = 0; i < tags->count; i++) {
        const Strings *subtags = &catalogue()->subtags[i];
        bool is_spelled = strcmp(subtags->items[0], language) == 0;
        for (size_t j = 1; is_spelled && j < subtags->count; j++)
            is_spelled = is_in(set, subtags->items[j]);
        if (is_spelled)
            hold(facts, tags->items[i]);
    }
}

static void hold_tag(RegionFacts *facts, const Strings *subtags) {
    Map set = {0};
    for (size_t i = 1; i < subtags->count; i++) {
        put_in(&set, subtags->items[i]);
        region_facts_add(facts, string_format("word:%s", subtags->items[i]));
    }
    hold_spelled(facts, subtags->items[0], &set);
}

/* Tells "de-CH" and "de-u-nu-arab" from "is_open" and "to-string". */
static bool is_tag(const Strings *subtags) {
    return is_in(&catalogue()->languages, subtags->items[0]) &&
           (strlen(subtags->items[1]) <= 2 || is_in(&catalogue()->later_subtags, subtags->items[1]));
}

static bool is_language(const char *word) {
    Strings subtags = split_tag(word);
    return subtags.count == 1 && is_in(&catalogue()->languages, subtags.items[0]);
}

/* Adds the words that are languages. One in capitals is more likely a country, unless there is no other. */
static void add_languages(Strings *languages, const Strings *words, bool in_any_case) {
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        if ((in_any_case || islower((unsigned char)*word)) && is_language(word) &&
            !strings_contain(languages, split_tag(word).items[0]))
            strings_add(languages, split_tag(word).items[0]);
    }
}

static void hold_words(RegionFacts *facts, const Strings *words, const Strings *makers_words) {
    Map loose = {0};
    for (size_t i = 0; i < words->count; i++) {
        Strings subtags = split_tag(words->items[i]);
        if (subtags.count > 1 && is_tag(&subtags)) {
            hold_tag(facts, &subtags);
        } else if (subtags.count == 1 || strcmp(subtags.items[0], "u") == 0 ||
                   strcmp(subtags.items[0], "nu") == 0) {
            for (size_t j = 0; j < subtags.count; j++) {
                put_in(&loose, subtags.items[j]);
                region_facts_add(facts, string_format("word:%s", subtags.items[j]));
            }
        }
    }
    Strings languages = {0};
    add_languages(&languages, makers_words, false);
    add_languages(&languages, makers_words, languages.count == 0);
    add_languages(&languages, words, false);
    /* The language may also be another locale's, as in new Locale(Locale.GERMAN.getLanguage(), "CH"). */
    bool borrows = region_facts_have(facts, LOCALE_FIELD "getLanguage") ||
                   region_facts_have(facts, "java/util/Locale$Builder.setLocale");
    for (size_t i = 0; borrows && i < facts->all.count; i++)
        if (string_starts_with(facts->all.items[i], "locale:") && strchr(facts->all.items[i], '-') == NULL)
            strings_add(&languages, facts->all.items[i] + strlen("locale:"));
    for (size_t i = 0; i < languages.count; i++)
        hold_spelled(facts, languages.items[i], &loose);
}

void region_locales_add_constants(RegionFacts *facts, const Strings *words, const Strings *makers_words) {
    hold(facts, "en");
    for (size_t i = 0; i < facts->all.count; i++) {
        const char *fact = facts->all.items[i];
        const char *tag = string_starts_with(fact, LOCALE_FIELD)
                              ? map_find(&region_names()->fields, text_of_string(fact + strlen(LOCALE_FIELD)))
                              : NULL;
        if (tag != NULL)
            hold(facts, tag);
    }
    if (region_facts_have(facts, "makes-locales")) {
        /* A language that the JDK does not know has the root's data. */
        hold(facts, "und");
        region_facts_add(facts, "language:en");
        hold_words(facts, words, makers_words);
    }
}

static bool hold_matching(RegionFacts *facts, const char *pattern) {
    const Strings *tags = &region_names()->locales;
    bool is_found = false;
    for (size_t i = 0; i < tags->count; i++) {
        if (fnmatch(pattern, tags->items[i], FNM_CASEFOLD) == 0) {
            hold(facts, tags->items[i]);
            is_found = true;
        }
    }
    return is_found;
}

/* The JDK has no de-US, but both parts exist, and it formats as de does. Extensions are taken as they come.
 */
static bool has_known_parts(const Strings *subtags) {
    for (size_t i = 1; i < subtags->count && strlen(subtags->items[i]) > 1; i++)
        if (!is_in(&catalogue()->later_subtags, subtags->items[i]))
            return false;
    return is_in(&catalogue()->languages, subtags->items[0]);
}

void region_locales_add_listed(RegionFacts *facts, const char *name) {
    region_facts_add(facts, "--locales");
    region_facts_add(facts, "makes-locales");
    region_facts_add(facts, "language:en");
    hold(facts, "und");
    if (hold_matching(facts, strcmp(name, "all") == 0 ? "*" : string_replacing(name, '_', '-')))
        return;
    Strings subtags = split_tag(name);
    if (!region_locales_may_name(name) || !has_known_parts(&subtags))
        report_fatal("--locales: there is no locale %s; name one as in de-CH, or see the list in %s", name,
                     file_installed("regions/names.txt"));
    hold_tag(facts, &subtags);
}
