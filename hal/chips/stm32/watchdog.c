/* The independent watchdog of the STM32F1 and F4. It runs on the internal RC clock, and nothing stops it. */
#include "hal/watchdog.h"

#include "hal/chips/stm32/registers.h"
#include "hal/mmio.h"

enum { IWDG_KR = 0x40003000, IWDG_PR = 0x40003004, IWDG_RLR = 0x40003008, IWDG_SR = 0x4000300C };

enum { KR_START = 0xCCCC, KR_UNLOCK = 0x5555, KR_RELOAD = 0xAAAA, SR_UPDATING = 3, LONGEST_COUNT = 4096 };

/* New settings cross to the RC clock in up to 6 counts of 256 cycles. This allows for its slowest, 17 kHz. */
enum { LONGEST_UPDATE_NANOS = 100 * 1000 * 1000 };

const uint32_t hal_watchdog_longest_millis = LONGEST_COUNT * 256 / LSI_KILOHERTZ;

void watchdog_arm(uint32_t millis) {
    uint32_t prescaler = 0;
    while (divide_up(millis * LSI_KILOHERTZ, 4U << prescaler) > LONGEST_COUNT) {
        prescaler++;
    }
    mmio_write(IWDG_KR, KR_START);
    mmio_write(IWDG_KR, KR_UNLOCK);
    mmio_write(IWDG_PR, prescaler);
    mmio_write(IWDG_RLR, divide_up(millis * LSI_KILOHERTZ, 4U << prescaler) - 1);
    /* Feeding it before they have arrived would load the longest count. */
    int64_t deadline = hal_clock_nanos() + LONGEST_UPDATE_NANOS;
    while ((mmio_read(IWDG_SR) & SR_UPDATING) != 0 && hal_clock_nanos() < deadline) {
    }
    hal_watchdog_feed();
}

bool watchdog_disarm(void) {
    return false;
}

void hal_watchdog_feed(void) {
    mmio_write(IWDG_KR, KR_RELOAD);
}
