#include "hal/chips/stm32/registers.h"

#include "hal/mmio.h"

/* Inputs 0 to 7 are on port A, 8 and 9 on port B, and 10 to 15 on port C. */
static int32_t analog_input(int32_t pin) {
    if (pin < PA + 8) {
        return pin;
    }
    if (pin == PB || pin == PB + 1) {
        return 8 + pin - PB;
    }
    return pin >= PC && pin < PC + 6 ? 10 + pin - PC : -1;
}

int32_t hal_wiring_channel(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit) {
    if (kind == HAL_ADC) {
        return unit == 0 ? analog_input((int32_t)pin) : -1;
    }
    return kind == HAL_GPIO ? 0 : hal_routes_search(stm32_routes, pin, kind, line, unit);
}

void hal_gate_open(uint32_t gate) {
    mmio_assign(RCC_ENR(gate / 32), 1U << gate % 32, true);
    /* The clock starts two bus cycles later. */
    mmio_pause(RCC_ENR(0), 2);
}

void hal_gate_close(uint32_t gate) {
    mmio_assign(RCC_RSTR(gate / 32), 1U << gate % 32, true);
    mmio_assign(RCC_RSTR(gate / 32), 1U << gate % 32, false);
    mmio_assign(RCC_ENR(gate / 32), 1U << gate % 32, false);
}
