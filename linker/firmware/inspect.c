#include "linker/firmware/inspect.h"

#include "hal/wiring.h"
#include "linker/board/keys.h"
#include "linker/image/elf.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"
#include <glib.h>
#include <stdlib.h>

/* The status of linker/stack for firmware that it can give no bound for. */
enum { STATUS_UNBOUNDED = 3, STACK_ALIGNMENT = 8 };

typedef struct {
    Strings names;
    bool has_number[UINT8_MAX + 1];
    Buffer ranges;
} ChipPins;

/* The firmware's own table is the judge, so this holds for a user's chip too. */
static ChipPins read_pins(const Board *board, const ElfFile *firmware) {
    report_blame(board_place(board, "DRIVERS"));
    Text table = elf_bytes_at(firmware, elf_symbol(firmware, "hal_pin_groups"));
    report_blame(NULL);
    ChipPins pins = {0};
    const HalPinGroup *group = (const HalPinGroup *)table.bytes;
    for (size_t left = table.length / sizeof *group; left > 0 && group->count != 0; left--, group++) {
        const char *prefix = g_strndup(group->prefix, sizeof group->prefix);
        for (int i = 0; i < group->count; i++) {
            strings_add(&pins.names, string_format("%s%d", prefix, i));
            pins.has_number[(uint8_t)(group->first + i)] = true;
        }
        buffer_printf(&pins.ranges, "%s%s0-%s%d", pins.ranges.length != 0 ? ", " : "", prefix, prefix,
                      group->count - 1);
    }
    return pins;
}

static void check_pins(const Board *board, const ElfFile *firmware) {
    ChipPins pins = read_pins(board, firmware);
    List words = board_words(board, "PINS");
    LIST_EACH(const BoardWord, word, &words) {
        Strings used = key_pins(word->text);
        for (size_t i = 0; i < used.count; i++)
            if (!strings_contain(&pins.names, used.items[i]))
                board_refuse_line(word->line, "the %s has no pin %s; it has %s", board_text(board, "CHIP"),
                                  used.items[i],
                                  pins.ranges.length != 0 ? (char *)pins.ranges.bytes : "none");
    }
    uint32_t high = board_number(board, "HIGH_PIN");
    if (high != 0 && (high > UINT8_MAX || !pins.has_number[high]))
        board_refuse(board, "HIGH_PIN", "the %s has no pin number %u", board_text(board, "CHIP"), high);
}

static void check_stack(const Build *build, FirmwareKind kind, const char *elf) {
    const Board *board = build->board;
    const char *name = firmware_kind_name(kind),
               *key = g_ascii_strup(string_format("%s_stack_size", name), -1);
    /* A user who has not set the size is shown the line that added to the firmware. */
    bool is_inherited = board->is_own && string_starts_with(board_place(board, key), board->tree);
    const char *blamed =
        is_inherited ? string_format("%s CORE CODE_CACHE_SIZE BORROWED_CACHE_SIZE SOURCES DRIVERS", key)
                     : key;
    process_require("python3", "python3");
    Strings command = {0};
    STRINGS_ADD(&command, "python3", "-B", "-E", "-m", "linker.stack", realpath(elf, NULL),
                board->target->has_float_unit ? "--fpu" : NULL);
    Buffer output = {0};
    int status = process_run_in(board->tree, &command, &output);
    char *report = string_trimmed((char *)output.bytes);
    /* A user cannot add to the facts, and a stack that overflows faults before it damages anything. */
    if (status == STATUS_UNBOUNDED && board->is_own) {
        report_note("%s: warning: %s is not checked, because %.*s", board_place(board, blamed), key,
                    (int)strcspn(report, ";"), report);
        return;
    }
    if (status != 0)
        report_fatal("cannot bound the C stack of %s's %s firmware, with linker/stack/facts.py: %s",
                     board->name, name, report);
    char *chain;
    unsigned long depth = strtoul(report, &chain, 10);
    uint32_t size = board_number(board, key);
    if (depth > size)
        board_refuse(board, blamed, "%s is %u bytes, and the C stack can need %lu; raise it to %lu%s", key,
                     size, depth, (depth + STACK_ALIGNMENT - 1) / STACK_ALIGNMENT * STACK_ALIGNMENT,
                     board->is_own ? "" : chain);
    file_write(build_file(build, string_format("stack-%s.txt", name)),
               text_of_string(string_format("%s %s: at most %lu bytes of %u%s\n", board->name, name, depth,
                                            size, chain)));
}

void inspect_firmware(const Build *build, FirmwareKind kind) {
    if (build->board->target->is_host)
        return;
    /* Nothing is dropped, so the result holds for any program. What its module would define stays undefined.
     */
    Strings more = {0};
    strings_add(&more, "-Wl,--no-gc-sections,--emit-relocs,--unresolved-symbols=ignore-all");
    const char *elf = build_trial(build, kind, string_format("stack-%s", firmware_kind_name(kind)), &more);
    ElfFile firmware = elf_read(elf);
    check_pins(build->board, &firmware);
    check_stack(build, kind, elf);
}
