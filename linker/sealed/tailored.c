#include "linker/sealed/tailored.h"

#include "linker/image/elf.h"
#include "linker/sealed/toolchain.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"

/* The analysis has used up this process's loader, so another program prelinks the classes. */
static const char *prelink(const Program *program, const char *board, bool whole_core) {
    const char *folder = file_temporary("library");
    const char *source = file_temporary("tailored.s");
    prelink_write_needed_library(program, toolchain_file(board, "resident.txt"), whole_core, folder);
    Strings command = {0};
    STRINGS_ADD(&command, file_installed("prelink-library"), folder, source, file_temporary("tailored.txt"));
    Buffer messages = {0};
    if (process_run(&command, &messages) != 0) {
        report_fatal("cannot prelink the class library:\n%s", string_of_text(buffer_text(&messages)));
    }
    return source;
}

static TailoredFirmware link_firmware(const Program *program, const char *board, bool whole_core) {
    const char *path = file_temporary("tailored.elf");
    Strings command = toolchain_command(board);
    STRINGS_ADD(&command, "-T", toolchain_file(board, "tailored.ld"), "-Wl,--whole-archive",
                toolchain_file(board, "open.a"), "-Wl,--no-whole-archive",
                toolchain_assemble(board, prelink(program, board, whole_core)), "-lm", "-o", path);
    Buffer messages = {0};
    if (process_run(&command, &messages) != 0) {
        report_fatal("cannot link the open firmware:\n%s", string_of_text(buffer_text(&messages)));
    }
    ElfFile elf = elf_read(path);
    uint32_t start = elf_symbol(&elf, "link_archive_start"), end = elf_symbol(&elf, "link_archive_end");
    return (TailoredFirmware){path, start, end > start ? end - start : 0};
}

/* Code that arrives at run time may use any of the usual firmware's methods, so they stay while there is
 * room. */
TailoredFirmware tailored_build(const Program *program, const char *board, size_t archive_size) {
    TailoredFirmware firmware = link_firmware(program, board, true);
    if (firmware.room < archive_size) {
        firmware = link_firmware(program, board, false);
    }
    return firmware.room >= archive_size ? firmware : (TailoredFirmware){0};
}
