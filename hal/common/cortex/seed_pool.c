/* The pool that seeds come from: a sponge over the Gimli permutation, of Bernstein and others. */
#include "hal/seed.h"

#include "hal/random.h"
#include "hal/system.h"

enum { COLUMNS = 4, POOL_WORDS = 3 * COLUMNS, ROUNDS = 24 };

#define ROUND_CONSTANT 0x9E377900U

/* The slowest source, the nRF51's, gives about 22 bytes in this time. A UUID needs 16. */
enum { NOISE_BYTES = 32, NOISE_NANOS = 15 * 1000 * 1000 };

enum { MOST_RAM_WORDS = 16 * 1024 };

/* Start-up leaves it alone. So a reset goes on from the last run, and power-on from the RAM's own noise. */
uint32_t seed_pool[POOL_WORDS] __attribute__((section(".noinit")));

static uint8_t next_word;
static bool filled;

static uint32_t rotate_left(uint32_t word, uint32_t bits) {
    return word << bits | word >> (32 - bits);
}

static void swap(uint32_t first, uint32_t second) {
    uint32_t word = seed_pool[first];
    seed_pool[first] = seed_pool[second];
    seed_pool[second] = word;
}

/* No branch depends on the pool, so a run's count of instructions does not either. */
static void stir(void) {
    for (uint32_t round = ROUNDS; round > 0; round--) {
        for (uint32_t *column = seed_pool; column < seed_pool + COLUMNS; column++) {
            uint32_t x = rotate_left(column[0], 24);
            uint32_t y = rotate_left(column[COLUMNS], 9);
            uint32_t z = column[2 * COLUMNS];
            column[0] = z ^ y ^ (x & y) << 3;
            column[COLUMNS] = y ^ x ^ (x | z) << 1;
            column[2 * COLUMNS] = x ^ z << 1 ^ (y & z) << 2;
        }
        if (round % 2 == 0) {
            /* The top row trades neighbours in every fourth round, and halves in the rounds between. */
            uint32_t partner = round % 4 == 0 ? 1 : 2;
            swap(0, partner);
            swap(3, 3 - partner);
        }
        if (round % 4 == 0) {
            seed_pool[0] ^= ROUND_CONSTANT | round;
        }
    }
    next_word = 0;
}

void seed_add(uint32_t word) {
    seed_pool[next_word++] ^= word;
    if (next_word == POOL_WORDS) {
        stir();
    }
}

/* Some cells of an SRAM come up differently at each power-on, and the rest differ between chips. They stay so
   wherever the heap has not been used. Sums keep a poolful of that, and are quicker than adding every word.
 */
static void add_ram(void) {
    const uint32_t *end = (const uint32_t *)link_heap_end;
    uint32_t count = (uint32_t)((uintptr_t)link_heap_end - (uintptr_t)link_heap_start) / sizeof *end;
    count = count < MOST_RAM_WORDS ? count : MOST_RAM_WORDS;
    for (uint32_t first = 0; first < POOL_WORDS; first++) {
        uint32_t sum = 0;
        for (uint32_t i = first; i < count; i += POOL_WORDS) {
            sum += (end - count)[i];
        }
        seed_add(sum);
    }
}

static void add_noise_source(void) {
    int64_t deadline = hal_clock_nanos() + NOISE_NANOS;
    for (uint32_t count = 0; count < NOISE_BYTES && hal_clock_nanos() < deadline;) {
        int32_t byte = hal_random_byte();
        if (byte >= 0) {
            seed_add((uint32_t)byte);
            count++;
        }
    }
}

static void fill(void) {
    if (hal_seed_from_host((uint8_t *)seed_pool, sizeof seed_pool)) {
        return;
    }
    add_ram();
    seed_describe_chip();
    if (hal_random_exists) {
        add_noise_source();
    }
}

uint64_t hal_seed_next(void) {
    if (!filled) {
        filled = true;
        fill();
    }
    seed_add((uint32_t)hal_clock_nanos());
    stir();
    return (uint64_t)seed_pool[1] << 32 | seed_pool[0];
}
