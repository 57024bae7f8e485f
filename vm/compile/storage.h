/* Loads and stores of Java values, shared by arrays, fields and statics. */
#pragma once

#include "vm/compile/compiler.h"

/* With an index, `offset` is the logarithm of its scale. A long has no index. */
typedef struct {
    Register base;
    Register index;
    int32_t offset;
} Address;

typedef struct {
    Operand words[2];
} StoredValue;

static inline uint32_t storage_scale(Width width) {
    return width < WIDTH_SHORT ? width : width - 1U;
}

/* Folds an offset that no instruction takes into r12, by way of lr. The others here do this themselves. */
Address storage_within_reach(Compiler *compiler, Width width, Address address);

/* Defines the slot. */
void storage_load(Compiler *compiler, Width width, int32_t slot, Address address);

/* Fetch the value before any exit, and store it after the last. The store may use lr. */
StoredValue storage_fetch(Compiler *compiler, Width width, Operand first_word, int32_t slot);
void storage_store(Compiler *compiler, Width width, StoredValue value, Address address);
