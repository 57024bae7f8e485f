/* System.arraycopy, java.util.Copies and java.lang.reflect.Array. */
#include "natives.h"
#include "vm/runtime/classes/classes.h"
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/thread/pending.h"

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

/* Every copy of many elements at once ends here, references too. */
static inline __attribute__((always_inline)) void move_elements(const Array *source, int32_t from,
                                                                Array *target, int32_t to, int32_t length) {
    size_t size = object_class(&source->object)->size;
    memmove((uint8_t *)array_data(target) + (size_t)to * size,
            (const uint8_t *)array_data(source) + (size_t)from * size, (size_t)length * size);
}

static __attribute__((noinline)) void copy_or_throw(Array *source, int32_t from, Array *target, int32_t to,
                                                    int32_t length) {
    if (source == NULL || target == NULL) {
        pending_throw(KNOWN_NULL_POINTER, NULL);
        return;
    }
    if (!check_types(&source->object, &target->object) || !check_bounds(source, from, target, to, length))
        return;
    const Class *source_class = object_class(&source->object);
    const Class *target_class = object_class(&target->object);
    if (dispatch_is_subtype(source_class, target_class))
        move_elements(source, from, target, to, length);
    else
        copy_checked((Object **)array_data(target) + to, (Object **)array_data(source) + from, length,
                     source_class->element, target_class->element);
}

void native_java_lang_System_arraycopy(Object *source_object, int32_t from, Object *target_object, int32_t to,
                                       int32_t length) {
    Array *source = (Array *)source_object;
    Array *target = (Array *)target_object;
    if (source != NULL && target != NULL && object_same_class(source_object, target_object) &&
        class_is_array(object_class(source_object)) && (from | to | length) >= 0 &&
        length <= source->length - from && length <= target->length - to)
        move_elements(source, from, target, to, length);
    else
        copy_or_throw(source, from, target, to, length);
}

void native_java_util_Copies_head(Object *source, Object *target, int32_t count) {
    if ((uint32_t)count > (uint32_t)((Array *)source)->length)
        count = ((Array *)source)->length;
    if (count > ((Array *)target)->length)
        count = ((Array *)target)->length;
    move_elements((Array *)source, 0, (Array *)target, 0, count);
}

void native_java_util_Copies_shiftUp(Array *array, int32_t from, int32_t to) {
    move_elements(array, from, array, from + 1, to - from);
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
