/* A tool for the build machine: reads the second stage's code, and writes the block with its CRC as assembly.
 */
#include <stdint.h>
#include <stdio.h>

enum { CODE_SIZE = 252, POLYNOMIAL = 0x04C11DB7 };

int main(void) {
    uint8_t code[CODE_SIZE + 1] = {0};
    if (fread(code, 1, sizeof code, stdin) > CODE_SIZE) {
        fprintf(stderr, "The second-stage boot block is over %d bytes.\n", CODE_SIZE);
        return 1;
    }
    puts(".section .boot_block, \"a\"");
    uint32_t crc = UINT32_MAX;
    for (int i = 0; i < CODE_SIZE; i++) {
        printf(".byte %u\n", code[i]);
        crc ^= (uint32_t)code[i] << 24;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc << 1 ^ (crc >> 31 ? POLYNOMIAL : 0);
        }
    }
    printf(".word %u\n", crc);
    return 0;
}
