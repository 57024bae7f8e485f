/*
 * libFuzzer's entry into the key-value store. The input is the flash, and after it changes, some of them cut
 * short. The store must agree with a plain table, which starts as whatever the store reads in that flash.
 */
#include "vm/runtime/store/store.h"

#include "tests/fuzz/flash.h"
#include "vm/model/archive/layout.h"
#include <stdlib.h>

enum { PAGES = 3, HEADER_SIZE = 16, MOST_ENTRIES = MODEL_PAGE_SIZE / 12 + 1, STEP_SIZE = 4, MOST_STEPS = 64 };

enum { SMALLEST_INDEX = 4 };

typedef struct {
    uint32_t count;

    struct {
        uint8_t bytes[2 * MODEL_PAGE_SIZE];
        uint32_t key_length, value_length;
    } rows[MOST_ENTRIES];
} Table;

static uint8_t flash[PAGES * MODEL_PAGE_SIZE] __attribute__((aligned(MODEL_PAGE_SIZE)));
static Table before, after;

static void demand(bool condition) {
    if (!condition)
        abort();
}

static Text key_of(const Table *table, uint32_t row) {
    return (Text){table->rows[row].bytes, table->rows[row].key_length};
}

static Text value_of(const Table *table, uint32_t row) {
    return (Text){table->rows[row].bytes + table->rows[row].key_length, table->rows[row].value_length};
}

static void table_put(Table *table, StoreEntry entry) {
    for (uint32_t row = 0; row < table->count; row++)
        if (text_equal(key_of(table, row), entry.key))
            table->rows[row] = table->rows[--table->count];
    if (entry.value.bytes == NULL)
        return;
    demand(table->count < MOST_ENTRIES);
    memcpy(table->rows[table->count].bytes, entry.key.bytes, entry.key.length);
    memcpy(table->rows[table->count].bytes + entry.key.length, entry.value.bytes, entry.value.length);
    table->rows[table->count].key_length = entry.key.length;
    table->rows[table->count++].value_length = entry.value.length;
}

static int32_t room_left(const Table *table) {
    int32_t room = MODEL_PAGE_SIZE - HEADER_SIZE;
    for (uint32_t row = 0; row < table->count; row++)
        room -= 8 + archive_padded(key_of(table, row).length) + archive_padded(value_of(table, row).length);
    return room;
}

/* Opens it with the smallest index that will do, of at least this size. */
static StoreStatus open_store(Store *store, uint32_t size) {
    static uint16_t offsets[MODEL_PAGE_SIZE];
    StoreStatus status;
    while ((status = store_open(store, model_writable, (StoreIndex){offsets, size})) == STORE_INDEX_FULL)
        size *= 2;
    return status;
}

static bool lists(const Store *store, const Table *table) {
    StoreEntry entry;
    uint32_t count = 0;
    for (uint32_t cursor = 0; store_next(store, &cursor, &entry);)
        count++;
    for (uint32_t row = 0; row < table->count; row++) {
        Text value = store_get(store, key_of(table, row));
        if (value.bytes == NULL || !text_equal(value, value_of(table, row)))
            return false;
    }
    return count == table->count && store->count == count && (int32_t)store->free_bytes == room_left(table);
}

static bool store_holds(const Table *table) {
    Store store;
    demand(open_store(&store, SMALLEST_INDEX) == STORE_OK);
    return lists(&store, table);
}

/* Makes the page's header and its records sound, so that odd ones get past the checksums. */
static void mend(uint8_t *page) {
    ArchiveWord *words = (ArchiveWord *)page;
    memcpy(page, "BBKV\1\0\0", 8);
    words[2] = (uint32_t)(int16_t)words[2];
    words[3] = archive_checksum(0, words, words + 3);
    for (uint32_t at = HEADER_SIZE / 4, last; at < MODEL_PAGE_SIZE / 4; at = last + 1) {
        last = at + 1 + (archive_padded(words[at] & 0xFF) + archive_padded(words[at] >> 16)) / 4;
        if (last < MODEL_PAGE_SIZE / 4)
            words[last] = archive_checksum(0, words + at, words + last);
    }
}

/* A step's bytes choose the key, the kind of change and the value's length, the value, and the cut. */
static void take_step(const uint8_t step[STEP_SIZE]) {
    static uint8_t key[STORE_LONGEST_KEY], value[MODEL_PAGE_SIZE];
    memset(key, 'a' + step[0] % 8, sizeof key);
    memset(value, step[2], sizeof value);
    bool clears = step[1] == 0xFF, removes = step[1] >= 0xF0;
    StoreEntry change = {{key, step[0] / 8 * (step[0] / 8) / 4 + 1},
                         {removes ? NULL : value, removes ? 0 : step[1]}};
    after = before;
    table_put(&after, change);
    after.count = clears ? 0 : after.count;

    Store store;
    open_store(&store, SMALLEST_INDEX);
    model_operations_left = step[3];
    model_noise = step[2];
    if (setjmp(model_cut) == 0) {
        StoreStatus status = clears ? store_clear(&store) : store_put(&store, change);
        if (status == STORE_INDEX_FULL && open_store(&store, 2 * store.index.size) == STORE_OK)
            status = store_put(&store, change);
        demand(status == (room_left(&after) >= 0 ? STORE_OK : STORE_FULL));
        demand(lists(&store, status == STORE_OK ? &after : &before));
        demand(store_holds(status == STORE_OK ? &after : &before));
    }
    if (!store_holds(&before)) {
        demand(store_holds(&after));
        before = after;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size) {
    if (size == 0)
        return 0;
    size_t image_size = input[0] & 0x80 && size > sizeof flash ? sizeof flash : 0;
    memset(flash, input[0] & 0x40 ? 0 : 0xFF, sizeof flash);
    memcpy(flash, input + 1, image_size);
    for (int page = 0; page < PAGES; page++)
        if (input[0] >> page & 1)
            mend(flash + page * MODEL_PAGE_SIZE);
    model_writable = (HalFlashRegion){flash, sizeof flash, MODEL_PAGE_SIZE};

    Store store;
    StoreEntry entry;
    if (open_store(&store, SMALLEST_INDEX) != STORE_OK)
        return 0;
    before.count = 0;
    for (uint32_t cursor = 0; store_next(&store, &cursor, &entry);)
        table_put(&before, entry);
    demand(store_holds(&before));
    for (size_t at = 1 + image_size; at + STEP_SIZE <= size && at < image_size + MOST_STEPS * STEP_SIZE;
         at += STEP_SIZE)
        take_step(input + at);
    return 0;
}
