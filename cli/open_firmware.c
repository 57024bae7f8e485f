#include "cli/open_firmware.h"

#include "boot/update/slots.h"
#include "boot/update/trust.h"
#include "cli/boards.h"
#include "linker/archive/signature.h"
#include "linker/link/base.h"
#include "linker/support/files.h"
#include <sys/stat.h>

FirmwareIdentity open_firmware_identity(const Board *board) {
    ElfFile elf = elf_read(boards_file(board, "open.elf"));
    uint32_t exact = elf_symbol(&elf, "link_firmware_id");
    return (FirmwareIdentity){exact, elf_symbol(&elf, BASE_IS_WHOLE) ? ARCHIVE_FOR_WHOLE_LIBRARY : exact};
}

uint32_t open_firmware_shared_ram(const ElfFile *firmware) {
    return elf_symbol(firmware, "link_heap_end") - elf_symbol(firmware, "link_heap_start") +
           elf_symbol(firmware, "link_method_area_end") - elf_symbol(firmware, "link_method_area_start");
}

uint32_t open_firmware_slot_room(const Board *board) {
    return board->application_size / 2 - (uint32_t)sizeof(SlotRecord);
}

const char *open_firmware_trusting(const char *path, const char *key) {
    if (key == NULL)
        return path;
    TrustSetting setting = {.is_required = true};
    signature_public_key(key, setting.key);
    ElfFile elf = elf_read(path);
    elf_patch(&elf, elf_symbol(&elf, TRUST_SYMBOL), (Text){(const uint8_t *)&setting, sizeof setting});
    path = file_temporary("trusting.elf");
    file_write(path, elf.bytes);
    chmod(path, S_IRWXU);
    return path;
}
