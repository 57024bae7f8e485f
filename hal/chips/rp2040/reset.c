#include "hal/reset.h"
#include "hal/chips/rp2040/registers.h"
#include "hal/mmio.h"

enum { CHIP_RESET = 0x40064008, CHIP_RESET_HAD_POR = 1 << 8, CHIP_RESET_HAD_RUN = 1 << 16 };

/* These registers describe the last reset alone, and cannot be cleared. A debugger's reset of the core leaves
   them as they were, so the mark counts only once. */
HalResetCause reset_take_flags(void) {
    uint32_t reason = mmio_read(WATCHDOG_REASON);
    bool was_armed = mmio_read(WATCHDOG_SCRATCH4) == WATCHDOG_ARMED_MARK;
    if (was_armed) {
        mmio_write(WATCHDOG_SCRATCH4, 0);
    }
    if (reason != 0) {
        return was_armed && (reason & REASON_FORCE) == 0 ? HAL_RESET_WATCHDOG : HAL_RESET_SOFTWARE;
    }
    uint32_t flags = mmio_read(CHIP_RESET) & (CHIP_RESET_HAD_POR | CHIP_RESET_HAD_RUN);
    return flags == CHIP_RESET_HAD_RUN ? HAL_RESET_PIN : HAL_RESET_UNKNOWN;
}
