/*
 * Blocks lie end to end, and the free ones form a list in address order. Classes take the lowest room and
 * code the highest, so that dropping the code leaves one large gap and not many small ones.
 */
#include "vm/runtime/memory/method_area.h"

#include "vm/runtime/memory/space.h"

typedef struct Block {
    uint32_t size : 31; /* With this header. */
    bool is_pinned : 1;

    union {
        Loader *owner;
        struct Block *next; /* While free. */
    };
} Block;

_Static_assert(sizeof(Block) == METHOD_AREA_HEADER_SIZE, "correct method_area.h");

static uint8_t *area_start;
static uint8_t *area_end;
static Block *free_blocks;
static uint32_t last_refusal;

void method_area_initialize(uint8_t *region, uint32_t size) {
    area_start = region;
    area_end = region + size;
    free_blocks = NULL;
    if (size >= sizeof(Block)) {
        free_blocks = (Block *)region;
        *free_blocks = (Block){.size = size, .next = NULL};
    }
}

static Block *block_at(const Block *block, uint32_t offset) {
    return (Block *)((uint8_t *)block + offset);
}

/* The link that leads to the first or the last free block of at least this size, or NULL. */
static Block **find_room(uint32_t size, bool last) {
    Block **found = NULL;
    for (Block **link = &free_blocks; *link != NULL && (last || found == NULL); link = &(*link)->next)
        if ((*link)->size >= size)
            found = link;
    return found;
}

static void *allocate(Loader *owner, size_t size, bool at_far_end) {
    uint32_t whole = (sizeof(Block) + size + WORD_SIZE - 1) & ~(WORD_SIZE - 1U);
    Block **link = find_room(whole, at_far_end);
    if (link == NULL) {
        last_refusal = whole;
        pending_request(PENDING_UNLOAD);
        return NULL;
    }
    Block *block = *link;
    uint32_t rest = block->size - whole;
    if (rest < sizeof(Block)) {
        *link = block->next;
        whole += rest;
    } else if (at_far_end) {
        block->size = rest;
        block = block_at(block, rest);
    } else {
        *link = block_at(block, whole);
        **link = (Block){.size = rest, .next = block->next};
    }
    *block = (Block){.size = whole, .owner = owner};
    space_zero_words(block + 1, (whole - sizeof(Block)) / WORD_SIZE);
    return block + 1;
}

void *method_area_allocate(Loader *owner, size_t size) {
    return allocate(owner, size, false);
}

void *method_area_allocate_code(Loader *owner, size_t size) {
    return allocate(owner, size, true);
}

void *method_area_split(void *block, void *rest) {
    Block *first = (Block *)block - 1;
    uint32_t size = (uint32_t)((uint8_t *)rest - (uint8_t *)block);
    if (size + sizeof(Block) == first->size)
        return NULL;
    *block_at(first, size) = (Block){.size = first->size - size, .owner = first->owner};
    first->size = size;
    return rest;
}

static void join_with_next(Block *block) {
    if (block_at(block, block->size) == block->next)
        *block = (Block){.size = block->size + block->next->size, .next = block->next->next};
}

/* Frees the block, which lies just after `before` among the free ones. Returns the one that it is part of. */
static Block *release(Block *before, Block *block) {
    Block **link = before != NULL ? &before->next : &free_blocks;
    block->next = *link;
    *link = block;
    join_with_next(block);
    if (before == NULL)
        return block;
    join_with_next(before);
    return before->next == block ? block : before;
}

/* Makes a stale pointer into freed memory fail at once, where the sanitizers watch. */
static void spoil(Block *block) {
#ifdef BAREBEAN_CHECKED
    memset(block + 1, 0xA5, block->size - sizeof(Block));
#else
    (void)block;
#endif
}

void method_area_free(void *block) {
    Block *header = (Block *)block - 1;
    Block *before = NULL;
    for (Block *each = free_blocks; each != NULL && each < header; each = each->next)
        before = each;
    spoil(header);
    release(before, header);
}

void method_area_free_owned(bool (*is_dead)(const Loader *owner)) {
    Block *before = NULL;
    for (Block *block = (Block *)area_start; block < (Block *)area_end;
         block = block_at(block, block->size)) {
        if (block == (before != NULL ? before->next : free_blocks)) {
            before = block;
        } else if (is_dead(block->owner)) {
            spoil(block);
            block = before = release(before, block);
        }
    }
}

void method_area_pin(const void *block) {
    ((Block *)block - 1)->is_pinned = true;
}

bool method_area_unpin(const void *block) {
    Block *header = (Block *)block - 1;
    bool was_pinned = header->is_pinned;
    header->is_pinned = false;
    return was_pinned;
}

bool method_area_contains(const void *pointer) {
    return (uintptr_t)pointer - (uintptr_t)area_start < method_area_capacity();
}

uint32_t method_area_capacity(void) {
    return (uint32_t)(area_end - area_start);
}

uint32_t method_area_free_bytes(void) {
    uint32_t total = 0;
    for (const Block *block = free_blocks; block != NULL; block = block->next)
        total += block->size;
    return total;
}

uint32_t method_area_take_refusal(void) {
    uint32_t size = last_refusal;
    last_refusal = 0;
    return size;
}

bool method_area_has_room_for(uint32_t refused_size) {
    return find_room(refused_size, false) != NULL;
}
