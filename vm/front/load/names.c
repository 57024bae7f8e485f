/* From the names of array classes and from descriptors to classes. */
#include "vm/front/load/loader.h"
#include "vm/front/services.h"
#include "vm/model/descriptor.h"

static bool names_array(Text name) {
    return name.length > 0 && name.bytes[0] == '[';
}

static Text name_in_descriptor(Text descriptor) {
    return text_slice(descriptor, 1, descriptor.length - 1);
}

const Class *loader_find(Loader *loader, Text name) {
    if (!names_array(name))
        return loader_find_named(loader, name);
    uint32_t dimensions;
    Text element;
    if (!descriptor_split_array(name, &dimensions, &element))
        return NULL;
    const Class *class = element.length == 1 ? loader_find_primitive((char)element.bytes[0])
                                             : loader_find_named(loader, name_in_descriptor(element));
    while (class != NULL && dimensions-- > 0)
        class = loader_find_array(class);
    return class;
}

const Class *loader_load(Loader *loader, Text name) {
    if (!names_array(name))
        return loader_load_named(loader, name);
    uint32_t dimensions;
    Text element;
    if (!descriptor_split_array(name, &dimensions, &element) || dimensions > UINT8_MAX) {
        front_throw(KNOWN_NO_CLASS_DEFINITION, "%t", name);
        return NULL;
    }
    const Class *class = element.length == 1 ? loader_primitive((char)element.bytes[0])
                                             : loader_load_named(loader, name_in_descriptor(element));
    while (class != NULL && dimensions-- > 0)
        class = loader_array_of(class);
    return class;
}

const Class *loader_load_type(Loader *loader, Text descriptor) {
    if (descriptor.length == 1)
        return loader_primitive((char)descriptor.bytes[0]);
    return loader_load(loader, names_array(descriptor) ? descriptor : name_in_descriptor(descriptor));
}
