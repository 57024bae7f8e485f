#include "cli/image.h"

#include "boot/update/trust.h"
#include "cli/application.h"
#include "cli/boards.h"
#include "cli/image_file.h"
#include "linker/archive/pack.h"
#include "linker/archive/reader.h"
#include "linker/archive/signature.h"
#include "linker/link/patterns.h"
#include "linker/sealed/tailored.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include <sys/stat.h>

static ArchiveSettings settings_of(const Options *options, const Program *program) {
    ArchiveSettings settings = options->launch;
    settings.main_class = program->main_class;
    return settings;
}

/* A pattern with no slash is for resources too, if it matches no class. */
static Strings resource_patterns(const Options *options, const Program *program) {
    Strings patterns = {0};
    strings_extend(&patterns, &options->keep_resources);
    for (size_t i = 0; i < options->keep.count; i++) {
        const char *pattern = options->keep.items[i];
        if (pattern_classes(pattern, program->application).count == 0 &&
            pattern_classes(pattern, program->library).count == 0)
            strings_add(&patterns, pattern);
    }
    return patterns;
}

SealedRequest image_sealed_request(const Options *options, const Board *board) {
    boards_file(board, "sealed.a");
    SealedRequest request = {
        .program = application_open(options),
        .board = board->name,
        .target = target_of_core(board_text(board, "CORE")),
        .native_sources = options->natives,
        .aot = options->aot,
        .profiles = options->profile != NULL,
    };
    ArchiveSettings settings = settings_of(options, &request.program);
    settings.method_area_size = 0;
    request.archive = pack_sealed(
        &(PackRequest){
            .program = &request.program,
            .settings = &settings,
            .keep_resources = resource_patterns(options, &request.program),
            .locales = options->locales,
            .zones = options->zones,
            .records_bystanders = options->emulates,
            .option_files = options_files(options),
            .board_name = board->name,
            .capacity = board->flash_size,
            .advice = "Try a board with more flash.",
        },
        &request.program.region_tables);
    return request;
}

bool image_is_archive(const char *path) {
    return path != NULL && string_ends_with(path, ".bba");
}

Text image_read_archive(const Options *options) {
    Text archive = archive_reader_load(options->image);
    return options->key != NULL ? signature_sign(archive, options->key) : archive;
}

bool image_archive_suits(Text archive, FirmwareIdentity firmware) {
    return identity_suits(firmware, archive_reader_header(archive));
}

FirmwareIdentity image_firmware_id(const Board *board) {
    ElfFile elf = elf_read(boards_file(board, "open.elf"));
    uint32_t exact = elf_symbol(&elf, "link_firmware_id");
    return (FirmwareIdentity){exact, elf_symbol(&elf, BASE_IS_WHOLE) ? ARCHIVE_FOR_WHOLE_LIBRARY : exact};
}

typedef struct {
    PackRequest request;
    const Board *board;
    TailoredFirmware *firmware;
} Tailoring;

static uint32_t tailor(PackRequest *request, size_t size) {
    const Tailoring *tailoring = (const Tailoring *)request;
    if (size < tailoring->board->flash_size)
        *tailoring->firmware = tailored_build(&request->link, request->board_name, size);
    return tailoring->firmware->room;
}

/* The RAM that the method area and the heap share. */
static uint32_t shared_ram(const ElfFile *firmware) {
    return elf_symbol(firmware, "link_heap_end") - elf_symbol(firmware, "link_method_area_start");
}

static void check_method_area(uint32_t size, const Board *board) {
    if (size == 0 || board->emulator == BOARD_HOST)
        return;
    ElfFile firmware = elf_read(boards_file(board, "open.elf"));
    uint32_t most = shared_ram(&firmware) - SMALLEST_HEAP;
    if (size > most)
        report_fatal("-XX:MaxMetaspaceSize leaves no heap; %s has room for %uk", board->name,
                     most / METHOD_AREA_UNIT);
}

/* With a place for `tailored`, the archive may be for firmware of its own. */
static Text pack(const Options *options, const Program *program, Text stored, const Board *board,
                 uint32_t capacity, TailoredFirmware *tailored) {
    ArchiveSettings settings = settings_of(options, program);
    check_method_area(settings.method_area_size, board);
    const Base *firmware = base_read(boards_file(board, "open.elf"));
    settings.firmware_id = base_require(firmware, BASE_IS_WHOLE) ? ARCHIVE_FOR_WHOLE_LIBRARY
                                                                 : base_require(firmware, "link_firmware_id");
    settings.signature_size = options->key != NULL ? ED25519_SIGNATURE_SIZE : 0;
    bool can_tailor = *board_text(board, "FIT_LIBRARY") != '\0';
    PackRequest request = {
        .program = program,
        .settings = &settings,
        .keep_resources = resource_patterns(options, program),
        .locales = options->locales,
        .zones = options->zones,
        .records_bystanders = options->emulates,
        .option_files = options_files(options),
        .board_name = board->name,
        .stored = stored,
        .capacity = capacity,
        .link = {.target = target_of_core(board_text(board, "CORE")),
                 .roots = options->linked ? ROOTS_PROGRAM : ROOTS_NEEDS,
                 .base = firmware,
                 .aot = options->aot},
        .tables_travel = *board_text(board, "TABLES_TRAVEL") != '\0',
        .tailor = can_tailor && tailored != NULL ? tailor : NULL,
        .always_tailors = can_tailor && options->tailor,
        .advice = can_tailor && tailored == NULL ? "Try a whole image, which has more room, or --sealed."
                                                 : "Try --sealed, which keeps only the methods that can run.",
    };
    Tailoring tailoring = {request, board, tailored};
    Text archive = (options->linked ? pack_linked : pack_open)(&tailoring.request);
    return options->key != NULL ? signature_sign(archive, options->key) : archive;
}

Text image_pack(const Options *options, const Program *program, const Board *board, uint32_t capacity) {
    return pack(options, program, (Text){0}, board, capacity, NULL);
}

static Text repack(const Options *given, Text stored, const Board *board, uint32_t capacity,
                   TailoredFirmware *tailored) {
    report_note("%s was built for other firmware, so it is packed again for %s", given->image, board->name);
    Options options = *given;
    Program program = application_unpack(stored, &options);
    return pack(&options, &program, stored, board, capacity, tailored);
}

Text image_repack(const Options *options, Text stored, const Board *board, uint32_t capacity) {
    return repack(options, stored, board, capacity, NULL);
}

static bool is_signed(Text archive) {
    return archive_reader_header(archive)->signature_size != 0;
}

bool image_archive_lacks_regions(const Options *given, Text stored) {
    if (archive_reader_regions(stored).names.count != 0)
        return false;
    Options options = *given;
    Program program = application_unpack(stored, &options);
    RegionRequest request = {.program = &program, .properties = options.launch.properties};
    return regions_select(&request).names.count != 0;
}

/* The command line's archive, made to suit the board's firmware. */
static Text adopt_archive(const Options *options, const Board *board, TailoredFirmware *tailored) {
    Text stored = image_read_archive(options);
    if (options->trust != NULL && !options->emulates && is_signed(stored) &&
        !signature_matches(stored, options->trust))
        report_fatal("%s was altered, or signed with another key than the one in %s", options->image,
                     options->trust);
    bool is_upload = image_is_archive(options->output);
    bool needs_key = is_signed(stored) && options->key == NULL && (options->trust != NULL || is_upload);
    if (image_archive_suits(stored, image_firmware_id(board)) &&
        (needs_key || !image_archive_lacks_regions(options, stored))) {
        if (stored.length > board->application_size)
            report_fatal("%s has %u bytes, and %s has room for %u", options->image, stored.length,
                         board->name, board->application_size);
        return stored;
    }

    Text packed = repack(options, stored, board, board->application_size, tailored);
    if (!needs_key)
        return packed;
    /* Only an upload must name its firmware, so with no library classes the signed bytes still serve. */
    if (is_upload || archive_reader_has_library(stored) || archive_reader_has_library(packed))
        report_fatal("packing %s again undoes its signature; give the private key with --key",
                     options->image);
    return stored;
}

static const char *apply_trust(const Options *options, const char *path) {
    if (options->trust == NULL)
        return path;
    TrustSetting setting = {.is_required = true};
    signature_public_key(options->trust, setting.key);
    ElfFile elf = elf_read(path);
    elf_patch(&elf, elf_symbol(&elf, TRUST_SYMBOL), (Text){(const uint8_t *)&setting, sizeof setting});
    path = file_temporary("trusting.elf");
    file_write(path, elf.bytes);
    chmod(path, S_IRWXU);
    return path;
}

const char *image_open_firmware(const Options *options, const Board *board) {
    return apply_trust(options, boards_file(board, "open.elf"));
}

static Image build_sealed(const Options *options, const Board *board) {
    if (options->key != NULL || options->trust != NULL)
        report_usage("--key and --trust are for open images; a sealed one runs only its own application");
    SealedRequest request = image_sealed_request(options, board);
    SealedImage sealed = sealed_build(&request);
    return (Image){.board = board,
                   .sealed = true,
                   .firmware = sealed.elf,
                   .archive = request.archive,
                   .usage = sealed.usage,
                   .link = sealed.link};
}

static void take_tailored(Image *image, const Options *options, TailoredFirmware tailored) {
    ElfFile elf = elf_read(apply_trust(options, tailored.elf));
    elf_add_section(&elf, ".application", tailored.archive_address, image->archive);
    file_write(tailored.elf, elf.bytes);
    image->firmware = tailored.elf;
    image->tailored = true;
}

Image image_build(const Options *options) {
    const Board *board = boards_find(options->board);
    if (options->sealed || !board->runs_open)
        return build_sealed(options, board);
    Image image = {.board = board, .firmware = image_open_firmware(options, board)};
    /* An archive that goes its own way must suit the board's usual firmware. */
    TailoredFirmware tailored = {0};
    TailoredFirmware *place = options->watch || image_is_archive(options->output) ? NULL : &tailored;
    if (image_is_archive(options->image)) {
        image.archive = adopt_archive(options, board, place);
    } else {
        Program program = application_open(options);
        image.archive = pack(options, &program, (Text){0}, board, board->application_size, place);
    }
    if (tailored.elf != NULL)
        take_tailored(&image, options, tailored);
    if (options->trust != NULL && !signature_matches(image.archive, options->trust))
        report_note("the application is not signed with the key in %s, so the firmware will not start it; "
                    "--key KEY signs it",
                    options->trust);
    return image;
}

static Text encode(const Image *image, const char *path) {
    if (string_ends_with(path, ".bba")) {
        if (image->sealed)
            report_fatal("a sealed image has no separate archive; write .elf, .bin, .hex or .uf2");
        return image->archive;
    }
    if (image->board->emulator == BOARD_HOST && !(image->sealed && string_ends_with(path, ".elf")))
        report_fatal("the host port has no flash; write .bba, or .elf with --sealed");
    return image_file_encode(image->firmware, image_has_slots(image) ? image->archive : (Text){0},
                             image->board, path);
}

void image_write(const Image *image, const char *path) {
    file_write(path, encode(image, path));
    if (image->sealed && image->board->emulator == BOARD_HOST)
        chmod(path, S_IRWXU | S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH);
}

void image_print_resources(Text archive, FILE *out) {
    ArchiveEntry *resources = NULL;
    size_t count = archive_reader_resources(archive, &resources), size = 0;
    for (size_t i = 0; i < count; i++)
        size += resources[i].contents.length;
    fprintf(out, "Resources: %zu packed, %zu bytes\n", count, size);
}

void image_print_usage(const Image *image, FILE *out) {
    if (image->sealed)
        sealed_warn(image->link);
    image_print_resources(image->archive, out);
    const Board *board = image->board;
    if (board->emulator == BOARD_HOST)
        return;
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
    uint32_t heap = shared_ram(&elf) > area ? shared_ram(&elf) - area : 0;
    fprintf(out, "Flash: %u bytes used (firmware %u, application %u), %u left for the application\n",
            firmware + application, firmware, application, room - application);
    fprintf(out, "RAM:   %u bytes used (method area %u), %u left for the Java heap\n", board->ram_size - heap,
            area, heap);
    if (image->tailored)
        fputs("The firmware is tailored to make room for this application, and takes no uploads\n", out);
}

const Board *image_board(const char *path, const char *board_name) {
    if (!file_exists(path))
        report_fatal("the image %s does not exist", path);
    const Board *named = board_name != NULL ? boards_find(board_name) : NULL;
    if (string_ends_with(path, ".bba") || (named != NULL && named->emulator == BOARD_HOST))
        return boards_find(board_name);
    return image_file_read(path, board_name).board;
}
