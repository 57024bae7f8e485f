#include "hal/mmio.h"
#include "hal/reset.h"

enum { SYSCTL_RESC = 0x400FE05C, RESC_EXT = 1, RESC_POR = 2, RESC_BOR = 4, RESC_WDT = 8, RESC_SW = 0x10 };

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
