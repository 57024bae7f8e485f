/* Makes the details (vm/model/details.h) of a loaded class from its class file. */
#pragma once

#include "vm/model/details.h"

/*
 * Writes a detail to `to`, or only measures it if that is NULL, and returns its length: 0 if there is none,
 * and 1, which is too short for any, if its attribute is malformed. It may load a nest's host, and returns
 * -1 with an action pending.
 */
int32_t describe_detail(const Class *class, int32_t member, DetailKind kind, uint8_t *to);
