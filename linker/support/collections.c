#include "linker/support/collections.h"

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

typedef struct MapEntry {
    struct MapEntry *next;
    void *value;
    uint32_t hash;
    uint32_t length;
    uint8_t key[];
} MapEntry;

/* FNV-1a, which spreads pointers as well as names. */
static uint32_t hash_of(Text key) {
    uint32_t hash = 2166136261U;
    for (uint32_t i = 0; i < key.length; i++) {
        hash = (hash ^ key.bytes[i]) * 16777619U;
    }
    return hash;
}

static MapEntry *find_entry(const Map *map, Text key, uint32_t hash) {
    MapEntry *entry = map->count == 0 ? NULL : map->buckets[hash % map->bucket_count];
    while (entry != NULL && !(entry->hash == hash && text_equal((Text){entry->key, entry->length}, key))) {
        entry = entry->next;
    }
    return entry;
}

static void insert(Map *map, MapEntry *entry) {
    MapEntry **bucket = &map->buckets[entry->hash % map->bucket_count];
    entry->next = *bucket;
    *bucket = entry;
}

static void grow(Map *map) {
    Map old = *map;
    map->bucket_count = old.bucket_count * 2 + 31;
    map->buckets = memory_allocate(map->bucket_count * sizeof(MapEntry *));
    for (size_t i = 0; i < old.bucket_count; i++) {
        for (MapEntry *entry = old.buckets[i], *next; entry != NULL; entry = next) {
            next = entry->next;
            insert(map, entry);
        }
    }
    free(old.buckets);
}

void **map_place(Map *map, Text key) {
    uint32_t hash = hash_of(key);
    MapEntry *entry = find_entry(map, key, hash);
    if (entry == NULL) {
        if (map->count == map->bucket_count) {
            grow(map);
        }
        entry = memory_allocate(sizeof *entry + key.length);
        entry->hash = hash;
        entry->length = key.length;
        if (key.length > 0) {
            memcpy(entry->key, key.bytes, key.length);
        }
        insert(map, entry);
        map->count++;
    }
    return &entry->value;
}

void *map_find(const Map *map, Text key) {
    MapEntry *entry = find_entry(map, key, hash_of(key));
    return entry == NULL ? NULL : entry->value;
}
