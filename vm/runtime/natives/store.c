/* barebean.Store. */
#include "vm/runtime/store/store.h"
#include "natives.h"
#include "vm/runtime/natives/barebean.h"

static Text text_of(Array *bytes) {
    return bytes != NULL ? (Text){array_data(bytes), (uint32_t)bytes->length} : (Text){0};
}

static Array *copy_of(Text text) {
    Array *bytes = text.bytes != NULL ? barebean_new_bytes((int32_t)text.length) : NULL;
    if (bytes != NULL)
        memcpy(array_data(bytes), text.bytes, text.length);
    return bytes;
}

/* Java holds a lock around each use, and replaces the index only by a larger one. */
static Store store;
static StoreStatus opened_with;

/* The collector may have moved the index since the last call. */
static StoreStatus attach(Array *offsets) {
    StoreIndex index = {array_data(offsets), (uint32_t)offsets->length};
    if (index.size != store.index.size)
        opened_with = store_open(&store, hal_flash_store(), index);
    store.index = index;
    return opened_with;
}

int32_t native_barebean_Store_status(Array *index) {
    return attach(index);
}

Array *native_barebean_Store_read(Array *index, Array *key) {
    attach(index);
    return copy_of(store_get(&store, text_of(key)));
}

int32_t native_barebean_Store_count(void) {
    return (int32_t)store.count;
}

Array *native_barebean_Store_nextKey(Array *index, Array *cursor) {
    attach(index);
    uint32_t next = cursor->data[0];
    StoreEntry entry;
    Array *key = store_next(&store, &next, &entry) ? copy_of(entry.key) : NULL;
    if (key != NULL)
        cursor->data[0] = next;
    return key;
}

int32_t native_barebean_Store_room(void) {
    return (int32_t)store.free_bytes;
}

int32_t native_barebean_Store_write(Array *index, Array *key, Array *value) {
    StoreStatus status = attach(index);
    return status != STORE_OK ? status : store_put(&store, (StoreEntry){text_of(key), text_of(value)});
}

int32_t native_barebean_Store_erase(Array *index) {
    StoreStatus status = attach(index);
    if (status != STORE_UNSUPPORTED && (status = store_clear(&store)) == STORE_OK)
        opened_with = STORE_OK;
    return status;
}
