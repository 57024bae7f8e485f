/*
 * The RP2040's serial flash, through the boot ROM's routines. They return only when the flash is ready again,
 * but may be interrupted. So meanwhile the clock's alarm is the only interrupt, and its handler is in RAM.
 */
#include "hal/flash.h"
#include "board.h"
#include "hal/chips/rp2040/timer.h"
#include "hal/common/cortex/registers.h"
#include "hal/common/shared/flash_stall.h"
#include "hal/identity.h"
#include "hal/interrupt.h"
#include <string.h>

enum { ROM_FUNCTION_TABLE = 0x14, ROM_TABLE_LOOKUP = 0x18 };

enum { PROGRAM_PAGE_SIZE = 256, BOOT_BLOCK_SIZE = 256, BLOCK_SIZE = 1 << 16, BLOCK_ERASE_COMMAND = 0xD8 };

enum { SSI_SR = 0x18000028, SSI_DR0 = 0x18000060, SR_RFNE = 1 << 3 };

enum { QSPI_SS_CTRL = 0x4001800C, OUTOVER_LOW = 2 << 8, OUTOVER_HIGH = 3 << 8 };

/* The command, four bytes of nothing, and the ID's eight. */
enum { READ_ID_COMMAND = 0x4B, READ_ID_LENGTH = 13 };

/* A UART's FIFO of 32 bytes lasts this long at six million baud. */
enum { SERVING_MICROS = 50 };

/* Erasing takes an offset, a size, a block's size and its command; programming an offset, bytes and a size.
 */
typedef void RomOperation(uint32_t, uint32_t, uint32_t, uint32_t);
typedef void RomStep(void);

typedef struct {
    RomStep *connect_internal_flash, *exit_xip, *flush_cache, *enter_xip;
    RomOperation *operation;
    uint32_t arguments[4];
} Job;

static void (*ram_vectors[CORTEX_FIRST_IRQ + CHIP_TIMEBASE_IRQ + 1])(void) __attribute__((aligned(256)));

/* The compiler takes an address this low for a null pointer, unless it cannot see it. */
static uint32_t rom_pointer(uint32_t address) {
    __asm__("" : "+r"(address));
    return *(const uint16_t *)address;
}

static uint32_t rom_function(const char code[2]) {
    uint32_t (*lookup)(uint32_t, uint32_t) = (uint32_t(*)(uint32_t, uint32_t))rom_pointer(ROM_TABLE_LOOKUP);
    return lookup(rom_pointer(ROM_FUNCTION_TABLE), (uint32_t)(code[0] | code[1] << 8));
}

HAL_IN_RAM(handle_alarm) static void handle_alarm(void) {
    stall_serve();
    TIMER_INTR = INTERRUPT_ALARM0;
    TIMER_ALARM0 = TIMER_TIMERAWL + SERVING_MICROS;
}

HAL_IN_RAM(run_from_ram) HAL_FAR static void run_from_ram(const Job *job) {
    job->connect_internal_flash();
    job->exit_xip();
    job->operation(job->arguments[0], job->arguments[1], job->arguments[2], job->arguments[3]);
    job->flush_cache();
    job->enter_xip();
}

/* Whichever handler the alarm now has is run, and sets it for itself. */
static void switch_interrupts(uint32_t vectors, uint32_t enabled) {
    NVIC_ICER[0] = UINT32_MAX;
    SCB_VTOR = vectors;
    NVIC_ISER[0] = enabled;
    hal_interrupt_trigger(CHIP_TIMEBASE_IRQ);
}

static void perform(RomOperation *operation, uintptr_t address, uint32_t second, uint32_t third) {
    /* A copy of the boot block makes flash executable again, as it was at start-up. */
    uint32_t boot_block[BOOT_BLOCK_SIZE / 4];
    memcpy(boot_block, (const void *)BOARD_FLASH_START, sizeof boot_block);
    const Job job = {
        .connect_internal_flash = (RomStep *)rom_function("IF"),
        .exit_xip = (RomStep *)rom_function("EX"),
        .flush_cache = (RomStep *)rom_function("FC"),
        .enter_xip = (RomStep *)((uintptr_t)boot_block | 1),
        .operation = operation,
        .arguments = {address - BOARD_FLASH_START, second, third, BLOCK_ERASE_COMMAND},
    };
    uint32_t state = stall_begin();
    uint32_t vectors = SCB_VTOR, enabled = NVIC_ISER[0];
    memcpy(ram_vectors, (const void *)vectors, sizeof ram_vectors);
    ram_vectors[CORTEX_FIRST_IRQ + CHIP_TIMEBASE_IRQ] = handle_alarm;
    switch_interrupts((uint32_t)ram_vectors, 1U << CHIP_TIMEBASE_IRQ);
    hal_critical_leave(state);
    run_from_ram(&job);
    hal_critical_enter();
    switch_interrupts(vectors, enabled);
    stall_end(state);
}

void flash_erase_page(uintptr_t address, uint32_t page_size) {
    perform((RomOperation *)rom_function("RE"), address, page_size, BLOCK_SIZE);
}

/* The ROM programs whole pages, and ones leave the rest of a page as it is. */
void flash_write_words(uintptr_t address, const uint32_t *words, uint32_t count) {
    uint8_t page[PROGRAM_PAGE_SIZE];
    memset(page, 0xFF, sizeof page);
    memcpy(page + address % sizeof page, words, count * 4);
    perform((RomOperation *)rom_function("RP"), address - address % sizeof page, (uintptr_t)page,
            sizeof page);
}

/* The ROM has no routine for this. Flushing the cache afterwards gives the select back to the controller. */
HAL_IN_RAM(read_id) static void read_id(uint32_t offset, uint32_t target, uint32_t length, uint32_t command) {
    (void)offset, (void)command;
    CORTEX_REGISTER(QSPI_SS_CTRL) = OUTOVER_LOW;
    for (uint32_t i = 0; i < length; i++) {
        CORTEX_REGISTER(SSI_DR0) = READ_ID_COMMAND;
        while ((CORTEX_REGISTER(SSI_SR) & SR_RFNE) == 0) {
        }
        ((uint8_t *)target)[i] = (uint8_t)CORTEX_REGISTER(SSI_DR0);
    }
    CORTEX_REGISTER(QSPI_SS_CTRL) = OUTOVER_HIGH;
}

/* The RP2040 has no ID, but its flash does. One that lacks the command leaves the line at one level. */
uint64_t hal_chip_id(void) {
    uint8_t reply[READ_ID_LENGTH];
    perform(read_id, BOARD_FLASH_START, (uintptr_t)reply, sizeof reply);
    uint64_t id;
    memcpy(&id, reply + sizeof reply - sizeof id, sizeof id);
    return id == UINT64_MAX ? 0 : id;
}
