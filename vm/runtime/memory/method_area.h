/*
 * The method area: blocks that never move, each owned by a class loader and freed with it.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Loader Loader;

/* Zeroed and word-aligned. NULL, with a collection pending, if there is no room. */
void *method_area_allocate(Loader *owner, size_t size);

/* The same for code and whatever else goes when the area fills. These gather at the far end. */
void *method_area_allocate_code(Loader *owner, size_t size);

void method_area_free(void *block);

/* Each block has a header of this size before it. */
enum {
    METHOD_AREA_HEADER_SIZE = sizeof(struct {
        uint32_t size;
        Loader *owner;
    })
};

/* Makes two blocks of one, and returns the second, which starts at `rest`. Its header takes the bytes before.
 * NULL if the block ends there already. */
void *method_area_split(void *block, void *rest);

/* Frees every block whose owner passes the test. No owner may lie in such a block. */
void method_area_free_owned(bool (*is_dead)(const Loader *owner));

/* A mark for blocks that are to outlast a sweep. Taking it off tells whether the block had it. */
void method_area_pin(const void *block);
bool method_area_unpin(const void *block);

void method_area_initialize(uint8_t *region, uint32_t size);

bool method_area_contains(const void *pointer);
uint32_t method_area_capacity(void);
uint32_t method_area_free_bytes(void);

/* The size of the last block that was refused since the previous call, or 0. */
uint32_t method_area_take_refusal(void);
bool method_area_has_room_for(uint32_t refused_size);
