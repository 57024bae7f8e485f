#include "vm/runtime/natives/barebean.h"

#include "vm/model/module.h"
#include "vm/model/native_table.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/pending.h"
#include "vm/runtime/thread/trace.h"

enum { REPLACEMENT = 0xFFFD, HIGH_SURROGATES = 0xD800, LOW_SURROGATES = 0xDC00, SUPPLEMENTARY = 0x10000 };

int32_t barebean_array_length(const Array *array) {
    return array->length;
}

void *barebean_array_elements(Array *array) {
    return array_data(array);
}

static Array *new_array(KnownClass class, int32_t length) {
    if (length < 0) {
        pending_throw(KNOWN_NEGATIVE_ARRAY_SIZE, "%d", length);
        return NULL;
    }
    return heap_new_array(known_classes[class], length);
}

Array *barebean_new_bytes(int32_t length) {
    return new_array(KNOWN_BYTE_ARRAY, length);
}

Array *barebean_new_ints(int32_t length) {
    return new_array(KNOWN_INT_ARRAY, length);
}

static bool is_surrogate(uint32_t code) {
    return code >> 11 == HIGH_SURROGATES >> 11;
}

static uint32_t next_code_point(const uint8_t **cursor) {
    static const uint32_t smallest[] = {0x80, 0x800, SUPPLEMENTARY};
    uint32_t code = *(*cursor)++;
    if (code < 0xC0 || code >= 0xF8) {
        return code < 0x80 ? code : REPLACEMENT;
    }
    uint32_t extra = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
    code &= 0x3FU >> extra;
    for (uint32_t i = 0; i < extra; i++) {
        if ((**cursor & 0xC0) != 0x80) {
            return REPLACEMENT;
        }
        code = code << 6 | (*(*cursor)++ & 0x3F);
    }
    return code < smallest[extra - 1] || code > 0x10FFFF || is_surrogate(code) ? REPLACEMENT : code;
}

String *barebean_new_string(const char *text) {
    int32_t length = 0;
    bool is_latin1 = true;
    for (const uint8_t *at = (const uint8_t *)text; *at != 0;) {
        uint32_t code = next_code_point(&at);
        length += code >= SUPPLEMENTARY ? 2 : 1;
        is_latin1 &= code <= UINT8_MAX;
    }
    Array *value = new_array(is_latin1 ? KNOWN_BYTE_ARRAY : KNOWN_CHAR_ARRAY, length);
    String *string = value == NULL ? NULL : (String *)heap_new(known_classes[KNOWN_STRING]);
    if (string == NULL) {
        return NULL;
    }
    object_store(&string->value, value);
    uint8_t *bytes = array_data(value);
    uint16_t *units = array_data(value);
    for (const uint8_t *at = (const uint8_t *)text; *at != 0;) {
        uint32_t code = next_code_point(&at);
        if (is_latin1) {
            *bytes++ = (uint8_t)code;
        } else if (code < SUPPLEMENTARY) {
            *units++ = (uint16_t)code;
        } else {
            *units++ = (uint16_t)(HIGH_SURROGATES + ((code - SUPPLEMENTARY) >> 10));
            *units++ = (uint16_t)(LOW_SURROGATES + (code & 0x3FF));
        }
    }
    return string;
}

/* A surrogate without its partner reads as a question mark, as String.getBytes has it. */
static uint32_t code_point_at(const String *string, int32_t *index) {
    uint32_t unit = string_unit(string, (*index)++);
    if (unit >> 10 == HIGH_SURROGATES >> 10 && *index < string->value->length &&
        string_unit(string, *index) >> 10 == LOW_SURROGATES >> 10) {
        return SUPPLEMENTARY + ((unit & 0x3FF) << 10 | (string_unit(string, (*index)++) & 0x3FF));
    }
    return is_surrogate(unit) ? '?' : unit;
}

size_t barebean_string_text(const String *string, char *buffer, size_t size) {
    size_t length = 0;
    size_t written = 0;
    for (int32_t index = 0; index < string->value->length;) {
        uint32_t code = code_point_at(string, &index);
        uint32_t extra = (code >= 0x80) + (code >= 0x800) + (code >= SUPPLEMENTARY);
        length += extra + 1;
        if (length < size) {
            buffer[written++] = (char)(extra == 0 ? code : 0xFF80U >> extra | code >> 6 * extra);
            while (extra-- > 0) {
                buffer[written++] = (char)(0x80 | (code >> 6 * extra & 0x3F));
            }
        }
    }
    if (size > 0) {
        buffer[written] = '\0';
    }
    return length;
}

static bool has_name(const Class *class, const char *dotted) {
    Text name = class_name(class);
    uint32_t at = 0;
    while (at < name.length && (uint8_t)dotted[at] == (name.bytes[at] == '/' ? '.' : name.bytes[at])) {
        at++;
    }
    return at == name.length && dotted[at] == '\0';
}

void barebean_throw(const char *class_name, const char *message) {
    const Class *const *class = module_newest->throwables;
    while (*class != NULL && !has_name(*class, class_name)) {
        class ++;
    }
    if (*class == NULL) {
        pending_throw(KNOWN_NO_CLASS_DEFINITION, "%s is in the throws clause of no native method",
                      class_name);
        return;
    }
    Throwable *exception = (Throwable *)heap_new(*class);
    String *text = exception == NULL || message == NULL ? NULL : barebean_new_string(message);
    if (exception != NULL && (message == NULL || text != NULL) && trace_fill(exception)) {
        object_store(&exception->message, text);
        pending_throw_object(exception);
    }
}

#define ENTRY(Result, name, parameters, arguments) name,

const BarebeanTable barebean_table = {BAREBEAN_NATIVE_VERSION, BAREBEAN_FUNCTIONS(ENTRY)};

_Static_assert(BAREBEAN_NATIVE_VERSION == NATIVE_TABLE_VERSION, "the linker must know the newest table");
