/* What the C twin of a Java benchmark needs. */
#pragma once

/* Keeps the compiler from specialising a kernel for its one argument. */
#define KERNEL __attribute__((noipa))

/* Runs a kernel between the meter's marks, and prints its name and its result. */
void twin_measure(const char *name, int (*kernel)(int), int size);
