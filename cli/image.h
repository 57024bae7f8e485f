/* The firmware image of a command line's program. Any failure is fatal. */
#pragma once

#include "boot/update/identity.h"
#include "cli/options.h"
#include "linker/sealed/sealed.h"
#include "qemu/board.h"
#include <stdio.h>

typedef struct {
    const Board *board;
    bool sealed;
    bool tailored;        /* The open firmware was linked for this application, and holds its archive. */
    const char *firmware; /* An ELF file: the sealed image, or the board's open firmware. */
    Text archive;         /* For the application partition, unless the firmware holds it already. */
    SealedUsage usage;    /* Of a sealed image. */
    Link *link;           /* Likewise. */
} Image;

/* Whether the archive is yet to be placed in the board's application partition. */
static inline bool image_has_slots(const Image *image) {
    return !image->sealed && !image->tailored;
}

SealedRequest image_sealed_request(const Options *options, const Board *board);

/* The image is sealed if the options ask for that, or if the board has no room for open firmware. */
Image image_build(const Options *options);

/* Parts of that, for an open image. Each obeys --key or --trust. */
Text image_pack(const Options *options, const Program *program, const Board *board, uint32_t capacity);
Text image_repack(const Options *options, Text stored, const Board *board, uint32_t capacity);
Text image_read_archive(const Options *options);
const char *image_open_firmware(const Options *options, const Board *board);

/* The path may be NULL. */
bool image_is_archive(const char *path);

/* The number that archives for the board's open firmware carry. */
FirmwareIdentity image_firmware_id(const Board *board);
bool image_archive_suits(Text archive, FirmwareIdentity firmware);

/* Whether an archive has no locales and time zones though its code uses some. */
bool image_archive_lacks_regions(const Options *options, Text stored);

/* The path's extension chooses the format. */
void image_write(const Image *image, const char *path);

/* Prints how many resources the archive has. */
void image_print_resources(Text archive, FILE *out);

/* Prints that, and the flash and RAM that are used and left, and warns of references that did not resolve. */
void image_print_usage(const Image *image, FILE *out);

/* The board that an image was built for. A name that is not NULL must agree, and the image must be whole. */
const Board *image_board(const char *path, const char *board_name);
