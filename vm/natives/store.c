/* barebean.Store. */
#include "vm/store/store.h"
#include "natives.h"
#include "vm/natives/barebean.h"

static Text text_of(Array *bytes) {
    return bytes != NULL ? (Text){array_data(bytes), (uint32_t)bytes->length} : (Text){0};
}

static Array *copy_of(Text text) {
    Array *bytes = text.bytes != NULL ? barebean_new_bytes((int32_t)text.length) : NULL;
    if (bytes != NULL)
        memcpy(array_data(bytes), text.bytes, text.length);
    return bytes;
}

/* One that cannot be opened has no entries. */
static Store opened(void) {
    Store store;
    store_open(&store, hal_flash_store());
    return store;
}

int32_t native_barebean_Store_status(void) {
    return store_open(&(Store){0}, hal_flash_store());
}

Array *native_barebean_Store_read(Array *key) {
    Store store = opened();
    return copy_of(store_get(&store, text_of(key)));
}

Array *native_barebean_Store_keyAt(int32_t index) {
    Store store = opened();
    StoreEntry entry;
    for (uint32_t cursor = 0; store_next(&store, &cursor, &entry);)
        if (index-- == 0)
            return copy_of(entry.key);
    return NULL;
}

int32_t native_barebean_Store_room(void) {
    Store store = opened();
    return (int32_t)store_free_bytes(&store);
}

int32_t native_barebean_Store_write(Array *key, Array *value) {
    Store store;
    StoreStatus status = store_open(&store, hal_flash_store());
    return status != STORE_OK ? status : store_put(&store, (StoreEntry){text_of(key), text_of(value)});
}

int32_t native_barebean_Store_erase(void) {
    Store store;
    StoreStatus status = store_open(&store, hal_flash_store());
    return status == STORE_UNSUPPORTED ? status : store_clear(&store);
}
