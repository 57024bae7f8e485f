/* Programming flash on any chip: protection, staging in RAM, and reading back. */
#include "hal/flash.h"

#include "hal/system.h"
#include <string.h>

enum { RUN_SIZE = FLASH_RUN_WORDS * 4 };

bool hal_flash_is_erased(const uint8_t *start, uint32_t size) {
    for (uint32_t i = 0; i < size / 4; i++) {
        if (((const volatile HalFlashWord *)start)[i] != HAL_FLASH_ERASED) {
            return false;
        }
    }
    return true;
}

bool hal_flash_erase(const uint8_t *page, uint32_t page_size) {
    hal_system_protect_flash(false);
    flash_erase_page((uintptr_t)page, page_size);
    hal_system_protect_flash(true);
    return hal_flash_is_erased(page, page_size);
}

bool hal_flash_write(const void *at, const void *bytes, uint32_t size) {
    for (uint32_t done = 0; done < size;) {
        uintptr_t address = (uintptr_t)at + done;
        uint32_t room = RUN_SIZE - address % RUN_SIZE;
        uint32_t length = size - done < room ? size - done : room;
        uint32_t words[FLASH_RUN_WORDS], count = (length + 3) / 4;
        words[count - 1] = 0;
        memcpy(words, (const uint8_t *)bytes + done, length);
        hal_system_protect_flash(false);
        flash_write_words(address, words, count);
        hal_system_protect_flash(true);
        if (memcmp((const void *)address, words, count * 4) != 0) {
            return false;
        }
        done += length;
    }
    return true;
}
