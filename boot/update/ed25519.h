/* Checking Ed25519 signatures, as RFC 8032 defines them. There is no secret here, and so no need to hide
 * timing. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { ED25519_KEY_SIZE = 32, ED25519_SIGNATURE_SIZE = 64 };

bool ed25519_verify(const uint8_t key[ED25519_KEY_SIZE], const uint8_t signature[ED25519_SIGNATURE_SIZE],
                    const uint8_t *message, uint32_t length);
