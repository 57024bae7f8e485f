/* The twin of Sha256.java. */
#include "bench/programs/noise.h"
#include "bench/twin/twin.h"

#include <string.h>

static const uint32_t round_constants[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

typedef struct {
    uint32_t state[8];
    uint8_t block[64];
    int filled;
    uint64_t length;
} Hash;

static uint32_t rotate(uint32_t value, int distance) {
    return value >> distance | value << (32 - distance);
}

static void compress(Hash *hash) {
    uint32_t w[64], *state = hash->state;
    const uint8_t *block = hash->block;
    for (int i = 0; i < 16; i++)
        w[i] =
            (uint32_t)block[4 * i] << 24 | block[4 * i + 1] << 16 | block[4 * i + 2] << 8 | block[4 * i + 3];
    for (int i = 16; i < 64; i++) {
        uint32_t early = w[i - 15], late = w[i - 2];
        w[i] = w[i - 16] + (rotate(early, 7) ^ rotate(early, 18) ^ early >> 3) + w[i - 7] +
               (rotate(late, 17) ^ rotate(late, 19) ^ late >> 10);
    }
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
    for (int i = 0; i < 64; i++) {
        uint32_t first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) +
                         round_constants[i] + w[i];
        uint32_t second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        h = g;
        g = f;
        f = e;
        e = d + first;
        d = c;
        c = b;
        b = a;
        a = first + second;
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
    state[4] += e;
    state[5] += f;
    state[6] += g;
    state[7] += h;
}

static void update(Hash *hash, const uint8_t *data, int count) {
    hash->length += count;
    while (count > 0) {
        int taken = count < 64 - hash->filled ? count : 64 - hash->filled;
        memcpy(hash->block + hash->filled, data, taken);
        hash->filled += taken;
        data += taken;
        count -= taken;
        if (hash->filled == 64) {
            compress(hash);
            hash->filled = 0;
        }
    }
}

static int finish(Hash *hash) {
    uint64_t bits = hash->length * 8;
    uint8_t padding[72] = {0x80};
    int zeros = (119 - hash->filled) % 64 + 1;
    for (int i = 0; i < 8; i++)
        padding[zeros + i] = (uint8_t)(bits >> (56 - 8 * i));
    update(hash, padding, zeros + 8);
    return (int)hash->state[0];
}

KERNEL static int run(int pieces) {
    uint32_t noise = 1;
    uint8_t data[512];
    for (int i = 0; i < 512; i++)
        data[i] = (uint8_t)noise_below(&noise, 256);
    Hash hash = {.state = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab,
                           0x5be0cd19}};
    for (int i = 0; i < pieces; i++)
        update(&hash, data + i % 200, 1 + noise_below(&noise, 300));
    return finish(&hash);
}

int main(void) {
    twin_measure("Sha256", run, 200);
}
