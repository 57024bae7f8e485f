/* Array and primitive classes, which have no class file. */
#include "vm/front/load/table.h"
#include "vm/front/services.h"
#include "vm/model/descriptor.h"
#include "vm/model/module.h"

enum { MAX_DIMENSIONS = 255 };

static const Class *define_derived(Loader *loader, char kind, const Class *element) {
    const Class *object = NULL;
    if (element != NULL && (object = loader_load(&loader_bootstrap, TEXT("java/lang/Object"))) == NULL)
        return NULL;
    LoadedClass *loaded = table_reserve(loader) ? front_allocate(loader, sizeof *loaded) : NULL;
    if (loaded == NULL)
        return NULL;
    Class *class = &loaded->class;
    loaded->loader = loader;
    loaded->state = STATE_INITIALIZED;
    class->object.header = (uintptr_t)known_classes[KNOWN_CLASS];
    class->state = &loaded->state;
    class->kind = kind;
    class->flags = CLASS_LOADED | CLASS_PUBLIC;
    class->access = ACCESS_ABSTRACT | ACCESS_FINAL | ACCESS_PUBLIC;
    if (element != NULL) {
        class->super = object;
        class->vtable = object->vtable;
        class->vtable_length = object->vtable_length;
        class->element = element;
        class->size = (uint16_t)descriptor_size((uint8_t)element->kind);
        class->access = ACCESS_ABSTRACT | ACCESS_FINAL |
                        (element->access & (ACCESS_PUBLIC | ACCESS_PROTECTED | ACCESS_PRIVATE));
    }
    table_add(loaded);
    return class;
}

const Class *loader_find_array(const Class *element) {
    const Class *class = element->flags & CLASS_LOADED ? NULL : module_find_array(element);
    return class != NULL ? class : table_find_derived(loader_of(element), '[', element);
}

const Class *loader_array_of(const Class *element) {
    const Class *class = loader_find_array(element);
    if (class != NULL)
        return class;
    uint32_t dimensions = 1;
    for (const Class *inner = element; class_is_array(inner); inner = inner->element)
        dimensions++;
    if (dimensions > MAX_DIMENSIONS) {
        front_throw(KNOWN_ILLEGAL_ARGUMENT, "an array may have at most %d dimensions", MAX_DIMENSIONS);
        return NULL;
    }
    return define_derived(loader_of(element), '[', element);
}

const Class *loader_find_primitive(char letter) {
    const Class *class = module_find_primitive(letter);
    return class != NULL ? class : table_find_derived(&loader_bootstrap, letter, NULL);
}

const Class *loader_primitive(char letter) {
    const Class *class = loader_find_primitive(letter);
    return class != NULL ? class : define_derived(&loader_bootstrap, letter, NULL);
}
