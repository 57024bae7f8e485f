/*
 * The key-value store; docs/formats.md gives its bytes. One page is current, and each change is appended to
 * it. When it is full, the living entries move to the next page of the ring, whose header is written last.
 * So a cut leaves a change made or not made, and the pages wear evenly. An index in RAM leads from each key
 * to its last record, so nothing but opening the store and turning a page reads the whole page.
 */
#pragma once

#include "hal/flash.h"
#include "vm/model/text.h"

enum { STORE_LONGEST_KEY = 255 };

/* The first word of a page that is in use. */
enum { STORE_MAGIC = 'B' | 'B' << 8 | 'K' << 16 | 'V' << 24 };

/* classes/barebean/Store.java repeats these numbers. */
typedef enum {
    STORE_OK,
    STORE_UNSUPPORTED,
    STORE_TOO_NEW,
    STORE_FULL,
    STORE_FLASH_FAILED,
    STORE_INDEX_FULL
} StoreStatus;

/* A hash table of records' offsets in words, in the caller's memory. Its size is a power of two, and at
 * least 4. */
typedef struct {
    uint16_t *offsets;
    uint32_t size;
} StoreIndex;

typedef struct {
    HalFlashRegion region;
    StoreIndex index;    /* The caller may move its contents between calls. */
    const uint8_t *page; /* NULL if the store was never written. */
    uint32_t end;        /* Of the page's sound records. */
    uint32_t indexed;    /* How many keys have a record, those that were removed too. */
    uint32_t count;      /* Of the living entries. */
    uint32_t free_bytes; /* That entries can still take. */
    bool takes_more;     /* The rest of the page is erased. */
} Store;

typedef struct {
    Text key;
    Text value; /* Its bytes are NULL for a key that has none. */
} StoreEntry;

/* After STORE_INDEX_FULL, from this or from store_put, nothing has changed: open it with a larger index. */
StoreStatus store_open(Store *store, HalFlashRegion region, StoreIndex index);

/* The bytes are NULL if the key has no value. */
Text store_get(const Store *store, Text key);

/* Steps through the living entries, from a cursor of 0. */
bool store_next(const Store *store, uint32_t *cursor, StoreEntry *entry);

/* The key has from 1 to STORE_LONGEST_KEY bytes. A value whose bytes are NULL removes it. */
StoreStatus store_put(Store *store, StoreEntry entry);

/* This works on a store that is too new, or whose index was too small, too. */
StoreStatus store_clear(Store *store);
