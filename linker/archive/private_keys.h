/* Telling a private key by its bytes. */
#pragma once

#include "vm/model/text.h"

/*
 * Whether a file holds a private key, encrypted or not, or is a key store. A certificate or a public key
 * does not, and nor does text that only speaks of keys.
 */
bool private_key_is_in(Text file);
