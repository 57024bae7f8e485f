#include "hal/reset.h"
#include "hal/chips/lm3s/registers.h"
#include "hal/mmio.h"

HalResetCause reset_take_flags(void) {
    uint32_t flags = mmio_read(SYSCTL_RESC);
    mmio_write(SYSCTL_RESC, 0);
    if ((flags & (RESC_WDT | RESC_SW)) != 0) {
        return (flags & RESC_WDT) != 0 ? HAL_RESET_WATCHDOG : HAL_RESET_SOFTWARE;
    }
    if ((flags & (RESC_POR | RESC_BOR)) != 0) {
        return (flags & RESC_POR) != 0 ? HAL_RESET_POWER_ON : HAL_RESET_BROWN_OUT;
    }
    return (flags & RESC_EXT) != 0 ? HAL_RESET_PIN : HAL_RESET_UNKNOWN;
}
