/*
 * The key-value store; docs/formats.md gives its bytes. One page is current, and each change is appended to
 * it. When it is full, the living entries move to the next page of the ring, whose header is written last.
 * So a cut leaves a change made or not made, and the pages wear evenly. Nothing is kept in RAM.
 */
#pragma once

#include "hal/flash/flash.h"
#include "vm/core/text.h"

enum { STORE_LONGEST_KEY = 255 };

/* classes/barebean/Store.java repeats these numbers. */
typedef enum { STORE_OK, STORE_UNSUPPORTED, STORE_TOO_NEW, STORE_FULL, STORE_FLASH_FAILED } StoreStatus;

/* A view of the flash, which a change makes stale. */
typedef struct {
    HalFlashRegion region;
    const uint8_t *page; /* NULL if the store was never written. */
    uint32_t end;        /* Of the page's sound records. */
} Store;

typedef struct {
    Text key;
    Text value; /* Its bytes are NULL for a key that has none. */
} StoreEntry;

StoreStatus store_open(Store *store, HalFlashRegion region);

/* The bytes are NULL if the key has no value. */
Text store_get(const Store *store, Text key);

/* Steps through the living entries, from a cursor of 0. */
bool store_next(const Store *store, uint32_t *cursor, StoreEntry *entry);

/* The bytes that entries can still take. */
uint32_t store_free_bytes(const Store *store);

/* The key has from 1 to STORE_LONGEST_KEY bytes. A value whose bytes are NULL removes it. */
StoreStatus store_put(const Store *store, StoreEntry entry);

/* This works on a store that is too new, too. */
StoreStatus store_clear(const Store *store);
