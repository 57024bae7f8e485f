#include "hal/reset.h"
#include "hal/mmio.h"

enum { POWER_RESETREAS = 0x40000400 };

enum { RESETREAS_RESETPIN = 1, RESETREAS_DOG = 2, RESETREAS_SREQ = 4, RESETREAS_LOCKUP = 8 };

HalResetCause reset_take_flags(void) {
    uint32_t flags = mmio_read(POWER_RESETREAS);
    mmio_write(POWER_RESETREAS, flags);
    /* A flag that will not clear is no flag: QEMU reads 1 from all these registers. */
    flags &= ~mmio_read(POWER_RESETREAS);
    if ((flags & (RESETREAS_DOG | RESETREAS_LOCKUP)) != 0) {
        return (flags & RESETREAS_DOG) != 0 ? HAL_RESET_WATCHDOG : HAL_RESET_LOCKUP;
    }
    if ((flags & RESETREAS_SREQ) != 0) {
        return HAL_RESET_SOFTWARE;
    }
    return (flags & RESETREAS_RESETPIN) != 0 ? HAL_RESET_PIN : HAL_RESET_UNKNOWN;
}
