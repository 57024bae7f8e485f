/* The registers of the Cortex-M core itself, and how start-up code reaches any register. */
#pragma once

#include "hal/common/cortex/addresses.h"
#include <stdbool.h>
#include <stdint.h>

#define CORTEX_REGISTER(address) (*(volatile uint32_t *)(address))

typedef struct {
    uint32_t CSR, RVR, CVR;
} SysTick;

#define SYSTICK ((volatile SysTick *)0xE000E010U)

enum {
    SYSTICK_ENABLE = 1 << 0,
    SYSTICK_TICKINT = 1 << 1,
    SYSTICK_CLKSOURCE = 1 << 2,
    SYSTICK_COUNTFLAG = 1 << 16,
    SYSTICK_RANGE = 1 << 24,
};

#define NVIC_ISER ((volatile uint32_t *)0xE000E100U)
#define NVIC_ICER ((volatile uint32_t *)0xE000E180U)
#define NVIC_ISPR ((volatile uint32_t *)0xE000E200U)
#define NVIC_ICPR ((volatile uint32_t *)0xE000E280U)

static inline void nvic_write(volatile uint32_t *bank, uint32_t irq) {
    bank[irq / 32] = 1U << irq % 32;
}

#define SCB_ICSR CORTEX_REGISTER(0xE000ED04U)
#define SCB_VTOR CORTEX_REGISTER(SCB_VTOR_ADDRESS)
#define SCB_AIRCR CORTEX_REGISTER(0xE000ED0CU)
#define SCB_SHCSR CORTEX_REGISTER(0xE000ED24U)
#define SCB_CFSR CORTEX_REGISTER(0xE000ED28U)
#define SCB_MMFAR CORTEX_REGISTER(0xE000ED34U)
#define SCB_BFAR CORTEX_REGISTER(0xE000ED38U)
#define DEBUG_DHCSR CORTEX_REGISTER(0xE000EDF0U)
#define DEBUG_ROM_CIDR0 CORTEX_REGISTER(0xE00FFFF0U)

enum {
    ICSR_PENDSTCLR = 1 << 25,
    AIRCR_VECTKEY = 0x05FA << 16,
    AIRCR_SYSRESETREQ = 1 << 2,
    SHCSR_MEMFAULTENA = 1 << 16,
    SHCSR_BUSFAULTENA = 1 << 17,
    SHCSR_USGFAULTENA = 1 << 18,
    DHCSR_C_DEBUGEN = 1 << 0,
};

enum {
    CFSR_IACCVIOL = 1 << 0,
    CFSR_DACCVIOL = 1 << 1,
    CFSR_MMARVALID = 1 << 7,
    CFSR_IBUSERR = 1 << 8,
    CFSR_PRECISERR = 1 << 9,
    CFSR_IMPRECISERR = 1 << 10,
    CFSR_BFARVALID = 1 << 15,
    CFSR_UNDEFINSTR = 1 << 16,
    CFSR_INVSTATE = 1 << 17,
    CFSR_NOCP = 1 << 19,
    CFSR_UNALIGNED = 1 << 24,
};

/* ARMv8-M has RLAR where the earlier architectures have RASR, and adds MAIR0. */
typedef struct {
    uint32_t TYPE, CTRL, RNR, RBAR;

    union {
        uint32_t RASR, RLAR;
    };

    uint32_t aliases[7];
    uint32_t MAIR0;
} Mpu;

#define MPU ((volatile Mpu *)0xE000ED90U)

enum {
    MPU_CTRL_ENABLE = 1 << 0,
    MPU_CTRL_PRIVDEFENA = 1 << 2,
    MPU_RASR_ENABLE = 1 << 0,
    MPU_RASR_SIZE_SHIFT = 1,
    MPU_RASR_SIZE_512M = 28 << MPU_RASR_SIZE_SHIFT,
    MPU_RASR_WRITE_THROUGH = 1 << 17,
    MPU_RASR_READ_WRITE = 3 << 24,
    MPU_RASR_READ_ONLY = 6 << 24,
    MPU_RASR_NO_CODE = 1 << 28,
    MPU_RBAR_READ_ONLY = 3 << 1,
    MPU_RLAR_ENABLE = 1 << 0,
    MPU_RLAR_LIMIT_512M = 0x1FFFFFE0,
    MPU_MAIR_WRITE_THROUGH = 0xAA,
};

enum { CORTEX_FIRST_IRQ = 16 };

static inline uint32_t cortex_exception_number(void) {
    uint32_t number;
    __asm__ volatile("mrs %0, ipsr" : "=r"(number));
    return number;
}

/* Not for ARMv6-M, where software cannot reach these. QEMU has neither the debug ROM table nor halting. */
static inline bool cortex_is_emulated(void) {
    return DEBUG_ROM_CIDR0 == 0 && (DEBUG_DHCSR & DHCSR_C_DEBUGEN) == 0;
}

static inline void cortex_barrier(void) {
    __asm__ volatile("dsb\n isb" : : : "memory");
}

/* Waits for the masked bits to have a value. The bound is tens of milliseconds on a start-up oscillator. */
static inline bool cortex_poll(const volatile uint32_t *word, uint32_t mask, uint32_t value) {
    for (uint32_t tries = 1U << 17; tries > 0; tries--) {
        if ((*word & mask) == value) {
            return true;
        }
    }
    return false;
}
