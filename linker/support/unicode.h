/* Text of the build machine (UTF-8) as the JVM wants it (modified UTF-8). */
#pragma once

#include "vm/model/text.h"

/* A NUL-terminated copy. Bytes that are not UTF-8 become U+FFFD, as they do in `java`. */
Text unicode_modified_utf8(const char *string);

/* The reverse, of well-formed text. It ends before any half of a surrogate pair that stands alone. */
char *unicode_utf8(Text text);
