/* Checking Ed25519 signatures, as RFC 8032 defines them. There is no secret here, and so no need to hide
 * timing. */
#pragma once

#include "boot/update/sha512.h"
#include <stdbool.h>

enum { ED25519_KEY_SIZE = 32, ED25519_SIGNATURE_SIZE = 64 };

/* Starts the hash that a signature answers. The caller adds the message, and finishes it. */
void ed25519_start_hash(Sha512 *hash, const uint8_t key[ED25519_KEY_SIZE],
                        const uint8_t signature[ED25519_SIGNATURE_SIZE]);

bool ed25519_verify(const uint8_t key[ED25519_KEY_SIZE], const uint8_t signature[ED25519_SIGNATURE_SIZE],
                    const uint8_t digest[SHA512_SIZE]);
