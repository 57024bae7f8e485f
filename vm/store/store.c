#include "vm/store/store.h"

#include "vm/archive/layout.h"
#include <stddef.h>

enum { STORE_MAGIC = 'B' | 'B' << 8 | 'K' << 16 | 'V' << 24, STORE_VERSION = 1 };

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

static uint32_t find_end(const uint8_t *page, uint32_t page_size) {
    uint32_t end = sizeof(PageHeader);
    for (uint32_t size; end < page_size && (size = size_of(entry_at(page + end))) <= page_size - end;
         end += size) {
        const HalFlashWord *checksum = (const HalFlashWord *)(page + end + size) - 1;
        if (page[end] == 0 || *checksum != archive_checksum(0, page + end, checksum))
            break;
    }
    return end;
}

StoreStatus store_open(Store *store, HalFlashRegion region) {
    *store = (Store){.region = region};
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
    store->end = find_end(store->page, region.page_size);
    return STORE_OK;
}

/* The offset of the first record of the key from `offset` on, or else the end. */
static uint32_t find(const Store *store, uint32_t offset, Text key) {
    for (StoreEntry entry; offset < store->end; offset += size_of(entry))
        if (entry = entry_at(store->page + offset), text_equal(entry.key, key))
            break;
    return offset;
}

Text store_get(const Store *store, Text key) {
    StoreEntry last = {0};
    for (uint32_t at = sizeof(PageHeader); (at = find(store, at, key)) < store->end; at += size_of(last))
        last = entry_at(store->page + at);
    return last.value.bytes != NULL ? last.value : (Text){0};
}

bool store_next(const Store *store, uint32_t *cursor, StoreEntry *entry) {
    for (uint32_t at = *cursor != 0 ? *cursor : sizeof(PageHeader); at < store->end;) {
        *entry = entry_at(store->page + at);
        *cursor = at += size_of(*entry);
        if (entry->value.bytes != NULL && find(store, at, entry->key) == store->end)
            return true;
    }
    return false;
}

uint32_t store_free_bytes(const Store *store) {
    uint32_t room = store->region.page_size - sizeof(PageHeader);
    StoreEntry entry;
    for (uint32_t cursor = 0; store_next(store, &cursor, &entry);)
        room -= size_of(entry);
    return room;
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
static StoreStatus turn_page(const Store *store, StoreEntry change) {
    HalFlashRegion region = store->region;
    uint32_t offset =
        store->page != NULL ? (uint32_t)(store->page - region.start) : region.size - region.page_size;
    for (uint32_t tried = 0; tried < region.size; tried += region.page_size) {
        offset = offset + region.page_size < region.size ? offset + region.page_size : 0;
        if (region.start + offset != store->page && fill_page(store, region.start + offset, change))
            return STORE_OK;
    }
    return STORE_FLASH_FAILED;
}

StoreStatus store_put(const Store *store, StoreEntry entry) {
    StoreEntry old = {entry.key, store_get(store, entry.key)};
    bool has_old = old.value.bytes != NULL, has_new = entry.value.bytes != NULL;
    if (has_old == has_new && (!has_new || text_equal(old.value, entry.value)))
        return STORE_OK;
    uint32_t page_size = store->region.page_size, size = size_of(entry);
    if (entry.value.length > page_size)
        return STORE_FULL;

    /* What a cut left of a record is not erased, and closes the page. */
    if (store->page != NULL && size <= page_size - store->end &&
        hal_flash_is_erased(store->page + store->end, page_size - store->end) &&
        write_entry(store->page + store->end, entry))
        return STORE_OK;
    if (size > store_free_bytes(store) + (has_old ? size_of(old) : 0))
        return STORE_FULL;
    return turn_page(store, entry);
}

StoreStatus store_clear(const Store *store) {
    return store->page == NULL ? STORE_OK
                               : turn_page(&(Store){store->region, store->page, 0}, (StoreEntry){0});
}
