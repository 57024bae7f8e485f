#include "vm/runtime/store/store.h"

#include "vm/model/archive/layout.h"
#include <stddef.h>

enum { STORE_VERSION = 1 };

/* Every version starts its pages like this, so that an older one can tell what it must leave alone. */
typedef struct __attribute__((may_alias)) {
    uint32_t magic;
    uint32_t version;
    uint32_t sequence;
    uint32_t checksum;
} PageHeader;

/* The key follows, and then the value, each padded with zeros to a whole word, and last a checksum. */
typedef struct __attribute__((may_alias, aligned(4))) {
    uint8_t key_length;
    uint8_t is_removal;
    uint16_t value_length;
} Record;

static const PageHeader *header_of(const uint8_t *page) {
    return (const PageHeader *)page;
}

static uint32_t size_of(StoreEntry entry) {
    return sizeof(Record) + archive_padded(entry.key.length) + archive_padded(entry.value.length) + 4;
}

static StoreEntry entry_at(const uint8_t *at) {
    const Record *record = (const Record *)at;
    const uint8_t *key = at + sizeof *record, *value = key + archive_padded(record->key_length);
    return (StoreEntry){{key, record->key_length}, {record->is_removal ? NULL : value, record->value_length}};
}

/* The slot of the index that has the key's last record, or else the empty one where that would go. */
static uint16_t *slot_of(const Store *store, Text key) {
    /* Keys that differ in their last digits have close hashes, which the product spreads. */
    for (uint32_t i = text_hash(key) * 0x9E3779B1U >> 16;; i++) {
        uint16_t *slot = &store->index.offsets[i & (store->index.size - 1)];
        if (*slot == 0 || text_equal(entry_at(store->page + *slot * sizeof(HalFlashWord)).key, key))
            return slot;
    }
}

static StoreEntry entry_in(const Store *store, const uint16_t *slot) {
    return *slot != 0 ? entry_at(store->page + *slot * sizeof(HalFlashWord)) : (StoreEntry){0};
}

static bool index_is_full(const Store *store) {
    return store->indexed >= store->index.size / 4 * 3;
}

/* Takes in the sound record at the store's end. */
static void index_record(Store *store) {
    StoreEntry entry = entry_at(store->page + store->end);
    uint16_t *slot = slot_of(store, entry.key);
    StoreEntry old = entry_in(store, slot);
    store->indexed += *slot == 0;
    if (old.value.bytes != NULL) {
        store->count--;
        store->free_bytes += size_of(old);
    }
    if (entry.value.bytes != NULL) {
        store->count++;
        store->free_bytes -= size_of(entry);
    }
    *slot = (uint16_t)(store->end / sizeof(HalFlashWord));
    store->end += size_of(entry);
}

static bool is_sound(const uint8_t *at, uint32_t room) {
    if (room == 0 || *at == 0 || size_of(entry_at(at)) > room)
        return false;
    const HalFlashWord *checksum = (const HalFlashWord *)(at + size_of(entry_at(at))) - 1;
    return *checksum == archive_checksum(0, at, checksum);
}

StoreStatus store_open(Store *store, HalFlashRegion region, StoreIndex index) {
    *store = (Store){.region = region, .index = index, .free_bytes = region.page_size - sizeof(PageHeader)};
    memset(index.offsets, 0, index.size * sizeof *index.offsets);
    for (uint32_t offset = 0; offset < region.size; offset += region.page_size) {
        const PageHeader *header = header_of(region.start + offset);
        if (header->magic == STORE_MAGIC &&
            header->checksum == archive_checksum(0, header, &header->checksum) &&
            (store->page == NULL || (int32_t)(header->sequence - header_of(store->page)->sequence) > 0))
            store->page = region.start + offset;
    }
    if (store->page == NULL)
        return region.size != 0 ? STORE_OK : STORE_UNSUPPORTED;
    if (header_of(store->page)->version != STORE_VERSION)
        return STORE_TOO_NEW;
    for (store->end = sizeof(PageHeader);
         is_sound(store->page + store->end, region.page_size - store->end);) {
        if (index_is_full(store) && *slot_of(store, entry_at(store->page + store->end).key) == 0)
            return STORE_INDEX_FULL;
        index_record(store);
    }
    /* What a cut left of a record is not erased, and closes the page. */
    store->takes_more = hal_flash_is_erased(store->page + store->end, region.page_size - store->end);
    return STORE_OK;
}

Text store_get(const Store *store, Text key) {
    Text value = entry_in(store, slot_of(store, key)).value;
    return value.bytes != NULL ? value : (Text){0};
}

bool store_next(const Store *store, uint32_t *cursor, StoreEntry *entry) {
    for (uint32_t at = *cursor != 0 ? *cursor : sizeof(PageHeader); at < store->end; at = *cursor) {
        *entry = entry_at(store->page + at);
        *cursor = at + size_of(*entry);
        if (entry->value.bytes != NULL && *slot_of(store, entry->key) == at / sizeof(HalFlashWord))
            return true;
    }
    return false;
}

static bool write_entry(const uint8_t *at, StoreEntry entry) {
    Record record = {(uint8_t)entry.key.length, entry.value.bytes == NULL, (uint16_t)entry.value.length};
    const uint8_t *key = at + sizeof record, *last = at + size_of(entry) - 4;
    return hal_flash_write(at, &record, sizeof record) &&
           hal_flash_write(key, entry.key.bytes, entry.key.length) &&
           hal_flash_write(key + archive_padded(entry.key.length), entry.value.bytes, entry.value.length) &&
           hal_flash_write(last, &(uint32_t){archive_checksum(0, at, last)}, 4);
}

/* Writes the living entries into another page, with the change made. */
static bool fill_page(const Store *store, const uint8_t *page, StoreEntry change) {
    if (!hal_flash_erase(page, store->region.page_size))
        return false;
    const uint8_t *at = page + sizeof(PageHeader);
    StoreEntry entry;
    for (uint32_t cursor = 0; store_next(store, &cursor, &entry);) {
        if (text_equal(entry.key, change.key))
            continue;
        if (!write_entry(at, entry))
            return false;
        at += size_of(entry);
    }
    if (change.value.bytes != NULL && !write_entry(at, change))
        return false;
    PageHeader header = {STORE_MAGIC, STORE_VERSION,
                         store->page != NULL ? header_of(store->page)->sequence + 1 : 1, 0};
    header.checksum = archive_checksum(0, &header, &header.checksum);
    return hal_flash_write(page, &header, sizeof header);
}

/* A page that is worn out is passed over. */
static StoreStatus turn_page(Store *store, StoreEntry change) {
    HalFlashRegion region = store->region;
    uint32_t offset =
        store->page != NULL ? (uint32_t)(store->page - region.start) : region.size - region.page_size;
    for (uint32_t tried = 0; tried < region.size; tried += region.page_size) {
        offset = offset + region.page_size < region.size ? offset + region.page_size : 0;
        if (region.start + offset != store->page && fill_page(store, region.start + offset, change))
            return store_open(store, region, store->index);
    }
    return STORE_FLASH_FAILED;
}

StoreStatus store_put(Store *store, StoreEntry entry) {
    const uint16_t *slot = slot_of(store, entry.key);
    StoreEntry old = entry_in(store, slot);
    bool has_old = old.value.bytes != NULL, has_new = entry.value.bytes != NULL;
    if (has_old == has_new && (!has_new || text_equal(old.value, entry.value)))
        return STORE_OK;
    uint32_t page_size = store->region.page_size, size = size_of(entry);
    if (entry.value.length > page_size || size > store->free_bytes + (has_old ? size_of(old) : 0))
        return STORE_FULL;
    if (*slot == 0 && index_is_full(store))
        return STORE_INDEX_FULL;
    if (store->takes_more && size <= page_size - store->end) {
        store->takes_more = write_entry(store->page + store->end, entry);
        if (store->takes_more) {
            index_record(store);
            return STORE_OK;
        }
    }
    return turn_page(store, entry);
}

StoreStatus store_clear(Store *store) {
    if (store->page == NULL)
        return STORE_OK;
    Store emptied = {.region = store->region, .index = store->index, .page = store->page};
    StoreStatus status = turn_page(&emptied, (StoreEntry){0});
    if (status == STORE_OK)
        *store = emptied;
    return status;
}
