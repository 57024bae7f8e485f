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
        putchar('0' + ed25519_verify(bytes, bytes + ED25519_KEY_SIZE, bytes + MESSAGE, length - MESSAGE));
        free(bytes);
    }
    free(line);
    return 0;
}
