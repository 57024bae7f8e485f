/* The RP2040's ADC. */
#include "hal/adc.h"
#include "board.h"

#include "hal/chips/rp2040/registers.h"
#include "hal/mmio.h"
#include "hal/ports.h"
#include "hal/wiring.h"

enum { ADC_CS = 0x4004C000, ADC_RESULT = 0x4004C004 };

enum { CS_EN = 1, CS_START_ONCE = 1 << 2, CS_READY = 1 << 8, CS_AINSEL_SHIFT = 12 };

const uint8_t hal_adc_bits = 12;
const uint16_t hal_adc_full_scale_millivolts = BOARD_ANALOG_MILLIVOLTS;

static void stop(HalPort port) {
    if (!hal_port_is_shared(port)) {
        hal_gate_close(ADC_GATE);
    }
}

void hal_adc_start(HalPort port) {
    if (!hal_port_is_shared(port)) {
        hal_gate_open(ADC_GATE);
        mmio_write(ADC_CS, CS_EN);
        mmio_settle(ADC_CS, CS_READY, CS_READY);
    }
    hal_port_connect(port, HAL_ADC, stop);
}

void hal_adc_begin(HalPort port) {
    uint32_t selection = (uint32_t)hal_wiring_channel(port.pins[0], HAL_ADC, 0, 0) << CS_AINSEL_SHIFT;
    mmio_write(ADC_CS, CS_EN | selection);
    mmio_write(ADC_CS, CS_EN | selection | CS_START_ONCE);
    /* READY takes a moment to fall. */
    mmio_pause(ADC_CS, 4);
}

int32_t hal_adc_result(void) {
    return (mmio_read(ADC_CS) & CS_READY) == 0 ? HAL_BUSY : (int32_t)(mmio_read(ADC_RESULT) & 0xFFF);
}
