/* System.arraycopy and java.lang.reflect.Array. */
#include "natives.h"
#include "vm/runtime/classes/classes.h"
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/thread/pending.h"

#if defined(__thumb2__)
enum { IS_THUMB_2 = true };
#else
enum { IS_THUMB_2 = false };
#endif

static Text element_label(const Class *array_class) {
    return class_is_primitive(array_class->element) ? class_name(array_class->element) : TEXT("object array");
}

static bool check_is_array(const Object *object, const char *role) {
    const Class *class = object_class(object);
    return class_is_array(class) ||
           pending_throw(KNOWN_ARRAY_STORE, "arraycopy: %s type %c is not an array", role, class);
}

static bool out_of_bounds(const char *which, int32_t index, const Array *array) {
    return pending_throw(KNOWN_ARRAY_INDEX, "arraycopy: %s index %d out of bounds for %t[%d]", which, index,
                         element_label(object_class(&array->object)), array->length);
}

static bool check_bounds(const Array *source, int32_t from, const Array *target, int32_t to, int32_t length) {
    if (from < 0)
        return out_of_bounds("source", from, source);
    if (to < 0)
        return out_of_bounds("destination", to, target);
    if (length < 0)
        return pending_throw(KNOWN_ARRAY_INDEX, "arraycopy: length %d is negative", length);
    if (length > source->length - from)
        return out_of_bounds("last source", (int32_t)((uint32_t)from + (uint32_t)length), source);
    return length <= target->length - to ||
           out_of_bounds("last destination", (int32_t)((uint32_t)to + (uint32_t)length), target);
}

static bool check_types(const Object *source, const Object *target) {
    if (!check_is_array(source, "source") || !check_is_array(target, "destination"))
        return false;
    const Class *from = object_class(source);
    const Class *to = object_class(target);
    return from == to || (!class_is_primitive(from->element) && !class_is_primitive(to->element)) ||
           pending_throw(KNOWN_ARRAY_STORE, "arraycopy: type mismatch: can not copy %t[] into %t[]",
                         element_label(from), element_label(to));
}

/* Between arrays of different classes, which cannot overlap. It stops at the first element that does not fit.
 */
static void copy_checked(Object **to, Object *const *from, int32_t length, const Class *source_element,
                         const Class *element) {
    for (int32_t i = 0; i < length; i++) {
        if (from[i] != NULL && !dispatch_is_subtype(object_class(from[i]), element)) {
            pending_throw(
                KNOWN_ARRAY_STORE,
                class_is_subtype(element, source_element)
                    ? "arraycopy: element type mismatch: can not cast one of the elements of %c[] to the "
                      "type of the destination array, %c"
                    : "arraycopy: type mismatch: can not copy %c[] into %c[]",
                source_element, element);
            return;
        }
        object_store(&to[i], from[i]);
    }
}

/* Only on Thumb-2 does memmove copy more than a byte at a time. */
static void move_bytes(uint8_t *to, const uint8_t *from, uint32_t size) {
    typedef uint32_t __attribute__((may_alias)) Word;
    if (IS_THUMB_2 || ((uintptr_t)to | (uintptr_t)from | size) % sizeof(Word) != 0) {
        memmove(to, from, size);
    } else if (to < from) {
        for (uint32_t i = 0; i < size; i += sizeof(Word))
            *(Word *)(to + i) = *(const Word *)(from + i);
    } else {
        while (size > 0) {
            size -= sizeof(Word);
            *(Word *)(to + size) = *(const Word *)(from + size);
        }
    }
}

void native_java_lang_System_arraycopy(Object *source, int32_t from, Object *target, int32_t to,
                                       int32_t length) {
    if (source == NULL || target == NULL) {
        pending_throw(KNOWN_NULL_POINTER, NULL);
        return;
    }
    const Class *source_class = object_class(source);
    const Class *target_class = object_class(target);
    if ((source_class != target_class || !class_is_array(source_class)) && !check_types(source, target))
        return;
    if (!check_bounds((Array *)source, from, (Array *)target, to, length))
        return;
    uint32_t size = source_class->size;
    void *destination = (uint8_t *)array_data((Array *)target) + (size_t)to * size;
    const void *origin = (uint8_t *)array_data((Array *)source) + (size_t)from * size;
    if (source_class == target_class || dispatch_is_subtype(source_class, target_class))
        move_bytes(destination, origin, (uint32_t)length * size);
    else
        copy_checked(destination, origin, length, source_class->element, target_class->element);
}

int32_t native_java_lang_reflect_Array_getLength(Object *array) {
    if (array == NULL)
        return pending_throw(KNOWN_NULL_POINTER, NULL);
    if (!class_is_array(object_class(array)))
        return pending_throw(KNOWN_ILLEGAL_ARGUMENT, "Argument is not an array");
    return ((Array *)array)->length;
}

Object *native_java_lang_reflect_Array_allocate(const Class *element, int32_t length) {
    if (element == NULL) {
        pending_throw(KNOWN_NULL_POINTER, NULL);
    } else if (length < 0) {
        pending_throw(KNOWN_NEGATIVE_ARRAY_SIZE, "%d", length);
    } else if (element->kind == 'V') {
        pending_throw(KNOWN_ILLEGAL_ARGUMENT, NULL);
    } else {
        const Class *class = classes_array_of(element);
        return class == NULL ? NULL : (Object *)heap_new_array(class, length);
    }
    return NULL;
}
