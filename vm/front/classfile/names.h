/*
 * The syntax of names and descriptors (JVMS 4.2 and 4.3). Each function is safe on any bytes. Before
 * Java 5, the ASCII characters of a name must be those of a Java identifier.
 */
#pragma once

#include "vm/model/text.h"

enum { MAX_ARRAY_DIMENSIONS = 255 };

bool names_is_modified_utf8(Text text, uint16_t version);
bool names_is_field(Text name, uint16_t version);
bool names_is_method(Text name, uint16_t version);

/* An internal name, or an array's descriptor. */
bool names_is_class(Text name, uint16_t version);

bool names_is_field_descriptor(Text descriptor, uint16_t version);

/* Also gives the slots that the parameters take. */
bool names_is_method_descriptor(Text descriptor, uint16_t version, uint32_t *slots);
