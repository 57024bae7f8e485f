/* The chip's one analog-to-digital converter, which does one conversion at a time. */
#pragma once

#include "hal/peripherals.h"

extern const uint8_t hal_adc_bits;
extern const uint16_t hal_adc_full_scale_millivolts;

void hal_adc_start(HalPort port);
void hal_adc_begin(HalPort port);

/* The result of the conversion that was begun, or HAL_BUSY. */
int32_t hal_adc_result(void);
