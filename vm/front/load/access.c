#include "vm/front/load/access.h"

#include "vm/front/load/loader.h"
#include "vm/front/services.h"

enum { FIRST_VERSION_WITH_NESTS = 55, FIRST_VERSION_WITH_SEALED = 61 };

static bool in_library(const Class *class) {
    return loader_of(class) == &loader_bootstrap;
}

bool access_to_class(const Class *from, const Class *class) {
    while (class_is_array(class))
        class = class->element;
    if (class_is_primitive(class))
        return true;
    if (in_library(class)) {
        Text name = class_name(class);
        if (in_library(from))
            return true;
        if (name.bytes[0] == 'b' && (text_starts_with(name, TEXT("barebean/vm/")) ||
                                     text_starts_with(name, TEXT("barebean/internal/"))))
            return false;
    }
    return class->flags & CLASS_PUBLIC || loader_same_package(from, class);
}

static Text attribute_since(const Class *class, uint16_t version, Text name) {
    const ClassFile *file = &class_loaded(class)->file;
    if (!(class->flags & CLASS_LOADED) || file->major_version < version)
        return (Text){NULL, 0};
    return classfile_attribute(file, file->attributes, name);
}

/* Whether an attribute of `owner` that is a list of classes names this one. */
static bool lists(const Class *owner, Text attribute, const Class *class) {
    for (uint32_t at = 2; at < attribute.length; at += 2)
        if (text_equal(
                classfile_indirect_utf8(&class_loaded(owner)->file, classfile_u2(attribute.bytes + at)),
                class_name(class)))
            return true;
    return false;
}

const Class *access_nest_host(const Class *class) {
    Text claim = attribute_since(class, FIRST_VERSION_WITH_NESTS, TEXT("NestHost"));
    if (claim.bytes == NULL)
        return class;
    const Class *host = loader_load(
        loader_of(class), classfile_indirect_utf8(&class_loaded(class)->file, classfile_u2(claim.bytes)));
    if (host == NULL) {
        if (!front_is_error(KNOWN_NO_CLASS_DEFINITION))
            return NULL;
        front_clear();
        return class;
    }
    bool is_member = host->kind == 'L' && loader_same_package(host, class) &&
                     lists(host, attribute_since(host, FIRST_VERSION_WITH_NESTS, TEXT("NestMembers")), class);
    return is_member ? host : class;
}

AccessVerdict access_to_member(const Class *from, const Class *through, const Class *owner, uint16_t access) {
    const Class *actor = class_identity(from);
    if (access & ACCESS_PUBLIC || from == owner || actor == class_identity(owner) ||
        (in_library(from) && in_library(owner)))
        return ACCESS_GRANTED;
    bool same_package = loader_same_package(actor, owner);
    if (access & ACCESS_PRIVATE) {
        if (!same_package)
            return ACCESS_DENIED;
        const Class *own_host = access_nest_host(actor);
        const Class *other_host = own_host != NULL ? access_nest_host(owner) : NULL;
        return other_host == NULL ? ACCESS_PENDING : own_host == other_host ? ACCESS_GRANTED : ACCESS_DENIED;
    }
    bool inherited =
        access & ACCESS_PROTECTED && class_is_subtype(actor, owner) &&
        (access & ACCESS_STATIC || class_is_subtype(through, actor) || class_is_subtype(actor, through));
    return same_package || inherited ? ACCESS_GRANTED : ACCESS_DENIED;
}

Text access_permitted_subclasses(const Class *class) {
    return attribute_since(class, FIRST_VERSION_WITH_SEALED, TEXT("PermittedSubclasses"));
}

bool access_may_extend_sealed(const Class *class, const Class *sealed) {
    if (loader_of(class) != loader_of(sealed))
        return false;
    return in_library(class) || ((class->flags & CLASS_PUBLIC || loader_same_package(class, sealed)) &&
                                 lists(sealed, access_permitted_subclasses(sealed), class));
}
