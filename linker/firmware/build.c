#include "linker/firmware/build.h"

#include "linker/firmware/compiler.h"
#include "linker/image/elf.h"
#include "linker/link/library.h"
#include "linker/link/link.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"
#include "vm/model/archive/archive.h"
#include <stdlib.h>
#include <zlib.h>

#define ID_FLAG "-Wl,--defsym=link_firmware_id="
#define FLASH_KEYS "APPLICATION_START FIT_LIBRARY"

/* In an archive's header, the ids below this have other meanings. It is one bit, so any id with it will do.
 */
enum { SMALLEST_ID = 2, LARGEST_SCRIPT = 1 << 20 };

char *build_file(const Build *build, const char *name) {
    return string_format("%s/%s/%s", build->objects, build->work, name);
}

static char *output_file(const Build *build, const char *name) {
    file_make_folders(build->output);
    return string_format("%s/%s", realpath(build->output, NULL), name);
}

static const char *core_folder(const Build *build) {
    return string_format("cores/%s", build->board->core);
}

static void add_objects(Strings *objects, const char *folder, List parts) {
    LIST_EACH(const Part, part, &parts) {
        strings_add(objects, string_format("%s/%s", folder, part->object));
    }
}

Strings build_port_objects(const Build *build) {
    Strings objects = {0};
    add_objects(&objects, build->work, parts_of_board(build->board, PARTS_PORT));
    if (!build->board->target->is_host)
        strings_add(&objects, string_format("%s/boot.o", build->work));
    return objects;
}

Strings build_objects(const Build *build, FirmwareKind kind) {
    Strings objects = build_port_objects(build);
    add_objects(&objects, build->work,
                parts_of_board(build->board, PARTS_DRIVERS | (kind == FIRMWARE_OPEN ? PARTS_OPEN : 0)));
    add_objects(&objects, core_folder(build), parts_of_vm(build->board, kind));
    strings_add(&objects, string_format("%s/" PARTS_THUNKS, core_folder(build)));
    return objects;
}

/* Members keep their paths from Build.objects, by which a link's map tells the parts of the VM apart. */
static void write_archive(const Build *build, FirmwareKind kind, const char *script) {
    const char *path = output_file(build, string_format("%s.a", firmware_kind_name(kind)));
    file_remove(path);
    Strings command = {0}, objects = build_objects(build, kind);
    STRINGS_ADD(&command, compiler_tool(build->board->target, "ar"), "qcsDP", path);
    strings_extend(&command, &objects);
    process_check(build->objects, &command);
    file_write(output_file(build, script), file_read(build_file(build, script), LARGEST_SCRIPT));
}

void build_sealed_archive(const Build *build) {
    write_archive(build, FIRMWARE_SEALED, "sealed.ld");
}

static void link_objects(const Build *build, FirmwareKind kind, const char *script, const Strings *more) {
    Strings command = compiler_link_command(build->board->target, build->libc);
    if (!build->board->target->is_host)
        STRINGS_ADD(&command, "-T", build_file(build, script));
    Strings objects = build_objects(build, kind);
    for (size_t i = 0; i < objects.count; i++)
        strings_add(&command, string_format("%s/%s", build->objects, objects.items[i]));
    strings_extend(&command, more);
    strings_add(&command, "-lm");
    report_blame(board_place(build->board, "CHIP SOURCES DRIVERS"));
    process_check(NULL, &command);
    report_blame(NULL);
}

const char *build_trial(const Build *build, FirmwareKind kind, const char *name, const Strings *more) {
    const char *stem = build_file(build, name), *elf = string_format("%s.elf", stem);
    Strings arguments = {0};
    strings_extend(&arguments, more);
    STRINGS_ADD(&arguments, "-Wl,--strip-debug,--build-id=none", string_format("-Wl,-Map=%s.map", stem), "-o",
                elf);
    link_objects(build, kind, string_format("%s-trial.ld", firmware_kind_name(kind)), &arguments);
    return elf;
}

static ElfFile try_module(const Build *build, const char *name, const char *module) {
    Strings more = {0};
    STRINGS_ADD(&more, module, (ID_FLAG "1"));
    return elf_read(build_trial(build, FIRMWARE_OPEN, name, &more));
}

/* The flash that the firmware leaves before the application partition. Too little is refused. */
static uint32_t flash_left(const Board *board, const ElfFile *trial, const char *what, const char *remedy) {
    uint32_t room = board->application_start - board->flash_start,
             used = elf_symbol(trial, "link_flash_used");
    if (used > room)
        board_refuse(board, FLASH_KEYS, "%s takes %u bytes of flash, and has %u before APPLICATION_START; %s",
                     what, used, room, remedy);
    return room - used;
}

static bool fits_library(const Board *board) {
    return *board_text(board, "FIT_LIBRARY") != '\0' && !board->target->is_host;
}

/* Firmware with an empty module shows how much flash the VM leaves. */
static uint32_t library_budget(const Build *build) {
    enum { MOST_PADDING = 32 };

    ElfFile empty = try_module(
        build, "empty", string_format("%s/%s/" PARTS_EMPTY_MODULE, build->objects, core_folder(build)));
    uint32_t left = flash_left(build->board, &empty, "the VM alone", "raise that, or set IMAGES = sealed");
    /* That module is a pointer to each native, and the real one counts those among its own bytes. */
    uint32_t pointers = elf_symbol(&empty, "empty_module_end") - elf_symbol(&empty, "module_built_in");
    return left + pointers - MOST_PADDING;
}

void build_library(const Build *build) {
    const Board *board = build->board;
    Program program = {.library = classpath_new()};
    classpath_add(program.library, file_installed("classes.jar"));
    LinkRequest request = {.program = &program,
                           .target = board->target,
                           .network = board->network,
                           .roots = ROOTS_LIBRARY,
                           .budget = fits_library(board) ? library_budget(build) : 0,
                           .serves_files = board_open_has_volume(board)};
    report_blame(board_place(board, FLASH_KEYS));
    Link *link = link_module(&request);
    report_blame(NULL);
    file_write(output_file(build, "resident.txt"), library_list(link));
    link_write_object(link, TEXT(""), build_file(build, "library.o"));
}

static void check_room(const Board *board, const ElfFile *trial) {
    flash_left(board, trial, "open firmware",
               fits_library(board) ? "raise that" : "raise that, or set FIT_LIBRARY = yes");
    uint32_t needed = elf_symbol(trial, "link_heap_start") - board->ram_start + SMALLEST_HEAP;
    if (needed > board->ram_size)
        board_refuse(
            board, "RAM_SIZE OPEN_STACK_SIZE METHOD_AREA_SIZE CODE_CACHE_SIZE",
            "RAM_SIZE is %u bytes, but open firmware needs %u with its stack, method area, code cache "
            "and the smallest heap",
            board->ram_size, needed);
}

static uLong add_to_sum(uLong sum, Text bytes) {
    return bytes.length != 0 ? crc32(sum, bytes.bytes, bytes.length) : sum;
}

/*
 * A module suits only the very firmware that it was linked against. The id sums what that depends on: the
 * bytes, the symbols, and the sizes that a trial lacks. It has no paths in it, so it is the same anywhere.
 */
static uint32_t firmware_id(const Build *build, const ElfFile *trial) {
    uLong sum = 0;
    if (!build->board->target->is_host)
        sum = add_to_sum(sum, file_read(build_file(build, "open.ld"), LARGEST_SCRIPT));
    Segment *segments;
    for (size_t count = elf_segments(trial, &segments), i = 0; i < count; i++)
        sum = add_to_sum(sum, segments[i].bytes);
    ElfSymbol *symbols;
    for (size_t count = elf_symbols(trial, &symbols), i = 0; i < count; i++)
        sum = add_to_sum(add_to_sum(sum, text_of_string(symbols[i].name)), MAP_KEY(symbols[i].address));
    return (uint32_t)sum | SMALLEST_ID;
}

void build_open_firmware(const Build *build) {
    const char *library = build_file(build, "library.o");
    ElfFile trial = try_module(build, "trial", library);
    if (!build->board->target->is_host)
        check_room(build->board, &trial);
    Strings more = {0};
    STRINGS_ADD(&more, library, string_format(ID_FLAG "%u", firmware_id(build, &trial)),
                string_format("-Wl,-Map=%s", build_file(build, "open.map")), "-o",
                output_file(build, "open.elf"));
    link_objects(build, FIRMWARE_OPEN, "open.ld", &more);
    if (fits_library(build->board))
        write_archive(build, FIRMWARE_OPEN, "tailored.ld");
}
