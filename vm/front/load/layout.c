#include "vm/front/load/layout.h"

#include "vm/front/services.h"
#include "vm/model/descriptor.h"
#include "vm/model/selection.h"

enum { FIELD_ACCESS_BITS = 0x50DF, METHOD_ACCESS_BITS = 0x1DFF, MAX_INSTANCE_SIZE = 0xFFFC };

static uint8_t type_letter(const Class *class, uint16_t descriptor) {
    return class_symbol(class, descriptor).bytes[0];
}

static void read_methods(LoadedClass *loaded) {
    Class *class = &loaded->class;
    const uint8_t *at = loaded->file.methods + 2;
    for (uint32_t i = 0; i < class->method_count; i++) {
        if (i > 0 && i % METHODS_PER_LANDMARK == 0)
            loaded->landmarks[i / METHODS_PER_LANDMARK - 1] = at;
        Member member;
        at = classfile_member(at, &member);
        uint16_t access = classfile_method_access(&loaded->file, &member) & METHOD_ACCESS_BITS;
        if (text_equal(class_symbol(class, member.name), TEXT("<clinit>")))
            access |= METHOD_CLASS_INITIALIZER;
        if (class_is_interface(class) && !(access & (ACCESS_STATIC | ACCESS_ABSTRACT)))
            class->flags |= CLASS_HAS_DEFAULTS;
        ((Method *)class->methods)[i] =
            (Method){NULL, class, FRAME_NOT_READY, access, member.name, member.descriptor};
    }
}

/* A constant string costs heap, so it waits until something reads the field (resolve_static). */
static void set_primitive_constant(const ClassFile *file, const Member *member, Slot *slot) {
    Text value = classfile_attribute(file, member->attributes, TEXT("ConstantValue"));
    if (value.bytes == NULL)
        return;
    const uint8_t *bytes = classfile_constant(file, classfile_u2(value.bytes));
    uint8_t letter = classfile_utf8(file, member->descriptor).bytes[0];
    if (descriptor_slots(letter) == 2) {
        slot[1].bits = classfile_u4(bytes);
        bytes += 4;
    }
    slot[0].integer = descriptor_narrow(letter, (int32_t)classfile_u4(bytes));
}

static void read_fields(LoadedClass *loaded) {
    Class *class = &loaded->class;
    uint32_t next_reference = 0;
    uint32_t next_primitive = loaded->static_reference_count;
    const uint8_t *at = loaded->file.fields + 2;
    for (uint32_t i = 0; i < class->field_count; i++) {
        Member member;
        at = classfile_member(at, &member);
        Field *field = (Field *)&class->fields[i];
        *field = (Field){member.access & FIELD_ACCESS_BITS, member.name, member.descriptor, 0};
        if (!(member.access & ACCESS_STATIC))
            continue;
        uint8_t letter = type_letter(class, member.descriptor);
        if (descriptor_is_reference(letter)) {
            field->offset = (uint16_t)next_reference++;
        } else {
            field->offset = (uint16_t)next_primitive;
            next_primitive += descriptor_slots(letter);
            set_primitive_constant(&loaded->file, &member, loaded->statics + field->offset);
        }
    }
}

bool layout_members(LoadedClass *loaded) {
    Class *class = &loaded->class;
    const ClassFile *file = &loaded->file;
    class->method_count = classfile_u2(file->methods);
    class->field_count = classfile_u2(file->fields);
    uint32_t static_count = 0;
    const uint8_t *at = file->fields + 2;
    for (uint32_t i = 0; i < class->field_count; i++) {
        Member member;
        at = classfile_member(at, &member);
        if (member.access & ACCESS_STATIC) {
            uint8_t letter = type_letter(class, member.descriptor);
            static_count += descriptor_slots(letter);
            loaded->static_reference_count += descriptor_is_reference(letter);
        }
    }
    if (static_count > UINT16_MAX)
        return front_throw(KNOWN_LINKAGE, "%c has more than %d words of static fields", class, UINT16_MAX);
    loaded->static_count = (uint16_t)static_count;
    uint32_t interface_count = classfile_u2(file->interfaces);
    uint32_t landmark_count = class->method_count / METHODS_PER_LANDMARK;
    class->methods =
        front_allocate(loaded->loader, class->method_count * sizeof(Method) + static_count * sizeof(Slot) +
                                           (interface_count + landmark_count) * sizeof(void *) +
                                           class->field_count * sizeof(Field));
    if (class->methods == NULL)
        return false;
    loaded->statics = (Slot *)(class->methods + class->method_count);
    class->interfaces = (const Class *const *)(loaded->statics + static_count);
    loaded->landmarks = (const uint8_t **)(class->interfaces + interface_count);
    class->fields = (const Field *)(loaded->landmarks + landmark_count);
    read_methods(loaded);
    read_fields(loaded);
    return true;
}

/* The order of groups that vm/model/object.h promises. */
static uint32_t field_group(uint8_t letter) {
    uint32_t size = descriptor_size(letter);
    return descriptor_is_reference(letter) ? 0 : size >= 4 ? 1 : size == 2 ? 2 : 3;
}

bool layout_fields(LoadedClass *loaded) {
    Class *class = &loaded->class;
    uint32_t size = class->super != NULL ? class->super->size : OBJECT_HEADER_SIZE;
    class->reference_map = class->super != NULL ? class->super->reference_map : 0;
    for (uint32_t group = 0; group < 4; group++) {
        for (uint32_t i = 0; i < class->field_count; i++) {
            Field *field = (Field *)&class->fields[i];
            if (field->access & ACCESS_STATIC)
                continue;
            uint8_t letter = type_letter(class, field->descriptor);
            if (field_group(letter) != group)
                continue;
            field->offset = (uint16_t)size;
            if (group == 0 && size / WORD_SIZE <= 32)
                class->reference_map |= 1U << (size / WORD_SIZE - 1);
            size += descriptor_size(letter);
        }
    }
    if (size > MAX_INSTANCE_SIZE)
        return front_throw(KNOWN_LINKAGE, "an instance of %c would take more than %d bytes", class,
                           MAX_INSTANCE_SIZE);
    class->size = (uint16_t)((size + WORD_SIZE - 1) & ~(WORD_SIZE - 1U));
    return true;
}

static bool is_virtual(const Method *method) {
    return !(method->access & (ACCESS_STATIC | ACCESS_PRIVATE)) && method_name(method).bytes[0] != '<';
}

static bool can_override(const Method *method, const Method *inherited) {
    return inherited->access & (ACCESS_PUBLIC | ACCESS_PROTECTED) ||
           loader_same_package(method->owner, inherited->owner);
}

enum { SIEVE_BITS = 256 };

/* Which bit stands for the method in a sieve. Most inherited methods have one that none of a class's own has.
 */
static uint32_t sieve_bit(Text name, Text descriptor) {
    return (name.length * 37 + descriptor.length) % SIEVE_BITS;
}

static void fill_sieve(const Class *class, uint8_t *sieve) {
    for (uint32_t i = 0; i < class->method_count; i++) {
        uint32_t bit = sieve_bit(method_name(&class->methods[i]), method_descriptor(&class->methods[i]));
        sieve[bit / 8] |= (uint8_t)(1U << bit % 8);
    }
}

/* The class's own method that overrides this one, or NULL. */
static const Method *overrider_of(const Class *class, const uint8_t *sieve, const Method *inherited) {
    Text name = method_name(inherited), descriptor = method_descriptor(inherited);
    uint32_t bit = sieve_bit(name, descriptor);
    const Method *method = !TAKES_SHORTCUTS || sieve[bit / 8] >> bit % 8 & 1
                               ? class_declared_method(class, name, descriptor)
                               : NULL;
    return method != NULL && is_virtual(method) && can_override(method, inherited) ? method : NULL;
}

static bool check_none_final(const Class *class, const uint8_t *sieve) {
    for (const Class *super = class->super; super != NULL; super = super->super) {
        for (uint32_t i = 0; i < super->method_count; i++) {
            const Method *inherited = &super->methods[i];
            if ((inherited->access & (ACCESS_FINAL | ACCESS_STATIC | ACCESS_PRIVATE)) == ACCESS_FINAL &&
                overrider_of(class, sieve, inherited) != NULL)
                return front_throw(KNOWN_INCOMPATIBLE_CHANGE, "class %c overrides final method %m", class,
                                   inherited);
        }
    }
    return true;
}

/* Fills `draft`, which has a zeroed entry for each inherited slot and each method. Returns the vtable's
 * length. */
static uint32_t draft_vtable(const LoadedClass *loaded, const uint8_t *sieve, const Method **draft) {
    const Class *class = &loaded->class;
    uint32_t inherited_count = class->vtable_length;
    const Method **overriding = draft + inherited_count; /* By method, until the new slots take its place. */
    for (uint32_t slot = 0; slot < inherited_count; slot++) {
        draft[slot] = class->super->vtable[slot];
        const Method *method = overrider_of(class, sieve, draft[slot]);
        if (method != NULL) {
            loader_source->note_override(loader_source, draft[slot]);
            draft[slot] = overriding[method - class->methods] = method;
        }
    }
    uint32_t length = inherited_count;
    for (uint32_t i = 0; i < class->method_count; i++) {
        const Method *method = &class->methods[i];
        if (overriding[i] == NULL && !((method->access | loaded->file.access) & ACCESS_FINAL) &&
            is_virtual(method))
            draft[length++] = method;
    }
    return length;
}

static bool keep_vtable(LoadedClass *loaded, const Method **draft, uint32_t length) {
    Class *class = &loaded->class;
    size_t size = length * sizeof(Method *);
    if (class->super != NULL && length == class->vtable_length && memcmp(draft, class->vtable, size) == 0)
        return true;
    const Method **table = front_allocate(loaded->loader, size);
    if (table == NULL)
        return false;
    for (uint32_t slot = 0; slot < length; slot++)
        table[slot] = draft[slot];
    class->vtable = table;
    class->vtable_length = (uint16_t)length;
    return true;
}

bool layout_vtable(LoadedClass *loaded) {
    Class *class = &loaded->class;
    if (class->super != NULL) {
        class->vtable = class->super->vtable;
        class->vtable_length = class->super->vtable_length;
    }
    /* This comes first, since matching methods with inherited ones takes time by the product of the two. */
    uint32_t most_slots = class->vtable_length + class->method_count;
    if (most_slots > UINT16_MAX)
        return front_throw(KNOWN_LINKAGE, "%c has and inherits more than %d methods", class, UINT16_MAX);
    uint8_t sieve[SIEVE_BITS / 8] = {0};
    if (TAKES_SHORTCUTS)
        fill_sieve(class, sieve);
    if (!loaded->trusted && !check_none_final(class, sieve))
        return false;
    if (class_is_interface(class))
        return true;
    size_t mark = scratch_mark();
    const Method **draft = scratch_allocate((most_slots + 1) * sizeof(Method *));
    bool done = draft != NULL && keep_vtable(loaded, draft, draft_vtable(loaded, sieve, draft));
    scratch_release(mark);
    return done;
}
