/*
 * What the C code of an application's native methods can use. docs/natives.md explains the names and types.
 *
 * Objects do not move while a native method runs, and may move as soon as it returns, so keep no pointer to
 * one. A function that allocates returns NULL when the heap is full. Return at once then: the VM collects
 * garbage and calls the native method again, or throws OutOfMemoryError. So allocate before any other effect.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Goes up when something is added. What is here keeps working. */
#define BAREBEAN_NATIVE_VERSION 1

typedef struct Object Object;
typedef struct Class Class;
typedef struct String String;
typedef struct Array Array;

/* The array must not be null. Elements have the C types of parameters, and are aligned to four bytes. */
int32_t barebean_array_length(const Array *array);
void *barebean_array_elements(Array *array);

/* Each allocates an array of zeros. A negative length throws NegativeArraySizeException, and gives NULL. */
Array *barebean_new_bytes(int32_t length);
Array *barebean_new_ints(int32_t length);

/* Allocates a string from UTF-8. A malformed byte becomes U+FFFD. */
String *barebean_new_string(const char *text);

/*
 * Writes a string, which must not be null, as UTF-8 followed by a NUL, leaving out the characters that do not
 * fit in `size` bytes. Returns the length that the whole would have, as snprintf does.
 */
size_t barebean_string_text(const String *string, char *buffer, size_t size);

/*
 * Has the native method throw once it returns. The class, such as "java.io.IOException", must be in the
 * method's `throws` clause. None of its constructors runs. The message is UTF-8, or NULL. This allocates.
 */
void barebean_throw(const char *class_name, const char *message);

/* The rest is for Barebean itself: a module calls the functions above through open firmware's table. */
#define BAREBEAN_FUNCTIONS(X) \
    X(int32_t, barebean_array_length, (const Array *array), (array)) \
    X(void *, barebean_array_elements, (Array * array), (array)) \
    X(Array *, barebean_new_bytes, (int32_t length), (length)) \
    X(Array *, barebean_new_ints, (int32_t length), (length)) \
    X(String *, barebean_new_string, (const char *text), (text)) \
    X(size_t, barebean_string_text, (const String *string, char *buffer, size_t size), \
      (string, buffer, size)) \
    X(void, barebean_throw, (const char *class_name, const char *message), (class_name, message))

#define BAREBEAN_TABLE_MEMBER(Result, name, parameters, arguments) __typeof__(name) *(name);

/* A later version only adds to the end. */
typedef struct {
    uint32_t version;
    BAREBEAN_FUNCTIONS(BAREBEAN_TABLE_MEMBER)
} BarebeanTable;

extern const BarebeanTable barebean_table;
