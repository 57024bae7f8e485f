#include "vm/front/load/agreement.h"

#include "vm/front/services.h"
#include "vm/model/interfaces.h"
#include "vm/model/selection.h"

/* The application loader leaves the library's names to the bootstrap loader, so one list serves both. */
static Loader *party(Loader *loader) {
    return loader_is_built_in(loader) ? &loader_application : loader;
}

static Agreement *find(Loader *loader, Text name) {
    Agreement *agreement = party(loader)->agreements;
    while (agreement != NULL && !text_equal((Text){agreement->name, agreement->length}, name))
        agreement = agreement->next;
    return agreement;
}

static Agreement *find_or_add(Loader *loader, Text name) {
    Agreement *agreement = find(loader, name);
    if (agreement != NULL)
        return agreement;
    agreement = front_allocate(loader, sizeof *agreement + name.length);
    if (agreement != NULL) {
        *agreement = (Agreement){loader->agreements, NULL, agreement, (uint16_t)name.length};
        memcpy(agreement->name, name.bytes, name.length);
        loader->agreements = agreement;
    }
    return agreement;
}

static void bind(Agreement *agreement, const Class *class) {
    for (Agreement *next; agreement->class == NULL; agreement = next) {
        next = agreement->ring;
        agreement->class = class;
        agreement->ring = agreement;
    }
}

static void join(Agreement *left, Agreement *right) {
    Agreement *after_left = left->ring;
    for (const Agreement *each = after_left; each != left; each = each->ring)
        if (each == right)
            return;
    left->ring = right->ring;
    right->ring = after_left;
}

/* What the name means to the loader, or is bound to mean. NULL if that is open. */
static const Class *meaning(Loader *loader, Text name) {
    const Class *class = loader_find_named(loader, name);
    const Agreement *agreement = class == NULL ? find(loader, name) : NULL;
    return agreement != NULL ? agreement->class : class;
}

static bool impose(Loader *left, const Class *left_class, Loader *right, const Class *right_class,
                   Text name) {
    Agreement *open = find_or_add(left_class == NULL ? left : right, name);
    if (open == NULL)
        return false;
    if (left_class != NULL || right_class != NULL) {
        bind(open, left_class != NULL ? left_class : right_class);
        return true;
    }
    Agreement *other = find_or_add(right, name);
    if (other != NULL)
        join(open, other);
    return other != NULL;
}

/* Steps to the next class name in a descriptor. */
static bool next_name(Text *rest, Text *name) {
    const uint8_t *start = memchr(rest->bytes, 'L', rest->length);
    if (start == NULL)
        return false;
    for (*name = (Text){start + 1, 0}; name->bytes[name->length] != ';';)
        name->length++;
    *rest = text_slice(*rest, (uint32_t)(name->bytes - rest->bytes) + name->length, rest->length);
    return true;
}

bool agreement_on_member(const Class *user, const Class *owner, Text name, Text descriptor) {
    Loader *left = party(loader_of(user));
    Loader *right = party(loader_of(owner));
    for (Text rest = descriptor, type; left != right && next_name(&rest, &type);) {
        /* Only the bootstrap loader can define these, so all agree on them. */
        if (text_starts_with(type, TEXT("java/")))
            continue;
        const Class *left_class = meaning(left, type);
        const Class *right_class = meaning(right, type);
        if (left_class == NULL || right_class == NULL) {
            if (!impose(left, left_class, right, right_class, type))
                return false;
        } else if (left_class != right_class) {
            return front_throw(KNOWN_LINKAGE,
                               "loader constraint violation: the loaders of %c and %c have different classes "
                               "named %n, which %c.%t uses",
                               user, owner, type, owner, name);
        }
    }
    return true;
}

static bool agree_on_override(const Method *method, const Method *inherited) {
    return method == NULL || agreement_on_member(method->owner, inherited->owner, method_name(method),
                                                 method_descriptor(method));
}

static bool agree_on_interfaces(const Class *class, const Class *below) {
    InterfaceWalk walk;
    interfaces_start(&walk, below);
    for (const Class *interface; (interface = interfaces_next(&walk, SUBINTERFACES_FIRST)) != NULL;) {
        for (uint32_t j = 0; j < interface->method_count; j++) {
            const Method *declared = &interface->methods[j];
            if (declared->access & (ACCESS_STATIC | ACCESS_PRIVATE))
                continue;
            const Method *selected = selection_in_classes(class, declared);
            if (!agree_on_override(selected != NULL ? selected
                                                    : selection_in_interfaces(class, declared).concrete,
                                   declared))
                return false;
        }
    }
    return true;
}

bool agreement_on_overrides(const Class *class) {
    if (loader_is_built_in(loader_of(class)) || class_is_interface(class))
        return true;
    for (uint32_t slot = 0; slot < class->super->vtable_length; slot++)
        if (!agree_on_override(class->vtable[slot], class->super->vtable[slot]))
            return false;
    for (const Class *ancestor = class; ancestor != NULL; ancestor = ancestor->super)
        if (!agree_on_interfaces(class, ancestor))
            return false;
    return true;
}

bool agreement_allows(Loader *loader, const Class *class) {
    const Agreement *agreement = find(loader, class_name(class));
    return agreement == NULL || agreement->class == NULL || agreement->class == class ||
           front_throw(KNOWN_LINKAGE,
                       "loader constraint violation: this loader shares code with one that has a different "
                       "class named %c",
                       class);
}

void agreement_settle(Loader *loader, const Class *class) {
    Agreement *agreement = find(loader, class_name(class));
    if (agreement != NULL)
        bind(agreement, class);
}

void agreement_withdraw(Loader *loader) {
    for (const Agreement *agreement = loader->agreements; agreement != NULL; agreement = agreement->next) {
        Agreement *before = agreement->ring;
        while (before->ring != agreement)
            before = before->ring;
        before->ring = agreement->ring;
    }
}
