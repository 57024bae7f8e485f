#include "vm/runtime/loaders/custom.h"

#include "vm/front/load/agreement.h"
#include "vm/front/load/table.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/memory/method_area.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/pending.h"

/* The object holds no pointer to the record, since a clone of it would keep one past the record's end. */
static Loader *find_record(const Object *object) {
    Loader *loader = loader_first_custom();
    while (loader != NULL && loader->object != object)
        loader = loader->next;
    return loader;
}

static Loader *find_or_make_record(Object *object) {
    Loader *loader = find_record(object);
    if (loader == NULL && (loader = method_area_allocate(&loader_bootstrap, sizeof *loader)) != NULL) {
        object_store(&loader->object, object);
        loader->next = loader_first_custom();
        loader_application.next = loader;
    }
    return loader;
}

const Class *custom_define(Object *object, Text name, Text bytes) {
    Loader *loader = find_or_make_record(object);
    return loader != NULL ? loader_define(loader, name, bytes) : NULL;
}

const Class *custom_find(const Object *object, Text name) {
    const Loader *loader = find_record(object);
    return loader != NULL ? table_find(loader, name) : NULL;
}

bool custom_record(Object *object, const Class *class) {
    Loader *loader = find_or_make_record(object);
    if (loader == NULL)
        return false;
    const Class *known = table_find(loader, class_name(class));
    if (known != NULL)
        return known == class ||
               pending_throw(KNOWN_LINKAGE, "a loader has given two different classes for %c", class);
    if (!agreement_allows(loader, class) || !table_borrow(loader, class))
        return false;
    agreement_settle(loader, class);
    return true;
}

const char *custom_describe(Object *object) {
    const String *given = ((const ClassLoader *)object)->name;
    Text name = {NULL, 0};
    if (given != NULL && !string_to_text(given, &name))
        return NULL;
    int32_t hash = heap_identity_hash(object);
    const String *whole =
        given != NULL ? string_from_format("unnamed module of loader '%t' @%x.", name, hash)
                      : string_from_format("unnamed module of loader %c @%x.", object_class(object), hash);
    Text text;
    if (whole == NULL || !string_to_text(whole, &text))
        return NULL;
    /* The full stop was there to make room for this. */
    ((char *)text.bytes)[text.length - 1] = '\0';
    return (const char *)text.bytes;
}
