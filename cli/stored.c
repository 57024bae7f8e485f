#include "cli/stored.h"

#include "cli/application.h"
#include "cli/boards.h"
#include "cli/open_firmware.h"
#include "cli/volume.h"
#include "linker/archive/computed_names.h"
#include "linker/archive/reader.h"
#include "linker/archive/signature.h"
#include "linker/support/report.h"

bool stored_is_archive(const char *path) {
    return path != NULL && string_ends_with(path, ".bba");
}

Text stored_read(const Options *options) {
    Text archive = archive_reader_load(options->image);
    return options->key != NULL ? signature_sign(archive, options->key) : archive;
}

static LinkRequest needs_of(const Program *program, const Board *board) {
    return (LinkRequest){.program = program,
                         .target = target_of_core(board_text(board, "CORE")),
                         .network = board->network,
                         .roots = ROOTS_NEEDS,
                         .base = base_read(boards_file(board, "open.elf"))};
}

/*
 * What an archive may lack though the firmware takes it, or NULL. The first release packed no
 * locales and time zones; and firmware can have all the library's classes without all their details.
 */
static const char *shortcoming(const Options *given, Text stored, const Board *board) {
    const ArchiveHeader *header = archive_reader_header(stored);
    if (volume_plug_ins(given, board) != NULL && base_may_lack(base_read(boards_file(board, "open.elf"))))
        return "may lack what the plug-ins of --files need";
    if (archive_module_header(header) != NULL)
        return NULL;
    Options options = *given;
    Program program = application_unpack(stored, &options);
    program.region_tables = archive_reader_regions(stored).names;
    RegionRequest regions = {.program = &program, .properties = options.launch.properties};
    if (program.region_tables.count == 0 && regions_select(&regions).names.count != 0)
        return "has no locales and time zones";

    if (header->firmware_id != ARCHIVE_FOR_WHOLE_LIBRARY)
        return NULL;
    LinkRequest needs = needs_of(&program, board);
    bool needs_module = base_may_lack(needs.base) && link_place(link_module(&needs)).bytes.length != 0;
    return needs_module ? "reflects on details of the library that the firmware lacks" : NULL;
}

/* Why the archive cannot serve as it is, or NULL if it can. */
static const char *objection(const Options *options, Text stored, const Destination *destination) {
    if (!identity_suits(destination->firmware, archive_reader_header(stored)))
        return "was built for other firmware";
    if (options->linked && !archive_reader_is_linked(stored))
        return "has class files";
    if (archive_reader_for_flash(stored).length > destination->capacity)
        return destination->bound == BOUND_FOR_UPLOAD ? "is larger than a slot" : "is larger than the flash";
    return NULL;
}

Packed stored_adopt(const Options *given, Text stored, const Destination *destination, bool needs_signature) {
    bool lacks_key = needs_signature && given->key == NULL;
    const char *reason = objection(given, stored, destination);
    /* Another version's firmware gets the archive as it is, which may well have been built for it. */
    if (reason == NULL && !lacks_key &&
        open_firmware_identity(destination->board).exact == destination->firmware.exact)
        reason = shortcoming(given, stored, destination->board);
    if (reason == NULL)
        return (Packed){.file = stored};

    const char *core = application_native_core(stored);
    if (core != NULL && strcmp(core, destination->board->core) != 0)
        report_fatal(
            "%s holds C that was compiled for the core %s, and %s has %s; build it again from its sources",
            given->image, core, destination->board->name, destination->board->core);
    Options options = *given;
    Program program = application_unpack(stored, &options);
    LinkRequest needs = needs_of(&program, destination->board);
    Strings recovered = computed_names_recover(stored, &needs);
    strings_extend(&options.keep, &recovered);
    program.keep = options.keep;
    program.plug_ins = volume_plug_ins(given, destination->board);
    Packed packed = packing_pack(&options, &program, stored, destination);
    bool is_signed = archive_reader_header(stored)->signature_size != 0;
    if (!lacks_key) {
        report_note("%s %s, so it is packed again for %s%s", given->image, reason, destination->board->name,
                    is_signed && given->key == NULL ? ", without its signature; --key KEY signs it again"
                                                    : "");
        return packed;
    }
    /* Only an upload or a module must name its firmware, so in an image the signed bytes may still serve. */
    if (destination->bound == BOUND_FOR_IMAGE && packed.tailored.elf == NULL &&
        !archive_reader_has_library(stored) && !archive_reader_has_library(packed.file) &&
        stored.length <= destination->capacity)
        return (Packed){.file = stored};
    report_fatal("%s %s, and must be packed again%s; give the private key with --key", given->image, reason,
                 is_signed ? ", which undoes its signature" : " and signed");
}
