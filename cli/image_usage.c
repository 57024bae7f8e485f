/* What `build` and `flash` say of the image that they made. */
#include "cli/image.h"

#include "cli/open_firmware.h"
#include "linker/archive/reader.h"
#include "linker/link/layouts.h"
#include "linker/volume/fat.h"
#include "linker/volume/packed.h"

void image_print_resources(Text archive, FILE *out) {
    ArchiveEntry *resources = NULL;
    size_t count = archive_reader_resources(archive, &resources), size = 0;
    for (size_t i = 0; i < count; i++)
        size += resources[i].contents.length;
    fprintf(out, "Resources: %zu packed, %zu bytes\n", count, size);
}

/* Of the method area and the heap. A module that leaves nothing to compile adds the code cache. */
static uint32_t shared_ram(const ElfFile *firmware, Text archive) {
    const ArchiveModuleHeader *header = archive_module_header(archive_reader_header(archive));
    if (header == NULL)
        return open_firmware_shared_ram(firmware);
    const ChipModule *module = (const void *)(archive.bytes + header->home_offset + WORD_SIZE);
    const ChipExtension *extension =
        (const void *)(archive.bytes + (module->extension - elf_symbol(firmware, "link_archive_start")));
    return extension->is_all_compiled ? elf_symbol(firmware, "link_heap_end") - module->statics
                                      : open_firmware_shared_ram(firmware);
}

static void print_volume(const Image *image, FILE *out) {
    if (!image->has_volume) {
        fputs(board_number(image->board, "VOLUME_SIZE") == 0 ? "Volume: none on this board\n"
              : image->sealed || board_open_has_volume(image->board)
                  ? "Volume: none, since the image takes its flash\n"
                  : "Volume: none beside open firmware; a --sealed image has one\n",
              out);
        return;
    }
    uint32_t blocks = packed_block_count(image->board), room = fat_room(blocks);
    uint32_t used = image->files.length != 0 ? image->files.length - fat_write(NULL, blocks, "").length : 0;
    if (image->files.length != 0)
        fprintf(out, "Volume: %u bytes used, %u left\n", used, room - used);
    else
        fprintf(out, "Volume: %u bytes for files\n", room);
}

void image_print_usage(const Image *image, FILE *out) {
    if (image->link != NULL)
        sealed_warn(image->link);
    image_print_resources(image->archive, out);
    const Board *board = image->board;
    if (board->emulator == BOARD_HOST)
        return;
    print_volume(image, out);
    if (image->sealed) {
        SealedUsage usage = image->usage;
        fprintf(out, "Flash: %u bytes used, %u left\n", usage.flash_used,
                usage.flash_size - usage.flash_used);
        fprintf(out, "RAM:   %u bytes used, %u left for the Java heap\n", usage.ram_used,
                usage.ram_size - usage.ram_used);
        return;
    }
    ElfFile elf = elf_read(image->firmware);
    uint32_t firmware = elf_symbol(&elf, "link_flash_used"), application = image->archive.length;
    uint32_t room = elf_symbol(&elf, "link_archive_end") - elf_symbol(&elf, "link_archive_start");
    Launch launch;
    archive_launch(&(Archive){.bytes = image->archive.bytes}, &launch);
    uint32_t area =
        launch.method_area_size != 0 ? launch.method_area_size : board_number(board, "METHOD_AREA_SIZE");
    uint32_t shared = shared_ram(&elf, image->archive);
    uint32_t heap = shared > area ? shared - area : 0;
    fprintf(out, "Flash: %u bytes used (firmware %u, application %u), %u left for the application\n",
            firmware + application, firmware, application, room - application);
    fprintf(out, "RAM:   %u bytes used (method area %u), %u left for the Java heap\n", board->ram_size - heap,
            area, heap);
    if (area < board_number(board, "CCM_SIZE"))
        fputs("If the method area fits in the chip's core-coupled memory, it moves there and the code cache "
              "grows\n",
              out);
    if (image->tailored)
        fputs("The firmware is tailored to make room for this application, and takes no uploads\n", out);
}
