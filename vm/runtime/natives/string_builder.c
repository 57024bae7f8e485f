/* java.lang.AbstractStringBuilder. Each native allocates before it changes anything, so it can be repeated.
 */
#include "natives.h"
#include "vm/runtime/natives/units.h"
#include "vm/runtime/thread/pending.h"

typedef struct {
    Object object;
    Array *value;
    int32_t count;
} Builder;

static Units contents(const Builder *builder) {
    return units_range(builder->value, 0, builder->count);
}

static bool reallocate(Builder *builder, int32_t capacity, bool wide) {
    Array *value = units_allocate(wide, capacity);
    if (value == NULL)
        return false;
    Units units = contents(builder);
    units_store(value, 0, &units);
    object_store(&builder->value, value);
    return true;
}

/* Makes room for `length` units in all, in a char[] if they need one. */
static bool reserve(Builder *builder, int32_t length, bool needs_wide) {
    int32_t capacity = builder->value->length;
    bool wide = units_are_wide(builder->value);
    if (length > capacity)
        return reallocate(builder, length > capacity * 2 + 2 ? length : capacity * 2 + 2, wide || needs_wide);
    return wide || !needs_wide || reallocate(builder, capacity, true);
}

static void append(Object *self, const Units *units) {
    Builder *builder = (Builder *)self;
    int32_t length = builder->count + units->length;
    if ((units->wide || length > builder->value->length) && !reserve(builder, length, units_need_wide(units)))
        return;
    units_store(builder->value, builder->count, units);
    builder->count = length;
}

static void store(Builder *builder, int32_t index, uint16_t unit) {
    void *data = array_data(builder->value);
    if (units_are_wide(builder->value))
        ((uint16_t *)data)[index] = unit;
    else
        ((uint8_t *)data)[index] = (uint8_t)unit;
}

static bool check_index(const Builder *builder, int32_t index) {
    return (uint32_t)index < (uint32_t)builder->count ||
           pending_throw(KNOWN_STRING_INDEX, "index %d, length %d", index, builder->count);
}

static bool check_range(const Builder *builder, int32_t start, int32_t end) {
    return (start >= 0 && start <= end && end <= builder->count) ||
           pending_throw(KNOWN_STRING_INDEX, "start %d, end %d, length %d", start, end, builder->count);
}

bool native_java_lang_AbstractStringBuilder_tryPutString(Object *self, String *text) {
    Builder *builder = (Builder *)self;
    Array *value = builder->value;
    int32_t count = builder->count;
    if (text == NULL || !object_same_class(&text->value->object, &value->object) || units_are_wide(value) ||
        text->value->length > value->length - count)
        return false;
    builder->count = count + text->value->length;
    memmove((uint8_t *)array_data(value) + count, array_data(text->value), (size_t)text->value->length);
    return true;
}

bool native_java_lang_AbstractStringBuilder_tryPutChar(Object *self, uint16_t unit) {
    Builder *builder = (Builder *)self;
    Array *value = builder->value;
    int32_t count = builder->count;
    if (unit > UINT8_MAX || count >= value->length || units_are_wide(value))
        return false;
    builder->count = count + 1;
    ((uint8_t *)array_data(value))[count] = (uint8_t)unit;
    return true;
}

void native_java_lang_AbstractStringBuilder_putString(Object *self, String *text) {
    Units units = text != NULL ? units_of(text) : (Units){"null", 4, false};
    append(self, &units);
}

void native_java_lang_AbstractStringBuilder_putChar(Object *self, uint16_t unit) {
    Builder *builder = (Builder *)self;
    if ((builder->count < builder->value->length && unit <= UINT8_MAX) ||
        reserve(builder, builder->count + 1, unit > UINT8_MAX))
        store(builder, builder->count++, unit);
}

void native_java_lang_AbstractStringBuilder_putInt(Object *self, int32_t number) {
    uint8_t buffer[sizeof "-2147483648"];
    Units units = units_of_int(number, buffer + sizeof buffer);
    append(self, &units);
}

void native_java_lang_AbstractStringBuilder_putLong(Object *self, int64_t number) {
    uint8_t buffer[sizeof "-9223372036854775808"];
    Units units = units_of_long(number, 10, true, buffer + sizeof buffer);
    append(self, &units);
}

void native_java_lang_AbstractStringBuilder_putRange(Object *self, Object *array, int32_t start,
                                                     int32_t end) {
    Units units = units_range((Array *)array, start, end);
    append(self, &units);
}

void native_java_lang_AbstractStringBuilder_splice(Object *self, int32_t start, int32_t end, String *text) {
    Builder *builder = (Builder *)self;
    if (end > builder->count)
        end = builder->count;
    if (!check_range(builder, start, end) || (text == NULL && !pending_throw(KNOWN_NULL_POINTER, NULL)))
        return;
    Units units = units_of(text);
    int32_t count = builder->count - (end - start) + units.length;
    if (!reserve(builder, count, units.wide))
        return;
    Units tail = units_range(builder->value, end, builder->count);
    units_store(builder->value, start + units.length, &tail);
    units_store(builder->value, start, &units);
    builder->count = count;
}

void native_java_lang_AbstractStringBuilder_setLength(Object *self, int32_t length) {
    Builder *builder = (Builder *)self;
    if ((uint32_t)length <= (uint32_t)builder->count) {
        builder->count = length;
    } else if (length < 0) {
        pending_throw(KNOWN_STRING_INDEX, "String index out of range: %d", length);
    } else if (reserve(builder, length, false)) {
        for (int32_t i = builder->count; i < length; i++)
            store(builder, i, 0);
        builder->count = length;
    }
}

uint16_t native_java_lang_AbstractStringBuilder_charAt(Object *self, int32_t index) {
    Units units = contents((Builder *)self);
    return check_index((Builder *)self, index) ? units_at(&units, index) : 0;
}

void native_java_lang_AbstractStringBuilder_setCharAt(Object *self, int32_t index, uint16_t unit) {
    Builder *builder = (Builder *)self;
    if (check_index(builder, index) && reserve(builder, builder->count, unit > UINT8_MAX))
        store(builder, index, unit);
}

static void swap(Builder *builder, int32_t left, int32_t right) {
    Units units = contents(builder);
    uint16_t unit = units_at(&units, left);
    store(builder, left, units_at(&units, right));
    store(builder, right, unit);
}

void native_java_lang_AbstractStringBuilder_reverseCodePoints(Object *self) {
    Builder *builder = (Builder *)self;
    Units units = contents(builder);
    for (int32_t i = 0; i < units.length / 2; i++)
        swap(builder, i, units.length - 1 - i);
    for (int32_t i = 0; units.wide && i + 1 < units.length; i++) {
        if (units_is_low_surrogate(units_at(&units, i)) && units_is_high_surrogate(units_at(&units, i + 1))) {
            swap(builder, i, i + 1);
            i++;
        }
    }
}

void native_java_lang_AbstractStringBuilder_resize(Object *self, int32_t capacity) {
    Builder *builder = (Builder *)self;
    if (capacity < builder->count)
        capacity = builder->count;
    if (capacity != builder->value->length)
        reallocate(builder, capacity, units_are_wide(builder->value));
}

String *native_java_lang_AbstractStringBuilder_slice(Object *self, int32_t start, int32_t end) {
    if (!check_range((Builder *)self, start, end))
        return NULL;
    return units_cut(((Builder *)self)->value, start, end);
}

String *native_java_lang_AbstractStringBuilder_toString(Object *self) {
    return units_cut(((Builder *)self)->value, 0, ((Builder *)self)->count);
}

int32_t native_java_lang_AbstractStringBuilder_find(Object *self, Object *units, int32_t from, int32_t step) {
    Units text = contents((Builder *)self);
    Units part = units_range((const Array *)units, 0, ((const Array *)units)->length);
    return units_find(&text, &part, from, step);
}
