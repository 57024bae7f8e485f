#include "vm/front/verify/types.h"

#include "vm/front/services.h"
#include "vm/front/verify/verify.h"

enum { MAX_FOUND_CLASSES = 4096 };

/* The semicolon of a name in a descriptor. More than three bytes of the file follow any constant. */
static const uint8_t *name_end(const uint8_t *at) {
    for (; TAKES_SHORTCUTS && TEXT_READS_WORDS; at += sizeof(uint32_t)) {
        /* Only a semicolon becomes zero, and only a zero starts a borrow into a clear top bit. */
        uint32_t word = text_word(at) ^ ';' * 0x01010101U;
        if ((word - 0x01010101U) & ~word & 0x80808080U)
            break;
    }
    while (*at != ';')
        at++;
    return at;
}

Type type_read(const TypeScope *scope, const uint8_t **cursor) {
    const uint8_t *at = *cursor;
    Type type = 0;
    for (; *at == '['; at++)
        type += TYPE_DIMENSION;
    uint8_t letter = *at++;
    if (letter == 'L') {
        type += FORM_DESCRIPTOR + (uint32_t)(at - scope->file->bytes);
        at = name_end(at) + 1;
    } else if (type != 0 || letter == 'J' || letter == 'D' || letter == 'F') {
        type += letter;
    } else if (letter != 'V') {
        type = 'I';
    }
    *cursor = at;
    return type;
}

Type type_of_constant(const TypeScope *scope, uint16_t class_constant) {
    const uint8_t *name = classfile_indirect_utf8(scope->file, class_constant).bytes;
    return *name == '[' ? type_read(scope, &name) : (Type)FORM_CONSTANT + class_constant;
}

Type type_of_class(TypeScope *scope, const Class *class) {
    if (class == scope->class)
        return FORM_CONSTANT + scope->file->this_class;
    if (class->super == NULL)
        return TYPE_OBJECT;
    for (const FoundClass *found = scope->found; found != NULL; found = found->previous) {
        if (found->class == class)
            return found->type;
    }
    Type type = scope->found == NULL ? FORM_FOUND : scope->found->type + 1;
    if (type == FORM_FOUND + MAX_FOUND_CLASSES) {
        front_throw(KNOWN_VERIFY, "%c has a method that is too complex to verify", scope->class);
        return TYPE_TOP;
    }
    FoundClass *found = scratch_allocate(sizeof *found);
    if (found == NULL)
        return TYPE_TOP;
    *found = (FoundClass){scope->found, class, type};
    scope->found = found;
    return type;
}

static Type innermost(Type type) {
    return type % TYPE_DIMENSION;
}

static bool is_found(Type type) {
    return type >= FORM_FOUND && type < FORM_DESCRIPTOR;
}

static const Class *found_class(const TypeScope *scope, Type type) {
    const FoundClass *found = scope->found;
    while (found->type != type)
        found = found->previous;
    return found->class;
}

Text type_name(const TypeScope *scope, Type type) {
    static const Text implied[] = {
        {(const uint8_t *)"java/lang/Object", 16},
        {(const uint8_t *)"java/lang/String", 16},
        {(const uint8_t *)"java/lang/Class", 15},
        {(const uint8_t *)"java/lang/Throwable", 19},
        {(const uint8_t *)"java/lang/invoke/MethodType", 27},
        {(const uint8_t *)"java/lang/invoke/MethodHandle", 29},
    };
    type = innermost(type);
    if (type < FORM_CONSTANT)
        return implied[type - TYPE_OBJECT];
    if (type < FORM_FOUND)
        return classfile_indirect_utf8(scope->file, (uint16_t)type);
    if (type < FORM_DESCRIPTOR)
        return class_name(found_class(scope, type));
    const uint8_t *name = scope->file->bytes + (type - FORM_DESCRIPTOR);
    return (Text){name, (uint32_t)(name_end(name) - name)};
}

const Class *type_load(const TypeScope *scope, Type type) {
    if (is_found(type))
        return found_class(scope, type);
    Text name = type_name(scope, type);
    return text_equal(name, class_name(scope->class)) ? scope->class
                                                      : loader_load(loader_of(scope->class), name);
}

static bool is_object(const TypeScope *scope, Type type) {
    return type == TYPE_OBJECT || text_equal(type_name(scope, type), TEXT("java/lang/Object"));
}

/* A found class may come from another loader, so its name says nothing. */
static bool have_one_name(const TypeScope *scope, Type left, Type right) {
    return !is_found(left) && !is_found(right) && text_equal(type_name(scope, left), type_name(scope, right));
}

/* The only value of such a type is null. Nothing is assignable to it but null and other such types. */
static bool is_absent(const TypeScope *scope, Type type) {
    return loader_is_absent(type_name(scope, type));
}

/* On the chip each interface call checks its receiver. The linker drops that check where it can. */
static void assume_subtype(const TypeScope *scope, Type type, const Class *interface) {
    if (loader_source->note_assumed_subtype == NULL)
        return;
    loader_source->note_assumed_subtype(loader_source, type_load(scope, type), interface);
    front_clear();
}

static bool is_array_interface(const Class *class) {
    return class == known_classes[KNOWN_CLONEABLE] || class == known_classes[KNOWN_SERIALIZABLE];
}

Answer type_is_assignable(const TypeScope *scope, Type from, Type to) {
    if (from == to || to == TYPE_TOP)
        return ANSWER_YES;
    if (!type_is_initialized_reference(from) || to <= TYPE_NULL)
        return ANSWER_NO;
    if (from == TYPE_NULL)
        return ANSWER_YES;
    if (type_dimensions(from) < type_dimensions(to) || innermost(to) < TYPE_OBJECT)
        return ANSWER_NO;
    bool is_array = type_dimensions(from) > type_dimensions(to);
    from = innermost(from);
    to = innermost(to);
    if (!is_array && from < TYPE_OBJECT)
        return ANSWER_NO;
    if (to == TYPE_OBJECT || (!is_array && have_one_name(scope, from, to)) || is_object(scope, to))
        return ANSWER_YES;
    if (!is_array && is_absent(scope, from))
        return ANSWER_YES;
    const Class *target = type_load(scope, to);
    if (target == NULL)
        return ANSWER_PENDING;
    if (is_array)
        return is_array_interface(target) ? ANSWER_YES : ANSWER_NO;
    if (class_is_interface(target)) {
        assume_subtype(scope, from, target);
        return ANSWER_YES;
    }
    const Class *source = type_load(scope, from);
    if (source == NULL)
        return ANSWER_PENDING;
    return class_is_subtype(source, target) ? ANSWER_YES : ANSWER_NO;
}

/* The nearest common superclass of two class types. TYPE_TOP with an action pending. */
static Type merge_classes(TypeScope *scope, Type kept, Type other) {
    if (have_one_name(scope, kept, other) || is_object(scope, kept) || is_absent(scope, other))
        return kept;
    if (is_object(scope, other) || is_absent(scope, kept))
        return other;
    const Class *first = type_load(scope, kept);
    if (first == NULL)
        return TYPE_TOP;
    /* An interface promises nothing that Object does not, as far as verification goes. */
    if (class_is_interface(first)) {
        assume_subtype(scope, other, first);
        return kept;
    }
    const Class *second = type_load(scope, other);
    if (second == NULL)
        return TYPE_TOP;
    if (class_is_interface(second)) {
        assume_subtype(scope, kept, second);
        return other;
    }
    const Class *common = first;
    while (!class_is_subtype(second, common))
        common = common->super;
    return common == first ? kept : type_of_class(scope, common);
}

/* An array of primitives counts as an Object with one dimension fewer. */
static Type without_primitive(Type type) {
    return innermost(type) < TYPE_OBJECT ? type - innermost(type) - TYPE_DIMENSION + TYPE_OBJECT : type;
}

bool type_merge(TypeScope *scope, Type *into, Type other) {
    if (*into == other)
        return true;
    if (!type_is_initialized_reference(*into) || !type_is_initialized_reference(other)) {
        *into = TYPE_TOP;
    } else if (*into == TYPE_NULL) {
        *into = other;
    } else if (other != TYPE_NULL) {
        Type kept = without_primitive(*into);
        other = without_primitive(other);
        Type merged = TYPE_OBJECT;
        if (type_dimensions(kept) == type_dimensions(other))
            merged = merge_classes(scope, innermost(kept), innermost(other));
        if (merged == TYPE_TOP)
            return false;
        *into = type_dimensions(kept < other ? kept : other) * TYPE_DIMENSION + merged;
    }
    return true;
}
