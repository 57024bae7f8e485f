/* The C libraries' memset, as built for size, stores one byte at a time. Compilers call it to clear structs.
 */
#include <stdint.h>
#include <string.h>

/* Without the attribute GCC would recognize the loops, and turn them into calls of this very function. */
__attribute__((optimize("no-tree-loop-distribute-patterns"))) void *memset(void *start, int value,
                                                                           size_t size) {
    uint8_t *at = start;
    uint8_t *end = at + size;
    if ((uintptr_t)at % sizeof(uint32_t) == 0 && size >= sizeof(uint32_t)) {
        uint32_t word = (uint8_t)value * 0x01010101U;
        const uint8_t *last = end - size % sizeof word;
        do
            *(uint32_t *)at = word;
        while ((at += sizeof word) != last);
    }
    while (at != end)
        *at++ = (uint8_t)value;
    return start;
}
