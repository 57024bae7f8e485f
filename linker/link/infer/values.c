#include "linker/link/infer/values.h"

#include "linker/link/infer/listing.h"
#include "vm/model/known.h"

Origin *origin_of_class(ClassItem *class) {
    if (class->facts.origin == NULL) {
        class->facts.origin = memory_allocate(sizeof(Origin));
        class->facts.origin->class = class;
    }
    return class->facts.origin;
}

bool class_admits_arrays(const Class *class) {
    return class_is_array(class) || class_is_subtype(known_classes[KNOWN_BYTE_ARRAY], class);
}

Value value_of_type(const Link *link, ClassItem *type) {
    const Class *class = type->class;
    bool is_followed = class_item_is_followed(link, type);
    if (class_is_array(class) ? !class_holds_references(class)
                              : !is_followed && class->access & ACCESS_FINAL) {
        return value_of_origin(origin_of_class(type), class_is_array(class) ? ANY_LENGTH : NO_RANGE);
    }
    Value value = value_in(NO_RANGE);
    if (class_admits_arrays(class) || !is_followed || type->use.instances.count > MOST_ORIGINS) {
        value.wide = type;
        value.length = class_admits_arrays(class) ? ANY_LENGTH : NO_RANGE;
        return value;
    }
    LIST_EACH(ClassItem, instance, &type->use.instances) {
        value.origins[value.count++] = origin_of_class(instance);
    }
    return value;
}

/* The verifier lets any array of references pass for one of an interface. */
ClassItem *value_declared_type(Link *link, const Class *owner, Text descriptor) {
    if (!descriptor_is_reference(descriptor.bytes[0])) {
        return NULL;
    }
    bool is_array = descriptor.bytes[0] == '[';
    const Class *class = loader_find(
        loader_of(owner), is_array ? descriptor : text_slice(descriptor, 1, descriptor.length - 1));
    ClassItem *type = class != NULL ? class_item(link, class) : NULL;
    if (type == NULL || type->doubted ||
        (is_array && class_is_interface(class_item_element(link, type)->class))) {
        return class_item(
            link, known_classes[is_array && descriptor.length > 2 ? KNOWN_OBJECT_ARRAY : KNOWN_OBJECT]);
    }
    return type;
}

Value value_of_descriptor(Link *link, const Class *owner, Text descriptor) {
    ClassItem *type = value_declared_type(link, owner, descriptor);
    Value value = type != NULL ? value_of_type(link, type) : value_in(NO_RANGE);
    value.number = type != NULL ? (Range){0, 0} : ANY_RANGE;
    return value;
}

Value value_cast(const Link *link, const Value *value, ClassItem *type) {
    Value passed = value_in(NO_RANGE);
    if (value->wide != NULL && class_is_subtype(value->wide->class, type->class)) {
        passed = *value;
    } else if (value->wide != NULL && !value->is_exact) {
        passed = value_of_type(link, type);
    }
    for (uint32_t i = 0; i < value->count; i++) {
        if (class_is_subtype(value->origins[i]->class->class, type->class)) {
            passed.origins[passed.count++] = value->origins[i];
        }
    }
    passed.number = value_may_be_zero(value) ? (Range){0, 0} : NO_RANGE;
    passed.length = value_has_objects(&passed) && class_admits_arrays(type->class) ? value->length : NO_RANGE;
    return passed;
}

bool value_fits(const Value *value, const Class *type) {
    bool fits = value->wide == NULL || class_is_subtype(value->wide->class, type);
    for (uint32_t i = 0; fits && i < value->count; i++) {
        fits = class_is_subtype(value->origins[i]->class->class, type);
    }
    return fits;
}

static const Class *common_supertype(const Class *one, const Class *other) {
    if (class_is_subtype(one, other)) {
        return other;
    }
    if (class_holds_references(one) && class_holds_references(other)) {
        const Class *array = loader_find_array(common_supertype(one->element, other->element));
        return array != NULL ? array : known_classes[KNOWN_OBJECT_ARRAY];
    }
    while (!class_is_subtype(other, one)) {
        one = one->super;
    }
    return one;
}

static void cover(Link *link, Value *value, ClassItem *type, bool is_exact) {
    value->is_exact = is_exact && (value->wide == NULL || (value->is_exact && value->wide == type));
    if (value->wide != type) {
        value->wide =
            value->wide == NULL ? type : class_item(link, common_supertype(value->wide->class, type->class));
    }
}

static void cover_all(Link *link, Value *value, const Value *other) {
    if (other->wide != NULL) {
        cover(link, value, other->wide, other->is_exact);
    }
    for (uint32_t i = 0; i < other->count; i++) {
        cover(link, value, other->origins[i]->class, true);
    }
}

ClassItem *value_common_type(Link *link, const Value *value, bool *is_exact) {
    Value wide = value_in(NO_RANGE);
    cover_all(link, &wide, value);
    *is_exact = wide.is_exact;
    return wide.wide;
}

void value_escape(const Value *value, List *escaping) {
    for (uint32_t i = 0; i < value->count; i++) {
        Origin *origin = value->origins[i];
        if (origin->elements != NULL && !origin->has_escaped) {
            origin->has_escaped = true;
            list_add(escaping, origin);
        }
    }
}

static bool join_range(Range *range, Range other) {
    Range before = *range;
    if (!range_is_empty(other)) {
        *range = range_join(before, other);
    }
    return !range_equal(*range, before);
}

/* False if they are too many. */
static bool add_origins(Value *value, const Value *other) {
    for (uint32_t i = 0; i < other->count; i++) {
        uint32_t place = 0;
        while (place < value->count && value->origins[place] != other->origins[i]) {
            place++;
        }
        if (place == MOST_ORIGINS) {
            return false;
        }
        value->origins[place] = other->origins[i];
        value->count += place == value->count;
    }
    return true;
}

bool value_join(Link *link, Value *value, const Value *other, List *escaping) {
    bool grew = join_range(&value->number, other->number);
    grew |= join_range(&value->length, other->length);
    const ClassItem *wide = value->wide;
    bool was_exact = value->is_exact;
    uint32_t count = value->count;
    if (wide != NULL || other->wide != NULL || !add_origins(value, other)) {
        value_escape(value, escaping);
        value_escape(other, escaping);
        cover_all(link, value, value);
        cover_all(link, value, other);
        value->count = 0;
    }
    return grew || value->count != count || value->wide != wide || value->is_exact != was_exact;
}
