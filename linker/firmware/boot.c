/* The boot code as one object, so that what only the C library refers to comes out of sealed.a with the rest.
 */
#include "linker/firmware/build.h"

#include "linker/firmware/compiler.h"
#include "linker/support/files.h"
#include "linker/support/process.h"

enum { BLOCK_CODE_SIZE = 252, POLYNOMIAL = 0x04C11DB7 };

/* The RP2040's boot ROM takes the bits of a byte from the highest, which zlib's CRC does not. */
static Text block_as_assembly(Text code) {
    Buffer text = {0};
    buffer_printf(&text, ".section .boot_block, \"a\"\n");
    uint32_t crc = UINT32_MAX;
    for (uint32_t i = 0; i < BLOCK_CODE_SIZE; i++) {
        uint32_t byte = i < code.length ? code.bytes[i] : 0;
        buffer_printf(&text, ".byte %u\n", byte);
        crc ^= byte << 24;
        for (int bit = 0; bit < 8; bit++)
            crc = crc << 1 ^ (crc >> 31 ? POLYNOMIAL : 0);
    }
    buffer_printf(&text, ".word %u\n", crc);
    return buffer_text(&text);
}

/* The boot block is a program of its own, which gets a checksum and then becomes data. */
static const char *seal_block(const Build *build, const Part *block) {
    const Target *target = build->board->target;
    const char *binary = build_file(build, "block.bin"), *assembly = build_file(build, "block.s");
    Strings extract = {0};
    STRINGS_ADD(&extract, compiler_tool(target, "objcopy"), "-O", "binary", build_file(build, block->object),
                binary);
    process_check(NULL, &extract);
    Text code = file_read(binary, UINT32_MAX - 1);
    if (code.length > BLOCK_CODE_SIZE)
        board_refuse_line(block->line, "the boot block has %u bytes, and may have %d", code.length,
                          BLOCK_CODE_SIZE);
    file_write(assembly, block_as_assembly(code));
    Strings assemble = compiler_command(target, build->libc);
    STRINGS_ADD(&assemble, "-c", assembly, "-o", build_file(build, "block.o"));
    process_check(NULL, &assemble);
    return build_file(build, "block.o");
}

void build_boot(const Build *build) {
    List parts = parts_of_board(build->board, PARTS_BOOT), blocks = parts_of_board(build->board, PARTS_BLOCK);
    if (parts.count == 0)
        return;
    Strings command = {0};
    STRINGS_ADD(&command, compiler_tool(build->board->target, "ld"), "-r", "-o", build_file(build, "boot.o"));
    LIST_EACH(const Part, part, &parts) {
        strings_add(&command, build_file(build, part->object));
    }
    LIST_EACH(const Part, block, &blocks) {
        strings_add(&command, seal_block(build, block));
    }
    process_check(NULL, &command);
}
