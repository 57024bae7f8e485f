/* Reset and memory protection. */
#include "hal/system.h"
#include "board.h"
#include "hal/common/cortex/registers.h"
#include "hal/hal.h"
#include "hal/port.h"

void system_quiet_interrupts(void) {
    SYSTICK->CSR = 0;
    SCB_ICSR = ICSR_PENDSTCLR;
    for (uint32_t i = 0; i * 32 < CHIP_IRQ_COUNT; i++) {
        NVIC_ICER[i] = UINT32_MAX;
        NVIC_ICPR[i] = UINT32_MAX;
    }
    cortex_barrier();
}

/* One read-only region covers the whole code space, up to where RAM begins. The C stack is the first thing
   in RAM, so the region is its guard too. ARMv8-M has a stack limit register for that. */
void system_start(void) {
#if __ARM_ARCH >= 7
    SCB_SHCSR = SHCSR_MEMFAULTENA | SHCSR_BUSFAULTENA | SHCSR_USGFAULTENA;
#endif
#if BOARD_CCM_SIZE != 0
    /* After a restart the MPU is still on. */
    hal_system_protect_flash(false);
    ccm_start();
#endif
#if CHIP_HAS_MPU
    MPU->RNR = 0;
#if __ARM_ARCH >= 8
    MPU->MAIR0 = MPU_MAIR_WRITE_THROUGH;
    MPU->RBAR = MPU_RBAR_READ_ONLY;
    MPU->RLAR = MPU_RLAR_LIMIT_512M | MPU_RLAR_ENABLE;
#else
    MPU->RBAR = 0;
    MPU->RASR = MPU_RASR_READ_ONLY | MPU_RASR_WRITE_THROUGH | MPU_RASR_SIZE_512M | MPU_RASR_ENABLE;
#endif
    hal_system_protect_flash(true);
#endif
}

void hal_system_protect_flash(bool protect) {
    if (CHIP_HAS_MPU) {
        cortex_barrier();
        MPU->CTRL = protect ? MPU_CTRL_PRIVDEFENA | MPU_CTRL_ENABLE : 0;
        cortex_barrier();
    }
}

/* The Cortex-M7's caches stay off, as they are at reset, so there is nothing to clean. */
void hal_system_code_written(void) {
    cortex_barrier();
}

void system_drain_console(void) {
    /* The deepest transmit queue holds 32 characters of ten bits, and one more is on the wire. */
    const int32_t drain_nanos = 33 * 10 * (1000000000 / CONSOLE_BAUD);
    int64_t drained = hal_clock_nanos() + drain_nanos;
    while (hal_clock_nanos() < drained) {
    }
}

_Noreturn void hal_system_reset(void) {
    system_drain_console();
    cortex_barrier();
#ifdef CHIP_HAS_OWN_RESET
    chip_reset();
#else
    SCB_AIRCR = AIRCR_VECTKEY | AIRCR_SYSRESETREQ;
#endif
    for (;;) {
        cortex_barrier();
    }
}
