/* The regions of flash that a board's description names. */
#include "board.h"
#include "hal/flash.h"

/* Its address is the number, which is 0 in firmware that takes no uploads. */
extern const uint8_t link_slots_size[];

HalFlashRegion hal_flash_application(void) {
    return (HalFlashRegion){(const uint8_t *)BOARD_APPLICATION_START, (uint32_t)link_slots_size,
                            BOARD_FLASH_PAGE_SIZE};
}

HalFlashRegion hal_flash_store(void) {
    return (HalFlashRegion){(const uint8_t *)BOARD_STORE_START, BOARD_STORE_SIZE, BOARD_STORE_PAGE_SIZE};
}
