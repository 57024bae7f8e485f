#include "vm/model/loaded.h"

Loader loader_bootstrap;
Loader loader_application;

Loader *loader_of(const Class *class) {
    if (class->flags & CLASS_LOADED)
        return class_loaded(class)->loader;
    return class->flags & CLASS_APPLICATION ? &loader_application : &loader_bootstrap;
}

Text class_package(Text name) {
    while (name.length > 0 && name.bytes[--name.length] != '/') {
    }
    return name;
}

const Class *class_identity(const Class *class) {
    while (class->flags & CLASS_LOADED && class_loaded(class)->host != NULL)
        class = class_loaded(class)->host;
    return class;
}

bool loader_same_package(const Class *left, const Class *right) {
    return left == right || (loader_of(left) == loader_of(right) &&
                             text_equal(class_package(class_name(left)), class_package(class_name(right))));
}
