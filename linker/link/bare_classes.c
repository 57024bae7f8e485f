#include "linker/link/bare_classes.h"

#include "linker/link/reflection.h"
#include "vm/model/archive/archive.h"
#include "vm/model/known.h"

/* A profile names a native's class. */
static bool could_be_missed(Link *link) {
    return link->details != 0 || link->program.flags & LAUNCH_PROFILE || reflection_finds_classes(link) ||
           reflection_running(link, "java/lang/Class", "#getSuperclass") != NULL ||
           reflection_running(link, "barebean/internal/reflect/Raw", "#*") != NULL;
}

static bool is_bare(Link *link, const ClassItem *item) {
    const Class *class = item->class;
    bool is_needed = item->use.is_operand || class->kind != 'L' || class_is_interface(class) ||
                     class_has_far_fields(class);
    for (KnownClass known = 0; known < KNOWN_CLASS_COUNT; known++) {
        is_needed |= class == known_classes[known];
    }
    for (uint32_t i = 0; i < class->interface_count; i++) {
        LIST_EACH(const ClassItem, above, &class_item(link, class->interfaces[i])->supertypes) {
            is_needed |= above->item.kept && class_is_interface(above->class);
        }
    }
    CLASS_EACH_METHOD(method, item) {
        is_needed |= method->item.kept && method->fate != FATE_EMPTY &&
                     !(method->method->access & ACCESS_STATIC && method->thunk != NULL &&
                       method->exposure == EXPOSURE_NONE);
    }
    CLASS_EACH_FIELD(field, item) {
        is_needed |= field->described;
    }
    return !is_needed;
}

void bare_classes_find(Link *link) {
    if (could_be_missed(link)) {
        return;
    }
    LIST_EACH(ClassItem, class, &link->classes) {
        class->use.is_bare = class->item.kept && is_bare(link, class);
    }
}

const ClassItem *bare_classes_skip(Link *link, const ClassItem *class) {
    while (class->use.is_bare) {
        class = class_item(link, class->class->super);
    }
    return class;
}
