/* The firmware's signature check, on lines of a key, a signature and a message in hexadecimal. */
#include "boot/update/ed25519.h"

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    enum { MESSAGE = ED25519_KEY_SIZE + ED25519_SIGNATURE_SIZE };

    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, stdin) > 0;) {
        uint8_t *bytes = malloc(size);
        uint32_t length = 0;
        while (sscanf(line + 2 * length, "%2hhx", bytes + length) == 1)
            length++;
        Sha512 hash;
        uint8_t digest[SHA512_SIZE];
        ed25519_start_hash(&hash, bytes, bytes + ED25519_KEY_SIZE);
        sha512_add(&hash, bytes + MESSAGE, length - MESSAGE);
        sha512_finish(&hash, digest);
        putchar('0' + ed25519_verify(bytes, bytes + ED25519_KEY_SIZE, digest));
        free(bytes);
    }
    free(line);
    return 0;
}
