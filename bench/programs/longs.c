/* The twin of Longs.java. */
#include "bench/twin/twin.h"

#include <stdint.h>

typedef struct {
    uint64_t seed;
    int64_t energy, average;
} Meter;

static uint64_t next(Meter *meter) {
    meter->seed ^= meter->seed << 13;
    meter->seed ^= meter->seed >> 7;
    meter->seed ^= meter->seed << 17;
    return meter->seed;
}

static uint64_t mix(uint64_t hash, uint64_t value) {
    for (int shift = 0; shift < 64; shift += 8)
        hash = (hash ^ (value >> shift & 0xFF)) * 0x100000001B3;
    return hash;
}

static int square_root(int64_t value) {
    int64_t root = 0;
    for (int64_t bit = 1LL << 46; bit != 0; bit >>= 2) {
        if (value >= root + bit) {
            value -= root + bit;
            root = (root >> 1) + bit;
        } else {
            root >>= 1;
        }
    }
    return (int)root;
}

static void accumulate(Meter *meter, int millivolts, int milliamps, int microseconds) {
    int64_t power = (int64_t)millivolts * milliamps;
    meter->energy += power * microseconds / 1000000;
    meter->average += (power * 65536 - meter->average) >> 4;
}

KERNEL static int run(int samples) {
    Meter meter = {.seed = 0x9E3779B97F4A7C15};
    uint64_t hash = 0xCBF29CE484222325;
    for (int i = 0; i < samples; i++) {
        uint64_t bits = next(&meter);
        accumulate(&meter, (int)(bits & 0x3FFFF), (int)((int64_t)bits >> 50), 900 + (int)(bits >> 20 & 0xFF));
        hash = mix(hash, meter.energy + meter.average) + square_root((int64_t)(bits >> 16));
    }
    return (int)(hash ^ hash >> 32);
}

int main(void) {
    twin_measure("Longs", run, 2000);
}
