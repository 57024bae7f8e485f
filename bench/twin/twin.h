/* What the C twin of a Java benchmark needs, on mps2-an385 under instruction counting. */
#pragma once

/* Keeps the compiler from specialising a kernel for its one argument. */
#define KERNEL __attribute__((noipa))

/* Prints the name, the instructions that the kernel took, and its result. */
void twin_measure(const char *name, int (*kernel)(int), int size);
