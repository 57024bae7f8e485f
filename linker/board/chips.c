#include "linker/board/chips.h"

enum { K = 1 << 10, M = 1 << 20 };

static bool is_chip(const Board *board, const char *name) {
    return strcmp(board_text(board, "CHIP"), name) == 0;
}

const char *board_page_fault(const Board *board, const char *key) {
    uint32_t page = board_number(board, key);
    const char *rule = NULL;
    if (is_chip(board, "stm32f1") && page != 2 * K && (page != K || board->flash_size > 128 * K))
        rule = "an STM32F1 erases 1K at a time, or 2K if it has over 128K of flash";
    if (is_chip(board, "rp2040") && page % (4 * K) != 0)
        rule = "an RP2040 erases multiples of 4K";
    return rule != NULL && board->chip.is_built_in
               ? string_format("%s is %s, but %s", key, board_text(board, key), rule)
               : NULL;
}

static void check_page(const Board *board, const char *key) {
    const char *fault = board_page_fault(board, key);
    if (fault != NULL)
        board_refuse(board, is_chip(board, "stm32f1") ? string_format("%s FLASH_SIZE", key) : key, "%s",
                     fault);
}

static void check_rp2040(const Board *board) {
    if (board->flash_start != board->chip.flash_start || board->flash_size > 16 * M)
        board_refuse(board, "FLASH_START FLASH_SIZE",
                     "an RP2040's flash starts at 0x%08X, and has at most 16M", board->chip.flash_start);
    if ((uint64_t)board->ram_start + board->ram_size > 0x20000000 + 264 * K)
        board_refuse(board, "RAM_START RAM_SIZE", "an RP2040's RAM ends 264K after 0x20000000");
}

static void check_stm32f4(const Board *board) {
    enum { PB6 = 22, PC6 = 38 };

    uint32_t usart = board_number(board, "CONSOLE_USART"), high = board_number(board, "HIGH_PIN");
    if (usart != 0 && usart != 1 && usart != 6)
        board_refuse(board, "CONSOLE_USART", "an STM32F4 takes CONSOLE_USART as 1 or 6");
    uint32_t console = usart == 6 ? PC6 : PB6;
    if (high == console || high == console + 1)
        board_refuse(board, "HIGH_PIN CONSOLE_USART", "HIGH_PIN is one of the console's pins");
    if (board_number(board, "CCM_SIZE") > 64 * K)
        board_refuse(board, "CCM_SIZE", "an STM32F4 has at most 64K of core-coupled memory");
    /* The second bank numbers its sectors anew, which the driver does not. */
    if ((uint64_t)board->flash_start + board->flash_size > board->chip.flash_start + M)
        board_refuse(board, "FLASH_START FLASH_SIZE",
                     "the STM32F4's driver reaches only the first 1M of flash");
}

static void refuse_key_of_stm32f4(const Board *board, const char *key) {
    if (board_number(board, key) != 0)
        board_refuse(board, string_format("%s CHIP", key), "only an STM32F4 takes %s", key);
}

void board_check_chip(const Board *board) {
    if (board->chip.target != NULL && !target_can_run(board->chip.target, board->target))
        board_refuse(board, "CORE CHIP", "the %s has the core %s, which cannot run code for %s",
                     board_text(board, "CHIP"), board->chip.target->core, board->core);
    if (board->runs_open)
        check_page(board, "FLASH_PAGE_SIZE");
    if (board_number(board, "STORE_SIZE") != 0)
        check_page(board, "STORE_PAGE_SIZE");
    if (is_chip(board, "rp2040"))
        check_rp2040(board);
    if (is_chip(board, "stm32f4")) {
        check_stm32f4(board);
    } else {
        refuse_key_of_stm32f4(board, "CONSOLE_USART");
        refuse_key_of_stm32f4(board, "HIGH_PIN");
        refuse_key_of_stm32f4(board, "CCM_SIZE");
    }
}
