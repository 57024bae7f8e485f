/* For an SPI driver that has no quicker way than a byte at a time. A driver's function takes the place of
 * this. */
#include "hal/spi.h"

// NOLINTNEXTLINE(readability-non-const-parameter)
__attribute__((weak)) uint32_t hal_spi_stream(HalPort port, const uint8_t *next, uint8_t *answers,
                                              uint32_t count) {
    (void)port, (void)next, (void)answers, (void)count;
    return 0;
}
