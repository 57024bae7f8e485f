/*
 * Working memory for one job of parsing, verifying, translating or compiling. It is borrowed from the far
 * end of free memory, stays valid across allocating and throwing, and must be released before the job
 * returns.
 *
 * The linker has its own implementation of this header.
 */
#pragma once

#include <stddef.h>

/* Zeroed and word-aligned. NULL, with a collection pending, if there is no room. */
void *scratch_allocate(size_t size);

/* Jobs nest like a stack: releasing a mark frees all that was allocated after it. */
size_t scratch_mark(void);
void scratch_release(size_t mark);
