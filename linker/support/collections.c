#include "linker/support/collections.h"

#include <glib.h>
#include <stdlib.h>

void list_add(List *list, const void *item) {
    if (list->count == list->capacity) {
        list->capacity = list->capacity * 2 + 4;
        list->items = memory_resize(list->items, list->capacity * sizeof(void *));
    }
    list->items[list->count++] = (void *)item;
}

bool list_contains(const List *list, const void *item) {
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i] == item) {
            return true;
        }
    }
    return false;
}

void list_sort(List *list, int (*compare)(const void *, const void *)) {
    if (list->count > 1) {
        qsort(list->items, list->count, sizeof(void *), compare);
    }
}

/* The table is a set of these. The key comes first, so that a Text alone serves to look one up. */
typedef struct {
    Text key;
    void *value;
} MapEntry;

/* FNV-1a, which spreads pointers as well as names. */
static guint hash_of(const void *key) {
    const Text *text = key;
    uint32_t hash = 2166136261U;
    for (uint32_t i = 0; i < text->length; i++) {
        hash = (hash ^ text->bytes[i]) * 16777619U;
    }
    return hash;
}

static gboolean keys_equal(const void *left, const void *right) {
    return text_equal(*(const Text *)left, *(const Text *)right);
}

void **map_place(Map *map, Text key) {
    if (map->entries == NULL) {
        map->entries = g_hash_table_new(hash_of, keys_equal);
    }
    MapEntry *entry = g_hash_table_lookup(map->entries, &key);
    if (entry == NULL) {
        entry = memory_allocate(sizeof *entry);
        entry->key = (Text){(const uint8_t *)string_of_text(key), key.length};
        g_hash_table_add(map->entries, entry);
        map->count++;
    }
    return &entry->value;
}

void *map_record(Map *map, Text key, size_t size, List *all) {
    void **place = map_place(map, key);
    if (*place == NULL) {
        *place = memory_allocate(size);
        if (all != NULL) {
            list_add(all, *place);
        }
    }
    return *place;
}

void *map_find(const Map *map, Text key) {
    const MapEntry *entry = map->entries == NULL ? NULL : g_hash_table_lookup(map->entries, &key);
    return entry == NULL ? NULL : entry->value;
}
