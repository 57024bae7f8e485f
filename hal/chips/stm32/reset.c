#include "hal/reset.h"
#include "hal/chips/stm32/registers.h"
#include "hal/mmio.h"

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
