/* SHA-512, as FIPS 180-4 defines it. */
#pragma once

#include <stdint.h>

enum { SHA512_SIZE = 64 };

typedef struct {
    uint64_t state[8];
    uint64_t block[16];
    uint32_t length;
} Sha512;

void sha512_start(Sha512 *hash);
void sha512_add(Sha512 *hash, const uint8_t *bytes, uint32_t length);
void sha512_finish(Sha512 *hash, uint8_t digest[SHA512_SIZE]);
