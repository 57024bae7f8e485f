#include "linker/sealed/tailored.h"

#include "linker/image/elf.h"
#include "linker/sealed/toolchain.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"

typedef struct {
    TailoredFirmware firmware;
    bool needs_usual; /* Pruning might take what a class needs that is defined or found at run time. */
} Attempt;

static Attempt link_firmware(const LinkRequest *request, const char *board, size_t archive_size) {
    const char *object = file_temporary("module.o");
    Link *link = link_module(request);
    link_write_object(link, TEXT(""), object);
    const char *path = file_temporary("tailored.elf");
    Strings command = toolchain_command(board);
    STRINGS_ADD(&command, string_format("-Wl,--defsym=link_archive_size=%zu", archive_size), "-T",
                toolchain_file(board, "tailored.ld"), "-Wl,--whole-archive", toolchain_file(board, "open.a"),
                "-Wl,--no-whole-archive", object, "-lm", "-o", path);
    Buffer messages = {0};
    if (process_run(&command, &messages) != 0) {
        report_fatal("cannot link the open firmware:\n%s", string_of_text(buffer_text(&messages)));
    }
    ElfFile elf = elf_read(path);
    uint32_t start = elf_symbol(&elf, "link_archive_start"), end = elf_symbol(&elf, "link_archive_end");
    return (Attempt){
        .firmware = {path, start, end > start ? end - start : 0, elf_symbol(&elf, "link_volume_size") != 0},
        .needs_usual = link_defines_classes(link) || link_finds_classes(link)};
}

static bool usual_has_volume(const char *board) {
    ElfFile usual = elf_read(toolchain_file(board, "open.elf"));
    return elf_symbol(&usual, "link_volume_size") != 0;
}

TailoredFirmware tailored_build(const LinkRequest *needs, const char *board, size_t archive_size) {
    LinkRequest request = *needs;
    request.usual = needs->base;
    request.base = NULL;
    Attempt whole = link_firmware(&request, board, archive_size);
    bool fits = whole.firmware.room >= archive_size;
    if (fits && (whole.firmware.has_volume || whole.needs_usual || !usual_has_volume(board))) {
        return whole.firmware;
    }
    request.prunes_usual = true;
    Attempt pruned = link_firmware(&request, board, archive_size);
    if (fits && !pruned.firmware.has_volume) {
        return whole.firmware;
    }
    return pruned.firmware.room >= archive_size ? pruned.firmware : (TailoredFirmware){0};
}
