/* The Internet's checksum (RFC 1071), for barebean.internal.net.Bytes. */
#include "natives.h"

/* The sum does not depend on the order of the bytes in a word, so words are added as they lie. */
int32_t native_barebean_internal_net_Bytes_checksum(Array *bytes, int32_t at, int32_t length, int32_t more) {
    if ((at | length) < 0 || at % 4 != 0 || length > bytes->length - at) {
        return -1;
    }
    const uint32_t *word = (const uint32_t *)array_data(bytes) + at / 4;
    uint64_t sum = __builtin_bswap32((uint32_t)more);
    for (; length >= 8; length -= 8, word += 2) {
        sum += word[0];
        sum += word[1];
    }
    for (int i = 0; i < length; i++) {
        sum += (uint32_t)((const uint8_t *)word)[i] << (8 * (i & 1));
    }
    while (sum >> 16 != 0) {
        sum = (sum >> 16) + (sum & 0xffff);
    }
    return __builtin_bswap16((uint16_t)~sum);
}
