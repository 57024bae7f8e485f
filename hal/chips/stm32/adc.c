/* ADC1 of the STM32F1 and F4, with the longest sampling time, which suits a source of any impedance. */
#include "hal/adc.h"

#include "hal/chips/stm32/registers.h"
#include "hal/mmio.h"
#include "hal/ports.h"

enum { ADC_SR = 0x00, ADC_CR2 = 0x08, ADC_SMPR1 = 0x0C, ADC_SMPR2 = 0x10, ADC_SQR3 = 0x34, ADC_DR = 0x4C };

enum { SR_EOC = 2, CR2_ADON = 1, SMPR1_LONGEST = 0x3FFFF, SMPR2_LONGEST = 0x3FFFFFFF };

/* The converter needs 3 microseconds after it is switched on. */
enum { WAKING_CYCLES = CHIP_APB2_HZ / 1000000 * 3 };

#ifdef CHIP_IS_STM32F4
enum { ADC1 = 0x40012000, ADC_CCR = 0x304, ADC_GATE = HAL_GATE(APB2, 8) };

enum { CCR_DIVIDE_BY_4 = 1 << 16, CR2_SWSTART = 1 << 30 };

static void switch_on(void) {
    mmio_write(ADC1 + ADC_CCR, CCR_DIVIDE_BY_4);
    mmio_write(ADC1 + ADC_CR2, CR2_ADON);
    mmio_pause(ADC1 + ADC_CR2, WAKING_CYCLES);
}
#else
enum { ADC1 = 0x40012400, ADC_GATE = HAL_GATE(APB2, 9) };

enum { CR2_CAL = 1 << 2, CR2_EXTSEL_SWSTART = 7 << 17, CR2_EXTTRIG = 1 << 20, CR2_SWSTART = 1 << 22 };

/* The prescaler's setting at reset gives 12 MHz, the most that the converter takes. */
static void switch_on(void) {
    mmio_write(ADC1 + ADC_CR2, CR2_ADON | CR2_EXTSEL_SWSTART | CR2_EXTTRIG);
    mmio_pause(ADC1 + ADC_CR2, WAKING_CYCLES);
    mmio_assign(ADC1 + ADC_CR2, CR2_CAL, true);
    mmio_settle(ADC1 + ADC_CR2, CR2_CAL, 0);
}
#endif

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
        mmio_write(ADC1 + ADC_SMPR1, SMPR1_LONGEST);
        mmio_write(ADC1 + ADC_SMPR2, SMPR2_LONGEST);
        switch_on();
    }
    hal_port_connect(port, HAL_ADC, stop);
}

void hal_adc_begin(HalPort port) {
    mmio_write(ADC1 + ADC_SQR3, (uint32_t)hal_wiring_channel(port.pins[0], HAL_ADC, 0, 0));
    mmio_write(ADC1 + ADC_SR, 0);
    mmio_assign(ADC1 + ADC_CR2, CR2_SWSTART, true);
}

int32_t hal_adc_result(void) {
    return (mmio_read(ADC1 + ADC_SR) & SR_EOC) == 0 ? HAL_BUSY : (int32_t)(mmio_read(ADC1 + ADC_DR) & 0xFFF);
}
