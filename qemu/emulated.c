#include "qemu/emulated.h"

enum { K = 1 << 10, M = 1 << 20 };

typedef struct {
    uint32_t start, size;
} Memory;

/* An MPS2 has a second, larger RAM. Nothing is known of a machine that is not here. */
static const struct Machine {
    const char *name, *core;
    Memory flash, ram, other_ram;
} machines[] = {
    {"lm3s6965evb", "m3", {0, 256 * K}, .ram = {0x20000000, 64 * K}},
    {"microbit", "m0", {0, 256 * K}, .ram = {0x20000000, 32 * K}},
    {"mps2-an385", "m3", {0, 4 * M}, {0x20000000, 4 * M}, {0x21000000, 16 * M}},
    {"mps2-an386", "m4f", {0, 4 * M}, {0x20000000, 4 * M}, {0x21000000, 16 * M}},
    {"mps2-an500", "m7", {0, 4 * M}, {0x20000000, 4 * M}, {0x60000000, 16 * M}},
    {"mps2-an505", "m33", {0x10000000, 4 * M}, {0x38000000, 4 * M}, {0x80000000, 16 * M}},
    {"netduinoplus2",
     "m4f",
     {0x08000000, 1 * M},
     .ram = {0x20000000, 128 * K}}, /* QEMU 7 has more than the chip. */
    {"stm32vldiscovery", "m3", {0x08000000, 128 * K}, .ram = {0x20000000, 8 * K}},
    {"rp2040js", "m0", {0x10000000, 16 * M}, .ram = {0x20000000, 264 * K}},
    {0},
};

static bool holds(Memory memory, uint32_t start, uint32_t size) {
    return start >= memory.start && (uint64_t)start + size <= (uint64_t)memory.start + memory.size;
}

static const char *describe(const Board *board, const char *name, const char *key, Memory memory) {
    return string_format("%s: %s_START and %s_SIZE go beyond the %uK at 0x%08X that the emulated %s has; "
                         "'barebean build' and 'flash' take the board as it is",
                         board_place(board, string_format("%s_START %s_SIZE QEMU_MACHINE", key, key)), key,
                         key, memory.size / K, memory.start, name);
}

const char *emulated_misfit(const Board *board) {
    const char *name = board_text(board, board->emulator == BOARD_QEMU ? "QEMU_MACHINE" : "EMULATOR");
    const struct Machine *machine = machines;
    while (machine->name != NULL && strcmp(machine->name, name) != 0)
        machine++;
    if (machine->name == NULL)
        return NULL;
    if (!target_can_run(target_of_core(machine->core), board->target))
        return string_format("%s: the emulated %s has the core %s, which cannot run code for %s",
                             board_place(board, "CORE EMULATOR QEMU_MACHINE"), name, machine->core,
                             board->core);
    if (board->flash_start != machine->flash.start)
        return string_format(
            "%s: the emulated %s starts from 0x%08X, and has no boot loader to reach FLASH_START; "
            "'barebean build' and 'flash' take the board as it is",
            board_place(board, "FLASH_START EMULATOR QEMU_MACHINE"), name, machine->flash.start);
    if (!holds(machine->flash, board->flash_start, board->flash_size))
        return describe(board, name, "FLASH", machine->flash);
    if (!holds(machine->ram, board->ram_start, board->ram_size) &&
        !holds(machine->other_ram, board->ram_start, board->ram_size))
        return describe(board, name, "RAM", machine->ram);
    return NULL;
}

/* The nRF51822 comes with 16 or 32 KiB. */
void emulated_size_memory(Strings *arguments, const Board *board) {
    if (strcmp(board_text(board, "QEMU_MACHINE"), "microbit") == 0 &&
        !holds((Memory){0x20000000, 16 * K}, board->ram_start, board->ram_size))
        STRINGS_ADD(arguments, "-global", string_format("nrf51-soc.sram-size=%d", 32 * K));
}
