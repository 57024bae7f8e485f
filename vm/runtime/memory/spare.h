/*
 * Scratch memory for one job, such as verifying a method or printing a float. It is borrowed from the far end
 * of free memory, stays valid across allocating and throwing, and must be released before the job returns.
 */
#pragma once

#include <stddef.h>

/* Zeroed and word-aligned. NULL, with a collection pending, if there is no room. */
void *spare_allocate(size_t size);

/* What spare_allocate is sure to grant. */
size_t spare_room(void);

/* Jobs nest like a stack: releasing a mark frees all that was allocated after it. */
size_t spare_mark(void);
void spare_release(size_t mark);
