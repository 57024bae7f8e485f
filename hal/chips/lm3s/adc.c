/*
 * Sequencer 3 of the LM3S6965's ADC, started by software. That owes nothing to the timers, of which the clock
 * has one. QEMU models no such start, so there timer 2 stands in.
 */
#include "hal/adc.h"
#include "board.h"

#include "hal/chips/lm3s/registers.h"
#include "hal/mmio.h"
#include "hal/ports.h"
#include "hal/wiring.h"

enum { TRIGGER_DELAY = 16 };

const uint8_t hal_adc_bits = 10;
const uint16_t hal_adc_full_scale_millivolts = BOARD_ANALOG_MILLIVOLTS;

static bool needs_timer;

static void stop(HalPort port) {
    if (!hal_port_is_shared(port)) {
        if (needs_timer) {
            hal_gate_close(TIMER2_GATE);
        }
        hal_gate_close(ADC_GATE);
    }
}

static bool starts_by_software(void) {
    mmio_write(ADC_ACTSS, SEQUENCER_3);
    mmio_write(ADC_PSSI, SEQUENCER_3);
    mmio_settle(ADC_SSFSTAT3, SSFSTAT_EMPTY, 0);
    return hal_adc_result() != HAL_BUSY;
}

void hal_adc_start(HalPort port) {
    if (!hal_port_is_shared(port)) {
        hal_gate_open(ADC_GATE);
        mmio_write(ADC_SSCTL3, SSCTL_END | SSCTL_IE);
        needs_timer = needs_timer || !starts_by_software();
        if (needs_timer) {
            hal_gate_open(TIMER2_GATE);
            mmio_write(ADC_EMUX, EMUX_EM3_TIMER);
            mmio_write(TIMER2 + TIMER_CFG, CFG_32_BITS);
            mmio_write(TIMER2 + TIMER_TAMR, TAMR_ONE_SHOT);
        }
    }
    hal_port_connect(port, HAL_ADC, stop);
}

void hal_adc_begin(HalPort port) {
    /* A conversion that nobody waited for may have left its result. */
    (void)hal_adc_result();
    mmio_write(ADC_ACTSS, 0);
    mmio_write(ADC_SSMUX3, (uint32_t)hal_wiring_channel(port.pins[0], HAL_ADC, 0, 0));
    mmio_write(ADC_ACTSS, SEQUENCER_3);
    if (needs_timer) {
        mmio_write(TIMER2 + TIMER_TAILR, TRIGGER_DELAY);
        mmio_write(TIMER2 + TIMER_CTL, CTL_TAEN | CTL_TAOTE);
    } else {
        mmio_write(ADC_PSSI, SEQUENCER_3);
    }
}

int32_t hal_adc_result(void) {
    if ((mmio_read(ADC_SSFSTAT3) & SSFSTAT_EMPTY) != 0) {
        return HAL_BUSY;
    }
    return (int32_t)(mmio_read(ADC_SSFIFO3) & 0x3FF);
}
