/* The native methods of Checksum.java. The build checks each against its Java declaration. */
#include <barebean.h>

int32_t native_Checksum_modbus(Array *frame, int32_t length) {
    if (frame == NULL || length < 0 || length > barebean_array_length(frame)) {
        barebean_throw("java.lang.IllegalArgumentException", "the frame is not that long");
        return 0;
    }
    const uint8_t *bytes = barebean_array_elements(frame);
    uint16_t crc = 0xFFFF;
    for (int32_t i = 0; i < length; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc & 1 ? crc >> 1 ^ 0xA001 : crc >> 1;
        }
    }
    return crc;
}

String *native_Checksum_compiler(void) {
    return barebean_new_string("GCC " __VERSION__);
}
