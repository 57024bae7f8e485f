#include "vm/front/load/loader.h"

#include "vm/front/load/define.h"
#include "vm/front/load/table.h"
#include "vm/front/services.h"
#include "vm/model/module.h"

/* Classes that may wait for their supertypes at once. It only has to exceed the limits in define.c. */
enum { MAX_WAITING_CLASSES = 600 };

const ClassSource *loader_source;

void loader_start(const ClassSource *source) {
    loader_source = source;
    loader_bootstrap = (Loader){.next = &loader_application};
    loader_application = (Loader){0};
}

const Class *loader_find_named(Loader *loader, Text name) {
    if (loader->latest != NULL && text_equal(class_name(loader->latest), name))
        return loader->latest;
    /* Only the bootstrap loader defines these, and the application loader borrows nothing. */
    bool is_platforms =
        TAKES_SHORTCUTS && loader == &loader_application && text_starts_with(name, TEXT("java/"));
    const Class *class = is_platforms ? NULL : table_find(loader, name);
    if (class == NULL && loader == &loader_application)
        class = table_find(&loader_bootstrap, name);
    if (class == NULL && loader_is_built_in(loader) && (class = module_find_class(name)) != NULL &&
        class->flags & CLASS_APPLICATION && loader == &loader_bootstrap)
        return NULL;
    if (class != NULL)
        loader->latest = class;
    return class;
}

static bool missed_platform_class;

bool loader_missed_platform_class(void) {
    return missed_platform_class;
}

/* The application loader asks the bootstrap loader first. Others delegate for themselves, in Java. */
static LoadedClass *begin_from_source(Loader *requester, Text name) {
    missed_platform_class = false;
    for (Loader *loader = loader_is_built_in(requester) ? &loader_bootstrap : requester;;
         loader = requester) {
        Text bytes;
        if (!loader_source->find(loader_source, loader, name, &bytes))
            return NULL;
        if (bytes.bytes != NULL) {
            LoadedClass *class = define_begin(loader, name, bytes, false);
            if (class != NULL)
                class->trusted = loader_source->is_trusted(loader_source, loader);
            return class;
        }
        if (loader == requester)
            break;
    }
    missed_platform_class = text_starts_with(name, TEXT("java/")) || text_starts_with(name, TEXT("javax/")) ||
                            text_starts_with(name, TEXT("sun/")) || text_starts_with(name, TEXT("com/sun/"));
    front_throw(KNOWN_NO_CLASS_DEFINITION, "%t", name);
    return NULL;
}

static Text missing_supertype(const LoadedClass *class) {
    for (uint32_t i = 0; i < define_supertype_count(class); i++) {
        Text name = define_supertype_name(class, i);
        if (loader_find(class->loader, name) == NULL)
            return name;
    }
    return (Text){NULL, 0};
}

static LoadedClass *begin_supertype(const LoadedClass *waiting, Text name) {
    uint32_t count = 0;
    for (const LoadedClass *class = waiting; class != NULL; class = class->next) {
        if (class->loader == waiting->loader && text_equal(class_name(&class->class), name)) {
            front_throw(KNOWN_CLASS_CIRCULARITY, "%t", name);
            return NULL;
        }
        if (++count == MAX_WAITING_CLASSES) {
            front_throw(KNOWN_LINKAGE, "the hierarchy under %n is more than %d deep", name,
                        MAX_WAITING_CLASSES);
            return NULL;
        }
    }
    return begin_from_source(waiting->loader, name);
}

/* Loads the supertypes and finishes the class. Those that wait form a stack, linked through `next`. */
static const Class *complete(LoadedClass *wanted) {
    LoadedClass *waiting = wanted;
    while (waiting != NULL) {
        Text name = missing_supertype(waiting);
        LoadedClass *below = waiting->next;
        if (name.bytes != NULL) {
            LoadedClass *super = begin_supertype(waiting, name);
            if (super == NULL)
                break;
            super->next = waiting;
            waiting = super;
        } else if (!define_finish(waiting)) {
            break;
        } else if (below == NULL) {
            return &wanted->class;
        } else {
            waiting = below;
        }
    }
    while (waiting != NULL) {
        LoadedClass *below = waiting->next;
        define_abandon(waiting);
        waiting = below;
    }
    return NULL;
}

const Class *loader_load_named(Loader *loader, Text name) {
    const Class *class = loader_find_named(loader, name);
    return class != NULL ? class : complete(begin_from_source(loader, name));
}

const Class *loader_define(Loader *loader, Text name, Text bytes) {
    return complete(define_begin(loader, name, bytes, true));
}

const Class *loader_define_synthetic(const Class *host, Text bytes) {
    LoadedClass *class = define_begin(loader_of(host), (Text){NULL, 0}, bytes, true);
    if (class != NULL)
        class->host = host;
    return complete(class);
}

Member loader_method_member(const Method *method) {
    const LoadedClass *class = class_loaded(method->owner);
    uint32_t index = (uint32_t)(method - class->class.methods);
    const uint8_t *at = index < METHODS_PER_LANDMARK ? class->file.methods + 2
                                                     : class->landmarks[index / METHODS_PER_LANDMARK - 1];
    Member member;
    for (uint32_t i = 0; i <= index % METHODS_PER_LANDMARK; i++)
        at = classfile_member(at, &member);
    return member;
}

bool loader_is_absent(Text name) {
    if (!text_starts_with(name, TEXT("java/")) || loader_find_named(&loader_bootstrap, name) != NULL)
        return false;
    Text bytes;
    if (loader_source->find(loader_source, &loader_bootstrap, name, &bytes))
        return bytes.bytes == NULL;
    front_clear();
    return false;
}
