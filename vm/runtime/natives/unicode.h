/*
 * Character properties from the tables in vm/model/unicode/tables.h, which UnicodeTables.java writes.
 * Any int is a valid argument: one that is no code point has no properties, and maps to itself.
 */
#pragma once

#include <stdint.h>

enum { UNICODE_LAST = 0x10ffff };

int32_t unicode_to_lower(int32_t code_point);
int32_t unicode_to_upper(int32_t code_point);
