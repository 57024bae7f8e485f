/* Interned strings: the literals in flash, and a weak table for all others. */
#include "vm/model/module.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/strings/strings.h"

enum { SMALLEST_TABLE = 8 };

Array *string_intern_table;

/* Entries that are not NULL, including the removed. */
static int32_t entries_used;

static const String *find_in_module(const Module *module, const String *string, int32_t hash) {
    uint32_t low = 0;
    uint32_t high = module->string_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (module->strings[middle]->hash < hash)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < module->string_count && module->strings[low]->hash == hash; low++)
        if (string_equal(module->strings[low], string))
            return module->strings[low];
    return NULL;
}

static bool is_used(const String *entry) {
    return entry != NULL && entry != STRING_REMOVED;
}

/* The entry that holds an equal string, or else the first unused one where it belongs. */
static String **find_entry(const Array *table, const String *string, int32_t hash) {
    String **entries = array_data(table);
    String **unused = NULL;
    for (uint32_t i = (uint32_t)hash * 0x9E3779B1U >> 8;; i++) {
        String **entry = &entries[i & (uint32_t)(table->length - 1)];
        if (unused == NULL && !is_used(*entry))
            unused = entry;
        if (*entry == NULL)
            return unused;
        if (is_used(*entry) && string_equal(*entry, string))
            return entry;
    }
}

static bool rebuild_table(void) {
    int32_t old_length = string_intern_table != NULL ? string_intern_table->length : 0;
    String **old = old_length > 0 ? array_data(string_intern_table) : NULL;
    int32_t live = 0;
    for (int32_t i = 0; i < old_length; i++)
        live += is_used(old[i]);
    int32_t length = SMALLEST_TABLE;
    while (length < 2 * live)
        length *= 2;
    Array *table = heap_new_array(known_classes[KNOWN_INT_ARRAY], length);
    if (table == NULL)
        return false;
    for (int32_t i = 0; i < old_length; i++)
        if (is_used(old[i]))
            *find_entry(table, old[i], string_hash(old[i])) = old[i];
    string_intern_table = table;
    entries_used = live;
    return true;
}

String *string_intern(String *string) {
    int32_t hash = string_hash(string);
    for (const Module *module = module_newest; module != NULL; module = module->base) {
        const String *known = find_in_module(module, string, hash);
        if (known != NULL)
            return (String *)known;
    }
    String **entry = string_intern_table != NULL ? find_entry(string_intern_table, string, hash) : NULL;
    /* A literal that comes back with its reloaded class takes its old place, so the table does not grow. */
    if (entry != NULL && *entry != NULL)
        return is_used(*entry) ? *entry : (*entry = string);
    if ((string_intern_table == NULL || 4 * entries_used >= 3 * string_intern_table->length) &&
        !rebuild_table())
        return NULL;
    entries_used++;
    return *find_entry(string_intern_table, string, hash) = string;
}
