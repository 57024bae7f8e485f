#include "vm/front/load/define.h"

#include "vm/front/load/access.h"
#include "vm/front/load/agreement.h"
#include "vm/front/load/layout.h"
#include "vm/front/load/table.h"
#include "vm/front/services.h"
#include "vm/model/interfaces.h"

/* Searches recurse through interfaces on the C stack, and visit one as often as it is inherited. */
enum { MAX_SUPERCLASSES = 512, MAX_INHERITED_INTERFACES = 4096 };

static bool check_name(const LoadedClass *loaded, Text expected) {
    Text name = class_name(&loaded->class);
    if (expected.bytes != NULL && !text_equal(name, expected))
        return front_throw(KNOWN_NO_CLASS_DEFINITION, "%t (wrong name: %t)", expected, name);
    if (loaded->file.access & ACCESS_MODULE)
        return front_throw(KNOWN_NO_CLASS_DEFINITION, "%t is not a class because it describes a module",
                           name);
    if (loaded->loader != &loader_bootstrap && text_starts_with(name, TEXT("java/")))
        return front_throw(KNOWN_SECURITY, "Prohibited package name: %n", class_package(name));
    return true;
}

LoadedClass *define_begin(Loader *loader, Text name, Text bytes, bool copy) {
    size_t index_size = classfile_index_size(bytes);
    LoadedClass *loaded = front_allocate(loader, sizeof *loaded + index_size + (copy ? bytes.length : 0));
    if (loaded == NULL)
        return NULL;
    uint8_t *index = (uint8_t *)(loaded + 1);
    if (copy)
        bytes.bytes = memmove(index + index_size, bytes.bytes, bytes.length);
    Class *class = &loaded->class;
    loaded->loader = loader;
    class->object.header = (uintptr_t)known_classes[KNOWN_CLASS];
    class->flags = CLASS_LOADED;
    class->kind = 'L';
    class->state = &loaded->state;
    if (classfile_parse(&loaded->file, bytes, index, name.bytes != NULL ? name : TEXT("<Unknown>"))) {
        class->name = classfile_u2(classfile_constant(&loaded->file, loaded->file.this_class));
        if (check_name(loaded, name))
            return loaded;
    }
    front_free(loaded);
    return NULL;
}

uint32_t define_supertype_count(const LoadedClass *class) {
    return class->file.super_class == 0 ? 0 : 1U + classfile_u2(class->file.interfaces);
}

Text define_supertype_name(const LoadedClass *class, uint32_t index) {
    const ClassFile *file = &class->file;
    return classfile_indirect_utf8(file, index == 0 ? file->super_class
                                                    : classfile_u2(file->interfaces + 2 * index));
}

/* A nested class takes its modifiers and simple name from its own entry in InnerClasses. */
static void read_nesting(LoadedClass *loaded) {
    const ClassFile *file = &loaded->file;
    Class *class = &loaded->class;
    Text name = class_name(class);
    uint32_t package_length = class_package(name).length;
    class->simple_name_start = (uint16_t)(package_length == 0 ? 0 : package_length + 1);
    class->access = file->access;
    Text table = classfile_attribute(file, file->attributes, TEXT("InnerClasses"));
    for (uint32_t at = 2; at + 8 <= table.length; at += 8) {
        const uint8_t *entry = table.bytes + at;
        if (classfile_tag(file, classfile_u2(entry)) != CONSTANT_CLASS ||
            !text_equal(classfile_indirect_utf8(file, classfile_u2(entry)), name))
            continue;
        uint32_t length = class_symbol(class, classfile_u2(entry + 4)).length;
        if (length <= name.length)
            class->simple_name_start = (uint16_t)(name.length - length);
        /* The VM itself relies on these bits, so they stay as the class declares them. */
        uint16_t binding = ACCESS_INTERFACE | ACCESS_ABSTRACT;
        class->access = (classfile_u2(entry + 6) & ~binding) | (file->access & binding);
        break;
    }
    class->access &= ~(ACCESS_SUPER | ACCESS_MODULE);
    if (class_is_interface(class))
        class->access |= ACCESS_ABSTRACT;
}

static void read_attributes(LoadedClass *loaded) {
    const ClassFile *file = &loaded->file;
    Class *class = &loaded->class;
    read_nesting(loaded);
    Text source = classfile_attribute(file, file->attributes, TEXT("SourceFile"));
    if (source.bytes != NULL)
        class->source = classfile_u2(source.bytes);
    if (file->access & ACCESS_PUBLIC)
        class->flags |= CLASS_PUBLIC;
    if (access_permitted_subclasses(class).bytes != NULL)
        class->flags |= CLASS_SEALED;
    if (loaded->host != NULL)
        class->flags |= CLASS_HIDDEN;
    if (loaded->loader != &loader_bootstrap)
        return;
    Text name = class_name(class);
    /* Files and the network stand for a kernel, whose frames no trace shows either. */
    if (text_starts_with(name, TEXT("barebean/vm/")) ||
        text_starts_with(name, TEXT("barebean/internal/net/")) ||
        text_starts_with(name, TEXT("barebean/internal/fat/")) ||
        text_starts_with(name, TEXT("barebean/internal/files/")))
        class->flags |= CLASS_HIDDEN;
    else if (text_equal(name, TEXT("java/lang/ref/Reference")))
        class->flags |= CLASS_WEAK;
    else if (text_equal(name, TEXT("java/lang/ref/SoftReference")))
        class->flags |= CLASS_SOFT;
}

static bool check_supertype(const Class *class, const Class *super, bool as_interface) {
    if (as_interface && !class_is_interface(super))
        return front_throw(KNOWN_INCOMPATIBLE_CHANGE,
                           "class %c can not implement %c, because it is not an interface", class, super);
    if (!as_interface && class_is_interface(super))
        return front_throw(KNOWN_INCOMPATIBLE_CHANGE, "class %c has interface %c as super class", class,
                           super);
    uint16_t access = super->flags & CLASS_LOADED ? class_loaded(super)->file.access : super->access;
    if (access & ACCESS_FINAL)
        return front_throw(KNOWN_INCOMPATIBLE_CHANGE, "class %c cannot inherit from final class %c", class,
                           super);
    if (super->flags & CLASS_SEALED && !access_may_extend_sealed(class, super))
        return front_throw(KNOWN_INCOMPATIBLE_CHANGE, "class %c cannot %s %c", class,
                           as_interface ? "implement sealed interface" : "inherit from sealed class", super);
    if (!access_to_class(class, super))
        return front_throw(KNOWN_ILLEGAL_ACCESS, "class %c cannot access its %s %c", class,
                           as_interface ? "superinterface" : "superclass", super);
    return true;
}

static bool interfaces_fit(const Class *class) {
    InterfaceWalk walk;
    interfaces_start(&walk, class);
    for (uint32_t count = 1; interfaces_next(&walk, SUBINTERFACES_FIRST) != NULL; count++)
        if (walk.depth > MAX_INTERFACE_DEPTH || count > MAX_INHERITED_INTERFACES)
            return false;
    return true;
}

static bool check_limits(const Class *class) {
    if (!interfaces_fit(class))
        return front_throw(KNOWN_LINKAGE,
                           "%c inherits more than %d interfaces, or nests them more than %d deep", class,
                           MAX_INHERITED_INTERFACES, MAX_INTERFACE_DEPTH);
    uint32_t depth = 0;
    for (const Class *super = class->super; super != NULL; super = super->super)
        if (++depth > MAX_SUPERCLASSES)
            return front_throw(KNOWN_LINKAGE, "%c has more than %d superclasses", class, MAX_SUPERCLASSES);
    return true;
}

static bool connect_supertypes(LoadedClass *loaded) {
    Class *class = &loaded->class;
    for (uint32_t i = 0; i < define_supertype_count(loaded); i++) {
        const Class *super = loader_find(loaded->loader, define_supertype_name(loaded, i));
        if (!check_supertype(class, super, i > 0))
            return false;
        if (i == 0) {
            class->super = super;
            class->flags |= super->flags & (CLASS_WEAK | CLASS_SOFT);
        } else {
            ((const Class **)class->interfaces)[class->interface_count++] = super;
        }
    }
    return check_limits(class);
}

bool define_finish(LoadedClass *class) {
    if (table_find(class->loader, class_name(&class->class)) != NULL)
        return front_throw(KNOWN_LINKAGE, "attempted duplicate class definition for %c", &class->class);
    read_attributes(class);
    if (!agreement_allows(class->loader, &class->class) || !table_reserve(class->loader) ||
        !layout_members(class) || !connect_supertypes(class) || !layout_fields(class) ||
        !layout_vtable(class))
        return false;
    table_add(class);
    agreement_settle(class->loader, &class->class);
    loader_source->note_defined(loader_source, &class->class);
    return true;
}

void define_abandon(LoadedClass *class) {
    /* The methods head the block of members. A vtable is the last thing allocated, so there is none. */
    if (class->class.methods != NULL)
        front_free((void *)class->class.methods);
    front_free(class);
}
