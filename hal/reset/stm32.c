#include "hal/wiring/stm32.h"
#include "hal/mmio.h"
#include "hal/reset.h"

enum {
    CSR_RMVF = 1 << 24,
    CSR_BORRSTF = 1 << 25,
    CSR_PINRSTF = 1 << 26,
    CSR_PORRSTF = 1 << 27,
    CSR_SFTRSTF = 1 << 28,
    CSR_WATCHDOGS = 3 << 29,
};

/* Every reset pulls the pin low, and power-on counts as a brown-out too, so the order matters. */
HalResetCause reset_take_flags(void) {
    uint32_t flags = mmio_read(RCC_CSR);
    mmio_assign(RCC_CSR, CSR_RMVF, true);
    mmio_assign(RCC_CSR, CSR_RMVF, false);
    if ((flags & (CSR_WATCHDOGS | CSR_SFTRSTF)) != 0) {
        return (flags & CSR_WATCHDOGS) != 0 ? HAL_RESET_WATCHDOG : HAL_RESET_SOFTWARE;
    }
    if ((flags & (CSR_PORRSTF | CSR_BORRSTF)) != 0) {
        return (flags & CSR_PORRSTF) != 0 ? HAL_RESET_POWER_ON : HAL_RESET_BROWN_OUT;
    }
    return (flags & CSR_PINRSTF) != 0 ? HAL_RESET_PIN : HAL_RESET_UNKNOWN;
}
