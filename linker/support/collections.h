/* A list and a hash map of pointers. Zero is empty. A map has no order, so output never depends on it. */
#pragma once

#include "linker/support/buffer.h"

typedef struct {
    void **items;
    size_t count;
    size_t capacity;
} List;

void list_add(List *list, const void *item);
bool list_contains(const List *list, const void *item);

/* The comparison is given pointers to two items, as qsort's is. */
void list_sort(List *list, int (*compare)(const void *, const void *));

/* Declares `item` for each item in turn, including those that the loop's body adds. It cannot `break`. */
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name being declared.
#define LIST_EACH(Type, item, list) \
    for (size_t item##_index = 0; item##_index < (list)->count; item##_index++) \
        for (Type *item = (list)->items[item##_index]; item != NULL; item = NULL)

// NOLINTEND(bugprone-macro-parentheses)

typedef struct {
    struct _GHashTable *entries;
    size_t count;
} Map;

/* Where the key's value is kept: NULL at first. The key is copied, and the place never moves. */
void **map_place(Map *map, Text key);

/* The key's value, which at first is `size` zeroed bytes and joins the list, if one is given. */
void *map_record(Map *map, Text key, size_t size, List *all);

/* The key's value, or NULL. */
void *map_find(const Map *map, Text key);

/* A variable's bytes as a key. */
#define MAP_KEY(variable) ((Text){(const uint8_t *)&(variable), sizeof(__typeof__(variable))})
