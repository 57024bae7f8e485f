#include "linker/link/unicode_tables.h"

#include "linker/link/reflection.h"
#include "vm/model/unicode/entries.h"
#include "vm/model/unicode/tables.h"

#include <glib.h>

static void add(List *needed, const char *name, const void *contents, uint32_t size) {
    list_add(needed,
             g_memdup2(&(UnicodeTable){text_of_string(name), {contents, size}}, sizeof(UnicodeTable)));
}

#define ADD(table) add(&needed, UNICODE_TABLE_NAME(table), table, sizeof(table))

static bool runs(Link *link, const char *natives) {
    return reflection_running(link, "java/lang/Unicode", natives) != NULL;
}

List unicode_tables_needed(Link *link) {
    List needed = {0};
    if (runs(link, "#category")) {
        ADD(category_runs), ADD(category_index);
    }
    if (runs(link, "#has")) {
        ADD(property_ranges);
    }
    if (runs(link, "#numericValue")) {
        ADD(numeric_ranges), ADD(numeric_values);
    }
    /* Every firmware's String can fold case, so a class that arrives later may too. */
    bool folds =
        link->defines_classes || reflection_running(link, "java/lang/String", "#compareFolded") != NULL;
    if (folds || runs(link, "#toLower")) {
        ADD(lower_ranges), ADD(lower_values);
    }
    if (folds || runs(link, "#toUpper") || runs(link, "#toTitle")) {
        ADD(upper_ranges), ADD(upper_values);
    }
    if (runs(link, "#upperExpansion")) {
        ADD(expansion_ranges), ADD(expansion_values);
    }
    return needed;
}
