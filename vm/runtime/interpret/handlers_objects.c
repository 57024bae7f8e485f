/* Arrays, fields, allocation, type checks, monitors and throwing. */
#include "vm/model/known.h"
#include "vm/runtime/core/strings.h"
#include "vm/runtime/interpret/handlers.h"
#include "vm/runtime/thread/monitor.h"

/* Every array instruction has the array at offset 2 and the index at 3. */
#define WITH_ELEMENT(name, Type, action) \
    HANDLER(name) { \
        Array *array = (Array *)OBJECT(2); \
        uint32_t index = BITS(3); \
        if (UNLIKELY(array == NULL || index >= (uint32_t)array->length)) \
            return interpret_fault(fault_array); \
        __auto_type element = (Type *)array->data + index; \
        action; \
        NEXT(4); \
    }

#define WITH_FIELD(name, Type, action) \
    HANDLER(name) { \
        uint8_t *object = (uint8_t *)OBJECT(4); \
        if (UNLIKELY(object == NULL)) \
            return interpret_null_fault(); \
        __auto_type field = (Type *)(object + code_u16(IP + 1)); \
        action; \
        NEXT(5); \
    }

static inline int32_t byte_mask(const Array *array) {
    return object_class(&array->object)->element->kind == 'Z' ? 1 : -1;
}

// clang-format off
WITH_ELEMENT(LOAD_BYTE, int8_t, INT(1) = *element)
WITH_ELEMENT(LOAD_CHAR, uint16_t, INT(1) = *element)
WITH_ELEMENT(LOAD_SHORT, int16_t, INT(1) = *element)
WITH_ELEMENT(LOAD_WORD, int32_t, INT(1) = *element)
WITH_ELEMENT(LOAD_LONG, JavaLong, LONG(1) = *element)
WITH_ELEMENT(STORE_BYTE, int8_t, *element = (int8_t)INT(1))
WITH_ELEMENT(STORE_BYTE_CONST, uint8_t, *element = IP[1])
WITH_ELEMENT(STORE_BYTE_OR_BOOLEAN, int8_t, *element = (int8_t)(INT(1) & byte_mask(array)))
WITH_ELEMENT(STORE_SHORT, int16_t, *element = (int16_t)INT(1))
WITH_ELEMENT(STORE_WORD, int32_t, *element = INT(1))
WITH_ELEMENT(STORE_LONG, JavaLong, *element = LONG(1))

WITH_FIELD(GET_BYTE, int8_t, INT(3) = *field)
WITH_FIELD(GET_CHAR, uint16_t, INT(3) = *field)
WITH_FIELD(GET_SHORT, int16_t, INT(3) = *field)
WITH_FIELD(GET_WORD, int32_t, INT(3) = *field)
WITH_FIELD(GET_LONG, JavaLong, LONG(3) = *field)
WITH_FIELD(PUT_BOOLEAN, int8_t, *field = (int8_t)(INT(3) & 1))
WITH_FIELD(PUT_BYTE, int8_t, *field = (int8_t)INT(3))
WITH_FIELD(PUT_SHORT, int16_t, *field = (int16_t)INT(3))
WITH_FIELD(PUT_WORD, int32_t, *field = INT(3))
WITH_FIELD(PUT_LONG, JavaLong, *field = LONG(3))
WITH_FIELD(PUT_REFERENCE, Object *, object_store(field, OBJECT(3)))

// clang-format on

/* Whether the cache already says yes. The handlers that ask stay free of calls, and so of a C frame. */
static inline bool is_known_subtype(const Class *class, const Class *wanted) {
    if (class == wanted)
        return true;
    const DispatchEntry *entry = dispatch_entry(STATE, class, wanted);
    return entry->class == class && entry->answer == wanted;
}

static __attribute__((noinline)) void store_checked(void) {
    Array *array = (Array *)OBJECT(2);
    if (!dispatch_is_subtype(object_class(OBJECT(1)), object_class(&array->object)->element))
        return interpret_fault(fault_array_store);
    object_store(&array->data[INT(3)], OBJECT(1));
    NEXT(4);
}

HANDLER(STORE_REFERENCE) {
    Array *array = (Array *)OBJECT(2);
    uint32_t index = BITS(3);
    if (UNLIKELY(array == NULL || index >= (uint32_t)array->length))
        return interpret_fault(fault_array);
    const Object *value = OBJECT(1);
    const Class *element = object_class(&array->object)->element;
    if (value != NULL && element->super != NULL && !is_known_subtype(object_class(value), element))
        return store_checked();
    object_store(&array->data[index], value);
    NEXT(4);
}

static __attribute__((noinline)) void cast_checked(void) {
    if (!dispatch_is_subtype(object_class(OBJECT(5)), POINTER(1)))
        return interpret_fault(fault_cast);
    NEXT(6);
}

HANDLER(CHECK_CAST) {
    const Object *object = OBJECT(5);
    if (object != NULL && UNLIKELY(!is_known_subtype(object_class(object), POINTER(1))))
        return cast_checked();
    NEXT(6);
}

HANDLER(INSTANCE_OF) {
    const Object *object = OBJECT(6);
    const Class *wanted = POINTER(1);
    bool is_instance = object != NULL &&
                       (object_class(object) == wanted || dispatch_is_subtype(object_class(object), wanted));
    INT(5) = is_instance;
    NEXT(7);
}

HANDLER(ARRAY_LENGTH) {
    const Array *array = (Array *)OBJECT(2);
    if (UNLIKELY(array == NULL))
        return interpret_null_fault();
    INT(1) = array->length;
    NEXT(3);
}

HANDLER(STRING_LENGTH) {
    const String *string = (String *)OBJECT(2);
    if (UNLIKELY(string == NULL))
        return interpret_null_fault();
    INT(1) = string->value->length;
    NEXT(3);
}

HANDLER(STRING_CHAR) {
    const String *string = (String *)OBJECT(2);
    if (UNLIKELY(string == NULL))
        return interpret_null_fault();
    if (UNLIKELY(BITS(3) >= (uint32_t)string->value->length))
        return interpret_fault(fault_string_index);
    INT(1) = string_unit(string, INT(3));
    NEXT(4);
}

HANDLER(NULL_CHECK) {
    if (UNLIKELY(OBJECT(1) == NULL))
        return interpret_null_fault();
    NEXT(2);
}

HANDLER(INITIALIZE) {
    if (UNLIKELY(*((const Class *)POINTER(1))->state != STATE_INITIALIZED))
        return interpret_slowly(attempt_initialize);
    NEXT(5);
}

HANDLER(NEW) {
    const Class *class = POINTER(1);
    Object *object = (Object *)STATE->heap_top;
    uint8_t *end = STATE->heap_top + class->size;
    if (UNLIKELY(end > STATE->heap_limit))
        return interpret_slowly(attempt_new);
    STATE->heap_top = end;
    object->header = (uintptr_t) class;
    OBJECT(5) = object;
    NEXT(6);
}

HANDLER(NEW_ARRAY) {
    return interpret_slowly(attempt_new_array);
}

HANDLER(NEW_MULTI_ARRAY) {
    return interpret_slowly(attempt_new_multi_array);
}

HANDLER(MONITOR_ENTER) {
    return interpret_slowly(attempt_monitor_enter);
}

HANDLER(MONITOR_EXIT) {
    if (UNLIKELY(!monitor_exit(OBJECT(1))))
        return interpret_fault(OBJECT(1) == NULL ? fault_null : fault_monitor);
    NEXT(2);
}

HANDLER(THROW) {
    if (UNLIKELY(OBJECT(1) == NULL))
        return interpret_null_fault();
    store_registers();
    STATE->exception = (Throwable *)OBJECT(1);
    STATE->pending = PENDING_THROW;
    return interpret_resume(NULL);
}

HANDLER(FAIL) {
    return interpret_slowly(attempt_fail);
}

HANDLER(LINK) {
    return interpret_slowly(attempt_link);
}

HANDLER(LINK_GET) {
    return interpret_slowly(attempt_link_field);
}

HANDLER(LINK_PUT) {
    return interpret_slowly(attempt_link_field);
}
