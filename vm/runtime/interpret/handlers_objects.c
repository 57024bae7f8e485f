/* Arrays, fields, allocation, type checks, monitors and throwing. */
#include "vm/model/known.h"
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/interpret/handlers.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/monitor.h"

#define WITH_ELEMENT(name, Type, action) \
    HANDLER(name) { \
        Array *array = (Array *)OBJECT(array); \
        uint32_t index = BITS(index); \
        if (UNLIKELY(array == NULL || index >= (uint32_t)array->length)) \
            return interpret_fault(fault_array); \
        __auto_type element = (Type *)array->data + index; \
        action; \
        NEXT(); \
    }

#define WITH_FIELD(name, Type, action) \
    HANDLER(name) { \
        uint8_t *object = (uint8_t *)OBJECT(object); \
        if (UNLIKELY(object == NULL)) \
            return interpret_null_fault(); \
        __auto_type field = (Type *)(object + UNSIGNED(offset)); \
        action; \
        NEXT(); \
    }

static inline int32_t byte_mask(const Array *array) {
    return object_class(&array->object)->element->kind == 'Z' ? 1 : -1;
}

// clang-format off
WITH_ELEMENT(LOAD_BYTE, int8_t, INT(value) = *element)
WITH_ELEMENT(LOAD_CHAR, uint16_t, INT(value) = *element)
WITH_ELEMENT(LOAD_SHORT, int16_t, INT(value) = *element)
WITH_ELEMENT(LOAD_WORD, int32_t, INT(value) = *element)
WITH_ELEMENT(LOAD_LONG, JavaLong, LONG(value) = *element)
WITH_ELEMENT(STORE_BYTE, int8_t, *element = (int8_t)INT(value))
WITH_ELEMENT(STORE_BYTE_CONST, uint8_t, *element = UNSIGNED(value))
WITH_ELEMENT(STORE_BYTE_OR_BOOLEAN, int8_t, *element = (int8_t)(INT(value) & byte_mask(array)))
WITH_ELEMENT(STORE_SHORT, int16_t, *element = (int16_t)INT(value))
WITH_ELEMENT(STORE_WORD, int32_t, *element = INT(value))
WITH_ELEMENT(STORE_LONG, JavaLong, *element = LONG(value))

WITH_FIELD(GET_BYTE, int8_t, INT(value) = *field)
WITH_FIELD(GET_CHAR, uint16_t, INT(value) = *field)
WITH_FIELD(GET_SHORT, int16_t, INT(value) = *field)
WITH_FIELD(GET_WORD, int32_t, INT(value) = *field)
WITH_FIELD(GET_LONG, JavaLong, LONG(value) = *field)
WITH_FIELD(PUT_BOOLEAN, int8_t, *field = (int8_t)(INT(value) & 1))
WITH_FIELD(PUT_BYTE, int8_t, *field = (int8_t)INT(value))
WITH_FIELD(PUT_SHORT, int16_t, *field = (int16_t)INT(value))
WITH_FIELD(PUT_WORD, int32_t, *field = INT(value))
WITH_FIELD(PUT_LONG, JavaLong, *field = LONG(value))
WITH_FIELD(PUT_REFERENCE, Object *, object_store(field, OBJECT(value)))

// clang-format on

/* Whether the cache already says yes. The handlers that ask stay free of calls, and so of a C frame. */
static inline bool is_known_subtype(const Class *class, const Class *wanted) {
    if (class == wanted)
        return true;
    const DispatchEntry *entry = dispatch_entry(STATE, class, wanted);
    return entry->class == class && entry->answer == wanted;
}

static __attribute__((noinline)) void store_checked(void) {
    LAYOUT_OF(STORE_REFERENCE);
    Array *array = (Array *)OBJECT(array);
    if (!dispatch_is_subtype(object_class(OBJECT(value)), object_class(&array->object)->element))
        return interpret_fault(fault_array_store);
    object_store(&array->data[INT(index)], OBJECT(value));
    NEXT();
}

HANDLER(STORE_REFERENCE) {
    Array *array = (Array *)OBJECT(array);
    uint32_t index = BITS(index);
    if (UNLIKELY(array == NULL || index >= (uint32_t)array->length))
        return interpret_fault(fault_array);
    const Object *value = OBJECT(value);
    const Class *element = object_class(&array->object)->element;
    if (value != NULL && element->super != NULL && !is_known_subtype(object_class(value), element))
        return store_checked();
    object_store(&array->data[index], value);
    NEXT();
}

static __attribute__((noinline)) void cast_checked(void) {
    LAYOUT_OF(CHECK_CAST);
    if (!dispatch_is_subtype(object_class(OBJECT(object)), POINTER(type)))
        return interpret_fault(fault_cast);
    NEXT();
}

HANDLER(CHECK_CAST) {
    const Object *object = OBJECT(object);
    if (object != NULL && UNLIKELY(!is_known_subtype(object_class(object), POINTER(type))))
        return cast_checked();
    NEXT();
}

HANDLER(INSTANCE_OF) {
    const Object *object = OBJECT(object);
    const Class *wanted = POINTER(type);
    bool is_instance = object != NULL &&
                       (object_class(object) == wanted || dispatch_is_subtype(object_class(object), wanted));
    INT(result) = is_instance;
    NEXT();
}

HANDLER(ARRAY_LENGTH) {
    const Array *array = (Array *)OBJECT(array);
    if (UNLIKELY(array == NULL))
        return interpret_null_fault();
    INT(result) = array->length;
    NEXT();
}

HANDLER(STRING_LENGTH) {
    const String *string = (String *)OBJECT(source);
    if (UNLIKELY(string == NULL))
        return interpret_null_fault();
    INT(result) = string->value->length;
    NEXT();
}

HANDLER(STRING_CHAR) {
    const String *string = (String *)OBJECT(string);
    if (UNLIKELY(string == NULL))
        return interpret_null_fault();
    if (UNLIKELY(BITS(index) >= (uint32_t)string->value->length))
        return interpret_fault(fault_string_index);
    INT(result) = string_unit(string, INT(index));
    NEXT();
}

HANDLER(NULL_CHECK) {
    if (UNLIKELY(OBJECT(value) == NULL))
        return interpret_null_fault();
    NEXT();
}

HANDLER(INITIALIZE) {
    if (UNLIKELY(*((const Class *)POINTER(type))->state != STATE_INITIALIZED))
        return interpret_slowly(attempt_initialize);
    NEXT();
}

HANDLER(NEW) {
    const Class *class = POINTER(type);
    Object *object = (Object *)STATE->heap_top;
    uint8_t *end = STATE->heap_top + class->size;
    if (UNLIKELY(end > STATE->heap_limit))
        return interpret_slowly(attempt_new);
    STATE->heap_top = end;
    object->header = (uintptr_t) class;
    OBJECT(result) = object;
    NEXT();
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
    if (UNLIKELY(!monitor_exit(OBJECT(value))))
        return interpret_fault(OBJECT(value) == NULL ? fault_null : fault_monitor);
    NEXT();
}

HANDLER(THROW) {
    if (UNLIKELY(OBJECT(value) == NULL))
        return interpret_null_fault();
    store_registers();
    STATE->exception = (Throwable *)OBJECT(value);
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
