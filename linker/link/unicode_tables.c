#include "linker/link/unicode_tables.h"

#include "linker/link/reflection.h"
#include "vm/model/unicode/entries.h"
#include "vm/model/unicode/tables.h"

#define TABLE(table) ((UnicodeTable){UNICODE_TABLE_NAME(table), {(const uint8_t *)(table), sizeof(table)}})

List unicode_tables_needed(Link *link) {
    const char *const readers[] = {"#category", "#has", "#numericValue", "#numericValue"};
    const UnicodeTable tables[] = {TABLE(category_runs), TABLE(property_ranges), TABLE(numeric_ranges),
                                   TABLE(numeric_values)};
    List needed = {0};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        if (reflection_running(link, "java/lang/Unicode", readers[i]) != NULL) {
            list_add(&needed, memcpy(memory_allocate(sizeof *tables), &tables[i], sizeof *tables));
        }
    }
    return needed;
}
