/* For a board with no ADC. No claim succeeds there, so nothing calls these. */
#include "hal/adc.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

const uint8_t hal_adc_bits = 0;
const uint16_t hal_adc_full_scale_millivolts = 0;

void hal_adc_start(HalPort port) {}

void hal_adc_begin(HalPort port) {}

int32_t hal_adc_result(void) {
    return HAL_UNSUPPORTED;
}
