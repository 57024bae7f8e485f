/* The host port has no pins. */
#include "hal/wiring.h"

const HalPinGroup hal_pin_groups[] = {{"", 0, 0}};
const HalReservedPins hal_reserved_pins[] = {{0, 0, HAL_FREE}};

int32_t hal_wiring_channel(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit) {
    (void)pin, (void)kind, (void)line, (void)unit;
    return -1;
}
