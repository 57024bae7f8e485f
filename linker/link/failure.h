/* In the linker an error of the front end is kept as a value, to be built into the image. */
#pragma once

#include "vm/front/services.h"

typedef struct {
    KnownClass error;
    Text message; /* In modified UTF-8; its `bytes` is NULL for none. */
} Failure;

/* For front_services. */
void failure_raise(KnownClass error, const char *format, va_list arguments);
void failure_clear(void);
bool failure_is(KnownClass error);

/* Returns the pending error, and clears it. */
Failure failure_take(void);

/* As Throwable.toString would print it. */
char *failure_describe(Failure failure);

/* Takes the directives of vm/model/format.h, and gives modified UTF-8. */
char *failure_format(const char *format, ...);

/* The name that KNOWN_CLASSES has for the class. */
const char *failure_class_name(KnownClass class);
