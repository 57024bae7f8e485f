#include "linker/board/checks.h"

#include "linker/board/chips.h"
#include "linker/board/keys.h"
#include "vm/model/archive/archive.h"
#include "vm/model/wear/wear.h"
#include <glib.h>
#include <inttypes.h>

enum { LARGEST_MEMORY = 64 << 20, RAM_ALIGNMENT = 8, SMALLEST_CONSOLE_BUFFER = 2, LOWEST_REFERENCE = 500 };

enum { BORROWED_CACHE_UNIT = 8192, SMALLEST_CCM = 1024, USUAL_RAM_START = 0x20000000 };

/* A FAT volume needs this many. */
enum { FEWEST_VOLUME_BLOCKS = 16 };

/* What the keys NAME_START and NAME_SIZE describe. */
typedef struct {
    const char *what;
    const char *keys;
    uint64_t start, end;
} Region;

static Region region_of(const Board *board, const char *name, const char *what) {
    uint64_t start = board_number(board, string_format("%s_START", name));
    uint64_t end = start + board_number(board, string_format("%s_SIZE", name));
    return (Region){string_format("%s, from 0x%08" PRIX64 " to 0x%08" PRIX64 ",", what, start, end),
                    string_format("%s_START %s_SIZE", name, name), start, end};
}

static const char *both(const char *keys, const char *more) {
    return string_format("%s %s", keys, more);
}

static void require(const Board *board, const char *keys, const char *reason) {
    for (char **key = g_strsplit(keys, " ", 0); *key != NULL; key++)
        if (board_words(board, *key).count == 0 ||
            (string_ends_with(*key, "_SIZE") && board_number(board, *key) == 0))
            board_refuse(board, both(*key, reason), "the description needs a value for %s", *key);
}

static void forget(Board *board, const char *keys) {
    for (char **key = g_strsplit(keys, " ", 0); *key != NULL; key++)
        *map_place(&board->settings, text_of_string(*key)) = NULL;
}

static void choose_core(Board *board) {
    require(board, "CORE", "CHIP");
    board->core = board_text(board, "CORE");
    board->target = target_of_core(board->core);
    if (board->target == NULL) {
        Strings cores = {0};
        for (const Target *target = targets; !target->is_host; target++)
            strings_add(&cores, target->core);
        board_refuse(board, "CORE", "CORE is '%s', and must be one of: %s", board_text(board, "CORE"),
                     g_strjoinv(", ", (char **)cores.items));
    }
    const char *emulator = board_text(board, "EMULATOR");
    board->emulator = strcmp(emulator, "qemu") == 0       ? BOARD_QEMU
                      : strcmp(emulator, "rp2040js") == 0 ? BOARD_RP2040JS
                      : strcmp(emulator, "host") == 0     ? BOARD_HOST
                                                          : BOARD_NO_EMULATOR;
    if (board->target->is_host != (board->emulator == BOARD_HOST))
        board_refuse(board, "CORE EMULATOR", "CORE and EMULATOR must both be host, or neither");
    if (board->emulator == BOARD_QEMU)
        require(board, "QEMU_MACHINE", "EMULATOR");
}

/* Each of these says what is wrong, or gives NULL. */
static const char *fault_of_place(Region inner, Region outer) {
    return inner.end > inner.start && (inner.start <= outer.start || inner.end > outer.end)
               ? string_format("%s must lie in %s after the firmware's start", inner.what, outer.what)
               : NULL;
}

static const char *fault_of_overlap(Region first, Region second) {
    return first.start < second.end && second.start < first.end
               ? string_format("%s and %s overlap", first.what, second.what)
               : NULL;
}

static const char *fault_of_multiple(const Board *board, const char *key, uint32_t unit) {
    return unit != 0 && board_number(board, key) % unit != 0
               ? string_format("%s is %s, and must be a multiple of %u", key, board_text(board, key), unit)
               : NULL;
}

/* Erasing a page that is not one sector would take its neighbours or leave a part. */
static const char *fault_of_sectors(const Board *board, Region region, const char *page_key) {
    List sizes = board_words(board, "FLASH_SECTORS");
    uint64_t start = board->chip.has_flash_start ? board->chip.flash_start : board->flash_start;
    for (size_t i = 0; i < sizes.count && start < region.end; i++) {
        uint32_t size = key_number(((const BoardWord *)sizes.items[i])->text);
        bool is_touched = start + size > region.start || i + 1 == sizes.count;
        if (is_touched && size != board_number(board, page_key))
            return string_format("%s has a sector of %u bytes, but %s is %s", region.what, size, page_key,
                                 board_text(board, page_key));
        start += size;
    }
    return NULL;
}

static void refuse_fault(const Board *board, const char *keys, const char *fault) {
    if (fault != NULL)
        board_refuse(board, keys, "%s", fault);
}

static void check_within(const Board *board, Region inner, Region outer) {
    refuse_fault(board, both(inner.keys, outer.keys), fault_of_place(inner, outer));
}

static void check_apart(const Board *board, Region first, Region second) {
    refuse_fault(board, both(first.keys, second.keys), fault_of_overlap(first, second));
}

static void check_multiple(const Board *board, const char *key, uint32_t unit, const char *unit_key) {
    refuse_fault(board, both(key, unit_key), fault_of_multiple(board, key, unit));
}

static void check_sectors(const Board *board, Region region, const char *page_key) {
    refuse_fault(board, both(region.keys, both(page_key, "FLASH_SECTORS")),
                 fault_of_sectors(board, region, page_key));
}

static void check_partition(const Board *board, Region partition, Region store) {
    uint32_t page = board_number(board, "FLASH_PAGE_SIZE");
    check_multiple(board, "APPLICATION_START", page, "FLASH_PAGE_SIZE");
    /* It has two slots. */
    check_multiple(board, "APPLICATION_SIZE", 2 * page, "FLASH_PAGE_SIZE");
    check_sectors(board, partition, "FLASH_PAGE_SIZE");
    check_apart(board, partition, store);
    uint32_t sector = board_number(board, "OPENOCD_SECTOR_SIZE");
    if (sector != 0 && partition.end % sector != 0)
        board_refuse(board, both(partition.keys, "OPENOCD_SECTOR_SIZE"),
                     "%s must end on a multiple of %u, which OpenOCD erases at once", partition.what, sector);
    if (store.end != 0 && store.start < partition.start && !board_store_is_inside(board))
        board_refuse(board, both(partition.keys, store.keys),
                     "%s parts the firmware from the application partition; put it after that", store.what);
}

static void check_store(const Board *board, Region store) {
    require(board, "STORE_START STORE_PAGE_SIZE", "STORE_SIZE");
    uint32_t page = board_number(board, "STORE_PAGE_SIZE");
    check_multiple(board, "STORE_START", page, "STORE_PAGE_SIZE");
    check_multiple(board, "STORE_SIZE", page, "STORE_PAGE_SIZE");
    if (store.end - store.start == page)
        board_refuse(board, "STORE_SIZE STORE_PAGE_SIZE", "the store needs two pages of %u bytes", page);
    check_sectors(board, store, "STORE_PAGE_SIZE");
}

static const char *fault_of_volume_size(uint32_t size, uint32_t page) {
    return size > WEAR_LARGEST_VOLUME || page > size / 2 ||
                   wear_block_count(size, page) < FEWEST_VOLUME_BLOCKS
               ? "the volume needs at least 24K and two pages, and may have at most 8M"
               : NULL;
}

/* It may lie in open firmware or its partition, and then only sealed images have it. */
static void check_volume(Board *board, Region flash, Region store) {
    Region volume = region_of(board, "VOLUME", "the volume");
    uint32_t page = board_number(board, "FLASH_PAGE_SIZE");
    const char *faults[] = {
        fault_of_place(volume, flash),
        fault_of_overlap(volume, store),
        fault_of_multiple(board, "VOLUME_START", page),
        fault_of_multiple(board, "VOLUME_START", board_number(board, "OPENOCD_SECTOR_SIZE")),
        fault_of_multiple(board, "VOLUME_SIZE", page),
        fault_of_sectors(board, volume, "FLASH_PAGE_SIZE"),
        board_page_fault(board, "FLASH_PAGE_SIZE"),
        fault_of_volume_size(board_number(board, "VOLUME_SIZE"), page),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        if (!board->is_own || board_states_volume(board))
            refuse_fault(board, volume.keys, faults[i]);
        else if (faults[i] != NULL)
            forget(board,
                   volume.keys); /* A user's board that has no room for the one it inherits does without. */
    }
}

static Region memory_of(const Board *board, const char *name, const char *what) {
    Region memory = region_of(board, name, what);
    require(board, memory.keys, "CHIP");
    if (memory.end - memory.start > LARGEST_MEMORY || memory.end > UINT32_MAX)
        board_refuse(board, memory.keys, "%s must have at most 64M, and end below 4G", memory.what);
    return memory;
}

static void check_regions(Board *board) {
    Region flash = memory_of(board, "FLASH", "flash");
    check_apart(board, flash, memory_of(board, "RAM", "RAM"));
    Region partition = region_of(board, "APPLICATION", "the application partition");
    Region store = region_of(board, "STORE", "the store");
    require(board, "FLASH_PAGE_SIZE", "CHIP");
    check_multiple(board, "FLASH_START", board_number(board, "FLASH_PAGE_SIZE"), "");
    if (board->runs_open)
        require(board, partition.keys, "IMAGES");
    check_within(board, partition, flash);
    if (store.end != 0) {
        check_store(board, store);
        check_within(board, store, flash);
    }
    if (board->runs_open)
        check_partition(board, partition, store);
    if (board_number(board, "VOLUME_SIZE") != 0)
        check_volume(board, flash, store);
}

/* The VM's own variables are counted once the firmware is linked. */
static void check_ram(const Board *board, const char *keys) {
    uint64_t needed = SMALLEST_HEAP;
    for (char **key = g_strsplit(keys, " ", 0); *key != NULL; key++) {
        check_multiple(board, *key, RAM_ALIGNMENT, "");
        needed += board_number(board, *key);
    }
    if (needed > board->ram_size)
        board_refuse(board, both("RAM_SIZE", keys),
                     "RAM_SIZE is %u bytes, but %s and the smallest heap take %" PRIu64, board->ram_size,
                     g_strjoinv(", ", g_strsplit(keys, " ", 0)), needed);
}

static void check_images(const Board *board) {
    check_multiple(board, "RAM_START", RAM_ALIGNMENT, "");
    check_multiple(board, "RAM_SIZE", RAM_ALIGNMENT, "");
    if (board->runs_open) {
        require(board, "OPEN_STACK_SIZE METHOD_AREA_SIZE", "IMAGES");
        check_ram(board, "OPEN_STACK_SIZE METHOD_AREA_SIZE CODE_CACHE_SIZE");
        check_multiple(board, "BORROWED_CACHE_SIZE", BORROWED_CACHE_UNIT, "");
    }
    if (board->runs_sealed) {
        require(board, "SEALED_STACK_SIZE", "IMAGES");
        check_ram(board, "SEALED_STACK_SIZE");
    }
}

/* It takes a region of an ARMv7-M's MPU. A board that has put its RAM there, or has another core, does
 * without. */
static void check_ccm(Board *board) {
    uint32_t size = board_number(board, "CCM_SIZE");
    if (size != 0 && (size < SMALLEST_CCM || (size & (size - 1)) != 0))
        board_refuse(board, "CCM_SIZE", "CCM_SIZE must be 0, or a power of two from 1K");
    if (board->ram_start < USUAL_RAM_START || !board->target->has_thumb_2 || strcmp(board->core, "m33") == 0)
        forget(board, "CCM_SIZE");
}

static void check_crystal(const Board *board) {
    List usable = board_words(board, "USABLE_CRYSTALS");
    bool found = usable.count == 0;
    LIST_EACH(const BoardWord, word, &usable) {
        found |= key_number(word->text) == board_number(board, "CRYSTAL_HZ");
    }
    if (!found)
        board_refuse(board, "CRYSTAL_HZ CHIP",
                     "CRYSTAL_HZ is %u, and the %s can make its clocks only from: %s",
                     board_number(board, "CRYSTAL_HZ"), board_text(board, "CHIP"),
                     board_text(board, "USABLE_CRYSTALS"));
}

static void check_network(Board *board) {
    board->network = (Network){board_text(board, "NETWORK"), board_number(board, "NETWORK_BASE"),
                               board_number(board, "NETWORK_IRQ")};
    bool is_stellaris = strcmp(board->network.link, "stellaris") == 0;
    if (is_stellaris && board->chip.is_built_in && strcmp(board_text(board, "CHIP"), "lm3s") != 0)
        board_refuse(board, "NETWORK CHIP", "only an lm3s has the controller that NETWORK = stellaris names");
    if (is_stellaris || strcmp(board->network.link, "lan9118") == 0) {
        require(board, "NETWORK_BASE NETWORK_IRQ", "NETWORK");
        check_multiple(board, "NETWORK_BASE", sizeof(uint32_t), "");
    }
}

static void check_peripherals(const Board *board) {
    require(board, "SOURCES DRIVERS CONSOLE_BUFFER_SIZE", "CHIP");
    uint32_t buffer = board_number(board, "CONSOLE_BUFFER_SIZE");
    if (buffer < SMALLEST_CONSOLE_BUFFER || (buffer & (buffer - 1)) != 0 || buffer >= board->ram_size)
        board_refuse(board, "CONSOLE_BUFFER_SIZE",
                     "CONSOLE_BUFFER_SIZE must be a power of two that fits in RAM");
    uint32_t reference = board_number(board, "ANALOG_MILLIVOLTS");
    if (map_find(&board->settings, TEXT("ANALOG_MILLIVOLTS")) != NULL &&
        (reference < LOWEST_REFERENCE || reference > UINT16_MAX))
        board_refuse(board, "ANALOG_MILLIVOLTS", "ANALOG_MILLIVOLTS must be from %d to %d, such as 3300",
                     LOWEST_REFERENCE, UINT16_MAX);
    if (board_words(board, "BOOT_BLOCK").count > 1)
        board_refuse(board, "BOOT_BLOCK", "BOOT_BLOCK takes one source");
    check_crystal(board);
}

void board_check(Board *board) {
    choose_core(board);
    require(board, "IMAGES", "");
    board->title = board_text(board, "TITLE");
    board->runs_open = strstr(board_text(board, "IMAGES"), "open") != NULL;
    board->runs_sealed = strstr(board_text(board, "IMAGES"), "sealed") != NULL;
    /* A board that does without something need not undo what it inherits for that. */
    if (!board->runs_open)
        forget(board, "APPLICATION_START APPLICATION_SIZE METHOD_AREA_SIZE CODE_CACHE_SIZE");
    if (!board->runs_open || board_number(board, "CODE_CACHE_SIZE") != 0)
        forget(board, "BORROWED_CACHE_SIZE");
    if (board_number(board, "STORE_SIZE") == 0)
        forget(board, "STORE_START");
    if (board_number(board, "VOLUME_SIZE") == 0)
        forget(board, "VOLUME_START");
    board->flash_start = board_number(board, "FLASH_START");
    board->flash_size = board_number(board, "FLASH_SIZE");
    board->application_start = board_number(board, "APPLICATION_START");
    board->application_size = board_number(board, "APPLICATION_SIZE");
    board->ram_start = board_number(board, "RAM_START");
    board->ram_size = board_number(board, "RAM_SIZE");
    check_network(board);
    if (board->target->is_host)
        return;
    check_regions(board);
    check_images(board);
    check_ccm(board);
    check_peripherals(board);
    if (board->chip.is_built_in)
        board_check_chip(board);
}
