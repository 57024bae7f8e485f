#include "tests/fuzz/flash.h"

#include "hal/system.h"
#include <stdlib.h>

HalFlashRegion model_writable;
uint32_t model_operations_left;
jmp_buf model_cut;
uint32_t model_noise;

void hal_system_protect_flash(bool protect) {
    (void)protect;
}

/* Returns whether the power lasts through the operation. */
static bool begin(uintptr_t address, uint32_t size) {
    uintptr_t offset = address - (uintptr_t)model_writable.start;
    if (offset >= model_writable.size || offset % size != 0)
        abort();
    return model_operations_left == 0 || --model_operations_left != 0;
}

/* Most words are wholly changed or wholly spared, so that damage can hide behind a sound header. */
static uint32_t torn_bits(void) {
    model_noise = model_noise * 1103515245 + 12345;
    return model_noise >> 30 == 0 ? model_noise * model_noise : model_noise >> 30 == 1 ? UINT32_MAX : 0;
}

void flash_erase_page(uintptr_t address, uint32_t page_size) {
    bool lasts = begin(address, MODEL_PAGE_SIZE);
    for (uint32_t i = 0; i < page_size / 4; i++)
        ((HalFlashWord *)address)[i] |= lasts ? UINT32_MAX : torn_bits();
    if (!lasts)
        longjmp(model_cut, 1);
}

void flash_write_words(uintptr_t address, const uint32_t *words, uint32_t count) {
    for (HalFlashWord *word = (HalFlashWord *)address; count-- > 0; word++, words++) {
        bool lasts = begin((uintptr_t)word, 4);
        if (*word != HAL_FLASH_ERASED)
            abort();
        *word = lasts ? *words : *words | torn_bits();
        if (!lasts)
            longjmp(model_cut, 1);
    }
}
