/* The nRF51's ADC. It compares a third of the input with a third of the supply. */
#include "hal/adc.h"
#include "board.h"

#include "hal/mmio.h"
#include "hal/ports.h"
#include "hal/wiring.h"

enum {
    ADC_START = 0x40007000,
    ADC_STOP = 0x40007004,
    ADC_END = 0x40007100,
    ADC_ENABLE = 0x40007500,
    ADC_CONFIG = 0x40007504,
    ADC_RESULT = 0x40007508,
};

enum { CONFIG_10_BITS = 2, CONFIG_INPUT_THIRD = 2 << 2, CONFIG_SUPPLY_THIRD = 3 << 5, CONFIG_AIN0 = 1 << 8 };

const uint8_t hal_adc_bits = 10;
const uint16_t hal_adc_full_scale_millivolts = BOARD_ANALOG_MILLIVOLTS;

/* The selected pin stays the converter's until it is deselected. */
static void disable(void) {
    mmio_write(ADC_STOP, 1);
    mmio_write(ADC_ENABLE, 0);
    mmio_write(ADC_CONFIG, CONFIG_10_BITS | CONFIG_INPUT_THIRD | CONFIG_SUPPLY_THIRD);
}

static void stop(HalPort port) {
    uint32_t selection = (uint32_t)CONFIG_AIN0 << hal_wiring_channel(port.pins[0], HAL_ADC, 0, 0);
    if ((mmio_read(ADC_CONFIG) & selection) != 0) {
        disable();
    }
}

void hal_adc_start(HalPort port) {
    hal_port_connect(port, HAL_ADC, stop);
}

void hal_adc_begin(HalPort port) {
    uint32_t selection = (uint32_t)CONFIG_AIN0 << hal_wiring_channel(port.pins[0], HAL_ADC, 0, 0);
    disable();
    mmio_assign(ADC_CONFIG, selection, true);
    mmio_write(ADC_ENABLE, 1);
    mmio_write(ADC_END, 0);
    mmio_write(ADC_START, 1);
}

int32_t hal_adc_result(void) {
    return mmio_read(ADC_END) == 0 ? HAL_BUSY : (int32_t)(mmio_read(ADC_RESULT) & 0x3FF);
}
