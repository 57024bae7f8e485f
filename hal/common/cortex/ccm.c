/* One description serves several members of a family, so start-up finds out whether the CCM is really there.
 */
#include "hal/ccm.h"
#include "board.h"
#include "hal/common/cortex/registers.h"
#include "hal/port.h"
#include <stddef.h>

enum { MPU_REGION = 1 };

static uint8_t *next;
static uint32_t room;

/* For a board whose own start.c knows nothing of it. */
__attribute__((weak)) uintptr_t chip_find_ccm(void) {
    return 0;
}

uint32_t hal_ccm_room(void) {
    return BOARD_CCM_SIZE != 0 ? room : 0;
}

void *hal_ccm_take(uint32_t size) {
    if (BOARD_CCM_SIZE == 0 || size > room)
        return NULL;
    room -= size;
    next += size;
    return next - size;
}

#if BOARD_CCM_SIZE != 0

static bool holds_word(volatile uint32_t *word) {
    uint32_t value = ccm_probe(word), faults = SCB_CFSR;
    if (faults != 0) {
        SCB_CFSR = faults;
        return false;
    }
    *word = ~value;
    cortex_barrier();
    return *word == ~value;
}

bool ccm_is_at(uintptr_t start) {
    volatile uint32_t *first = (volatile uint32_t *)start;
    return holds_word(first) && holds_word(first + BOARD_CCM_SIZE / sizeof *first - 1);
}

/* It lies among the addresses that protect flash, so it needs a later region of its own. */
void ccm_start(void) {
    next = (uint8_t *)chip_find_ccm();
    if (next == NULL)
        return;
    room = BOARD_CCM_SIZE;
    if (CHIP_HAS_MPU) {
        MPU->RNR = MPU_REGION;
        MPU->RBAR = (uintptr_t)next;
        MPU->RASR = MPU_RASR_NO_CODE | MPU_RASR_READ_WRITE | MPU_RASR_WRITE_THROUGH |
                    (__builtin_ctz(BOARD_CCM_SIZE) - 1U) << MPU_RASR_SIZE_SHIFT | MPU_RASR_ENABLE;
    }
}

#endif
