#include "vm/front/load/table.h"

#include "vm/front/services.h"

enum { FIRST_BUCKET_COUNT = 4, CLASSES_PER_BUCKET = 3, BORROWED_STEP = 8 };

/* An array shares its innermost element's bucket. Hashing no address keeps the linker's output repeatable. */
static uint32_t class_hash(const Class *class) {
    while (class_is_array(class))
        class = class->element;
    return class_is_primitive(class) ? (uint32_t) class->kind : text_hash(class_name(class));
}

static LoadedClass *first_in_bucket(const Loader *loader, uint32_t hash) {
    return loader->bucket_count == 0 ? NULL : loader->buckets[hash & (loader->bucket_count - 1)];
}

static void insert(LoadedClass *class) {
    Loader *loader = class->loader;
    LoadedClass **bucket = &loader->buckets[class_hash(&class->class) & (loader->bucket_count - 1)];
    class->next = *bucket;
    *bucket = class;
}

bool table_reserve(Loader *loader) {
    uint32_t old_count = loader->bucket_count;
    if (loader->class_count < old_count * CLASSES_PER_BUCKET)
        return true;
    uint32_t count = old_count == 0 ? FIRST_BUCKET_COUNT : old_count * 2;
    LoadedClass **old = loader->buckets;
    LoadedClass **buckets = front_allocate(loader, count * sizeof(LoadedClass *));
    if (buckets == NULL)
        return false;
    loader->buckets = buckets;
    loader->bucket_count = count;
    for (uint32_t i = 0; i < old_count; i++) {
        for (LoadedClass *class = old[i], *next; class != NULL; class = next) {
            next = class->next;
            insert(class);
        }
    }
    if (old != NULL)
        front_free(old);
    return true;
}

void table_add(LoadedClass *class) {
    insert(class);
    class->loader->class_count++;
}

bool table_borrow(Loader *loader, const Class *class) {
    uint32_t count = loader->borrowed_count;
    if (count % BORROWED_STEP == 0) {
        const Class **longer = front_allocate(loader, (count + BORROWED_STEP) * sizeof(Class *));
        if (longer == NULL)
            return false;
        if (count > 0) {
            memcpy(longer, loader->borrowed, count * sizeof(Class *));
            front_free(loader->borrowed);
        }
        loader->borrowed = longer;
    }
    loader->borrowed[loader->borrowed_count++] = class;
    return true;
}

const Class *table_find(const Loader *loader, Text name) {
    for (uint32_t i = 0; i < loader->borrowed_count; i++)
        if (text_equal(class_name(loader->borrowed[i]), name))
            return loader->borrowed[i];
    if (loader->class_count == 0)
        return NULL;
    for (LoadedClass *entry = first_in_bucket(loader, text_hash(name)); entry != NULL; entry = entry->next)
        if (entry->class.kind == 'L' && text_equal(class_name(&entry->class), name))
            return &entry->class;
    return NULL;
}

const Class *table_find_derived(const Loader *loader, char kind, const Class *element) {
    uint32_t hash = element == NULL ? (uint32_t)kind : class_hash(element);
    for (LoadedClass *entry = first_in_bucket(loader, hash); entry != NULL; entry = entry->next)
        if (entry->class.kind == kind && entry->class.element == element)
            return &entry->class;
    return NULL;
}
