#include "linker/firmware/parts.h"

#include "linker/support/files.h"
#include <glib.h>

/* What a firmware is or does. */
enum {
    OPEN = 1 << 0,
    SEALED = 1 << 1,
    THUMB_2 = 1 << 2,
    JIT_2 = 1 << 3,
    AOT = 1 << 4,
    TABLES_STAY = 1 << 5,
    TABLES_TRAVEL = 1 << 6,
    THUMB_1 = 1 << 7,
    HOST = 1 << 8,
    SMALL = 1 << 9,
    QUICK = 1 << 10,
    JIT_1 = 1 << 11,
    SMALL_TEXT = 1 << 12,
    QUICK_TEXT = 1 << 13,
    TIGHT = 1 << 14,
    CASE_STAYS = 1 << 15, /* The other large tables travel. */
};

/* The first row that starts a source's path decides: a firmware has the source if it has any of the traits.
 */
static const struct {
    const char *prefix;
    unsigned traits;
} vm_rows[] = {
    {"vm/model/code/decoder.c", 0},
    {"vm/model/code/disassembler.c", 0},
    {"vm/model/code/variants.c", OPEN},
    {"vm/front/", OPEN},
    {"vm/compile/ahead/", 0},
    {"vm/compile/thumb1/", JIT_1},
    {"vm/compile/thumb2/", JIT_2},
    {"vm/compile/", JIT_1 | JIT_2},
    {"vm/runtime/interpret/handlers_", THUMB_2 | HOST},
    {"vm/runtime/interpret/thumb1/", THUMB_1},
    {"vm/runtime/interpret/thumb2/", THUMB_2},
    {"vm/runtime/loaders/", OPEN},
    {"vm/runtime/stand_ins/", SEALED},
    {"vm/runtime/machine/sealed.c", AOT},
    {"vm/runtime/machine/jit/", JIT_1 | JIT_2},
    {"vm/runtime/machine/thumb1/", THUMB_1},
    {"vm/runtime/machine/thumb2/", THUMB_2},
    {"vm/runtime/machine/", THUMB_1 | THUMB_2},
    {"vm/runtime/natives/unicode.c", TABLES_STAY},
    {"vm/", OPEN | SEALED},
};

/* Most of the time that loading a class takes is spent in these. Where there is room they are built for
 * speed. */
static const char *const busy_sources[] = {
    "vm/front/classfile/attributes.c",
    "vm/front/classfile/classfile.c",
    "vm/front/classfile/constants.c",
    "vm/front/classfile/lines.c",
    "vm/front/classfile/names.c",
    "vm/front/classfile/parse.c",
    "vm/front/classfile/parser.c",
    "vm/front/load/layout.c",
    "vm/front/load/loader.c",
    "vm/front/resolve/resolve.c",
    "vm/front/translate/branches.c",
    "vm/front/translate/chains.c",
    "vm/front/translate/emit.c",
    "vm/front/translate/flow.c",
    "vm/front/translate/named.c",
    "vm/front/translate/operands.c",
    "vm/front/translate/translate.c",
    "vm/front/translate/values.c",
    "vm/front/verify/checking.c",
    "vm/front/verify/constraints.c",
    "vm/front/verify/members.c",
    "vm/front/verify/stack_maps.c",
    "vm/front/verify/transfer.c",
    "vm/front/verify/types.c",
    "vm/front/verify/verifier.c",
    "vm/model/class.c",
    "vm/model/descriptor.c",
    "vm/model/module.c",
    NULL,
};

/* Likewise for work on strings, in Thumb-1. Built for size, it calls a function for each small step. */
static const char *const text_sources[] = {
    "vm/runtime/memory/heap.c",
    "vm/runtime/natives/string.c",
    "vm/runtime/natives/string_builder.c",
    "vm/runtime/natives/units.c",
    NULL,
};

/* Thumb-2 builds these for speed, but for open firmware that has no flash to spare. */
static const char *const yielding_sources[] = {
    "vm/runtime/collector/collector.c",
    "vm/runtime/collector/compact.c",
    "vm/runtime/collector/mark.c",
    "vm/runtime/interpret/attempts.c",
    "vm/runtime/interpret/recover.c",
    "vm/runtime/memory/heap.c",
    NULL,
};

enum { ROOMY_FIRMWARE = 384 << 10 };

static Part *add(List *parts, const char *source) {
    Part *part = memory_allocate(sizeof *part);
    *part = (Part){.source = source, .object = string_format("%.*s.o", (int)strlen(source) - 2, source)};
    list_add(parts, part);
    return part;
}

static void add_variant(List *parts, const char *source, const char *name, const char *flag) {
    Part *variant = add(parts, source);
    variant->object = string_format("%.*s-%s.o", (int)strlen(source) - 2, source, name);
    variant->flag = flag;
}

static bool is_source(const char *name) {
    return string_ends_with(name, ".c") || string_ends_with(name, ".S");
}

static List vm_parts(const char *tree, unsigned traits) {
    List parts = {0};
    Strings files = file_find(string_format("%s/vm", tree));
    for (size_t i = 0; i < files.count; i++) {
        const char *path = string_format("vm/%s", files.items[i]);
        size_t row = 0;
        while (!string_starts_with(path, vm_rows[row].prefix))
            row++;
        if (vm_rows[row].traits == TABLES_STAY && (traits & TABLES_TRAVEL) != 0)
            add_variant(&parts, path, "travelling", "-DUNICODE_TABLES_TRAVEL=2");
        if (vm_rows[row].traits == TABLES_STAY && (traits & CASE_STAYS) != 0)
            add_variant(&parts, path, "folding", "-DUNICODE_TABLES_TRAVEL=1");
        if (!is_source(path) || (vm_rows[row].traits & traits) == 0)
            continue;
        if ((traits & TIGHT) != 0 && (traits & THUMB_2) != 0 && g_strv_contains(yielding_sources, path)) {
            add_variant(&parts, path, "tight", "-Os");
            if ((traits & SEALED) == 0)
                continue;
        }
        bool is_busy = g_strv_contains(busy_sources, path);
        bool is_text = (traits & THUMB_1) != 0 && g_strv_contains(text_sources, path);
        if (!(is_busy || is_text) || (traits & (is_busy ? SMALL : SMALL_TEXT)) != 0)
            add(&parts, path);
        if ((is_busy || is_text) && (traits & (is_busy ? QUICK : QUICK_TEXT)) != 0)
            add_variant(&parts, path, "quick", "-O2");
    }
    return parts;
}

static unsigned instruction_set(const Target *target) {
    return target->is_host ? HOST : target->has_thumb_2 ? THUMB_2 : THUMB_1;
}

static unsigned compiler_on_chip(const Target *target) {
    return target->has_thumb_2 ? JIT_2 : JIT_1;
}

List parts_of_core(const char *tree, const Target *target) {
    return vm_parts(tree, OPEN | SEALED | TABLES_STAY | TABLES_TRAVEL | CASE_STAYS | instruction_set(target) |
                              SMALL | SMALL_TEXT | QUICK_TEXT | TIGHT |
                              (target->is_host ? 0 : QUICK | AOT | compiler_on_chip(target)));
}

List parts_of_vm(const Board *board, FirmwareKind kind) {
    if (kind == FIRMWARE_SEALED)
        return vm_parts(board->tree, SEALED | SMALL |
                                         (board->flash_size >= ROOMY_FIRMWARE ? QUICK_TEXT : SMALL_TEXT) |
                                         TABLES_STAY | instruction_set(board->target) |
                                         (board->target->is_host ? 0 : AOT));
    /* The file server folds the case of names, and runs without the application's archive. */
    unsigned tables = *board_text(board, "TABLES_TRAVEL") == '\0' ? TABLES_STAY
                      : board_open_has_volume(board)              ? CASE_STAYS
                                                                  : TABLES_TRAVEL;
    bool is_roomy =
        !board->target->is_host && board->application_start - board->flash_start >= ROOMY_FIRMWARE;
    return vm_parts(board->tree, OPEN | (is_roomy ? QUICK | QUICK_TEXT : SMALL | SMALL_TEXT | TIGHT) |
                                     instruction_set(board->target) |
                                     (board_compiles(board) ? compiler_on_chip(board->target) : 0) | tables);
}

static void add_folder(List *parts, const Board *board, const char *folder) {
    Strings names = file_list(string_format("%s/%s", board->tree, folder));
    for (size_t i = 0; i < names.count; i++)
        if (is_source(names.items[i]) && names.items[i][0] != '.')
            add(parts, string_format("%s/%s", folder, names.items[i]));
}

static void add_named(List *parts, const Board *board, const char *key) {
    List words = board_words(board, key);
    LIST_EACH(const BoardWord, word, &words) {
        Part *part = add(parts, word->text);
        part->line = word->line;
        /* The stack check and `barebean size` know a driver by the folder of its object. */
        if (word->text[0] == '/') {
            char *name = g_strcanon(g_path_get_basename(part->object), G_CSET_a_2_z G_CSET_DIGITS ".", '_');
            part->object = string_format("hal/own/%s-%zu-%s", key, word_index, name);
        }
    }
}

List parts_of_board(const Board *board, unsigned groups) {
    bool is_host = board->target->is_host;
    List parts = {0};
    if ((groups & PARTS_BOOT) != 0 && !is_host)
        add_folder(&parts, board, "boot");
    if ((groups & PARTS_BLOCK) != 0)
        add_named(&parts, board, "BOOT_BLOCK");
    if ((groups & PARTS_PORT) != 0) {
        if (is_host)
            add_folder(&parts, board, "boot/host");
        add_folder(&parts, board, is_host ? "hal/host" : "hal/common/cortex");
        add_named(&parts, board, "SOURCES");
    }
    if ((groups & PARTS_DRIVERS) != 0) {
        add_folder(&parts, board, "hal/common");
        add_named(&parts, board, "DRIVERS");
    }
    if ((groups & PARTS_OPEN) != 0) {
        add_folder(&parts, board, "boot/open");
        add_folder(&parts, board, "boot/update");
    }
    return parts;
}
