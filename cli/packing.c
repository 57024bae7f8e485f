#include "cli/packing.h"

#include "cli/application.h"
#include "cli/boards.h"
#include "cli/open_firmware.h"
#include "cli/tls.h"
#include "cli/volume.h"
#include "cli/web.h"
#include "linker/archive/pack.h"
#include "linker/archive/reader.h"
#include "linker/archive/signature.h"
#include "linker/link/patterns.h"
#include "linker/sealed/linked_natives.h"
#include "linker/support/report.h"

/* A pattern with no slash is for resources too, if it matches no class. */
static Strings resource_patterns(const Options *options, const Program *program) {
    Strings patterns = {0};
    strings_extend(&patterns, &options->keep_resources);
    if (tls_has_authorities(program))
        strings_add(&patterns, TLS_AUTHORITIES);
    for (size_t i = 0; i < options->keep.count; i++) {
        const char *pattern = options->keep.items[i];
        if (pattern_classes(pattern, program->application).count == 0 &&
            pattern_classes(pattern, program->library).count == 0)
            strings_add(&patterns, pattern);
    }
    return patterns;
}

static PackRequest common_request(const Options *options, const Program *program, const Board *board,
                                  ArchiveSettings *settings) {
    *settings = options->launch;
    settings->main_class = program->main_class;
    return (PackRequest){
        .program = program,
        .settings = settings,
        .keep_resources = resource_patterns(options, program),
        .locales = options->locales,
        .zones = options->zones,
        .volume_settings = volume_settings(options, board),
        .records_bystanders = options->emulates,
        .option_files = options_files(options),
        .board_name = board->name,
    };
}

SealedRequest packing_sealed_request(const Options *options, const Board *board) {
    boards_file(board, "sealed.a");
    SealedRequest request = {
        .program = application_open(options),
        .board = board->name,
        .target = target_of_core(board_text(board, "CORE")),
        .native_sources = options->natives,
        .aot = options->aot,
    };
    ArchiveSettings settings;
    PackRequest pack = common_request(options, &request.program, board, &settings);
    settings.method_area_size = 0;
    pack.capacity = board->flash_size;
    request.archive = pack_sealed(&pack, &request.program.region_tables);
    request.may_leave_web_out = !web_is_meant(options, &request.program);
    return request;
}

/* 0 for the host port, whose memory is given when it starts. */
static uint32_t largest_method_area(const Options *options, const Board *board) {
    if (board->emulator == BOARD_HOST)
        return 0;
    ElfFile firmware = elf_read(boards_file(board, "open.elf"));
    uint32_t most = (open_firmware_shared_ram(&firmware) - SMALLEST_HEAP) / METHOD_AREA_UNIT;
    if (options->launch.method_area_size > most * METHOD_AREA_UNIT)
        report_fatal("-XX:MaxMetaspaceSize leaves no heap; %s has room for %uk", board->name, most);
    return most * METHOD_AREA_UNIT;
}

/* The way to pack that is the best so far. */
typedef struct {
    Survey *survey;
    LinkRequest link;
    Packing *packing;
    uint32_t capacity;
    TailoredFirmware tailored;
    const char *note; /* Why it is linked, though nobody asked for that; or NULL. */
    bool is_least;    /* That module may lack what the class files would find. */
    bool opens_web;
} Choice;

/* What a choice gives up for want of room, from the least to the most. */
typedef enum { LOSS_NONE, LOSS_SLOT, LOSS_FIRMWARE, LOSS_VOLUME, LOSS_NAMES, LOSS_ALL } Loss;

static bool fits(const Choice *choice) {
    return pack_least_size(choice->packing) <= choice->capacity;
}

static void take_module(Choice *choice, Packing *linked, uint32_t room, const Board *board,
                        const char *caveat) {
    choice->note = string_format(
        "as class files the application needs %zu bytes, and %s%s has room for %u; so it is linked, "
        "as with --linked%s",
        pack_least_size(choice->packing), room < board->application_size ? "a slot of " : "", board->name,
        room, caveat);
    choice->packing = linked;
    choice->capacity = room;
}

/* A file should fit a slot, even where its class files could be flashed. */
static void try_equal_module(Choice *choice, const Destination *destination) {
    uint32_t slot =
        destination->bound == BOUND_FOR_FILE ? open_firmware_slot_room(destination->board) : choice->capacity;
    if (pack_least_size(choice->packing) <= slot)
        return;
    Packing *linked = pack_stand_in(choice->packing, fits(choice) ? slot : choice->capacity);
    if (linked != NULL)
        take_module(choice, linked, pack_whole_size(linked) <= slot ? slot : choice->capacity,
                    destination->board, "");
}

/* Whoever sizes the method area has chosen class files. */
static void spare_method_area(Choice *choice, const Options *options, const Destination *destination) {
    uint32_t area = board_number(destination->board, "METHOD_AREA_SIZE");
    uint32_t appetite = pack_appetite(choice->packing);
    if (options->launch.method_area_size != 0 || appetite <= area || pack_link(choice->packing) != NULL)
        return;
    uint32_t slot = open_firmware_slot_room(destination->board);
    bool must_upload = destination->bound == BOUND_FOR_FILE && pack_least_size(choice->packing) <= slot;
    Packing *linked = pack_stand_in(choice->packing, must_upload ? slot : choice->capacity);
    if (linked == NULL)
        return;
    choice->note = string_format(
        "as class files the application needs about %u bytes of method area, and %s has %u; so it is "
        "linked, as with --linked (-XX:MaxMetaspaceSize keeps the class files)",
        appetite, destination->board->name, area);
    choice->packing = linked;
}

static void try_least_module(Choice *choice, const Board *board) {
    LinkRequest request = choice->link;
    request.roots = ROOTS_PROGRAM;
    Packing *linked = pack_plan(choice->survey, &request);
    choice->is_least = pack_least_size(linked) <= choice->capacity;
    if (choice->is_least)
        take_module(choice, linked, choice->capacity, board,
                    ". What it finds only by a computed name is left out, unless --keep names it");
}

static void try_tailoring(Choice *choice, const Board *board) {
    Packing *bare = pack_without_module(choice->packing);
    if (pack_least_size(bare) >= board->flash_size)
        return;
    choice->tailored = tailored_build(&choice->link, board->name, pack_least_size(bare));
    if (choice->tailored.elf != NULL) {
        choice->packing = bare;
        choice->capacity = choice->tailored.room;
    }
}

/* Nothing can be linked against tailored firmware, so that is only for class files. */
static bool can_tailor(const Options *options, const Board *board) {
    return *board_text(board, "FIT_LIBRARY") != '\0' && !options->linked;
}

static Choice choose(Survey *survey, LinkRequest link, const Options *options,
                     const Destination *destination) {
    const Board *board = destination->board;
    Choice choice = {.survey = survey,
                     .link = link,
                     .packing = pack_plan(survey, &link),
                     .capacity = destination->capacity};
    choice.opens_web = pack_opens_web(choice.packing);
    if (options->linked)
        return choice;
    /* Another version's firmware may have a whole library where this one's needs a module. */
    if (open_firmware_identity(board).library != destination->firmware.library)
        choice.packing = pack_without_module(choice.packing);
    if (options->tailor && can_tailor(options, board)) {
        try_tailoring(&choice, board);
        return choice;
    }
    try_equal_module(&choice, destination);
    if (fits(&choice))
        spare_method_area(&choice, options, destination);
    else if (can_tailor(options, board) && destination->bound == BOUND_FOR_IMAGE)
        try_tailoring(&choice, board);
    if (!fits(&choice))
        try_least_module(&choice, board);
    return choice;
}

static Loss loss_of(const Choice *choice, const Destination *destination) {
    if (!fits(choice))
        return LOSS_ALL;
    if (choice->tailored.elf != NULL)
        return choice->tailored.has_volume ? LOSS_FIRMWARE : LOSS_VOLUME;
    if (choice->is_least)
        return LOSS_NAMES;
    return destination->bound == BOUND_FOR_FILE &&
                   pack_least_size(choice->packing) > open_firmware_slot_room(destination->board)
               ? LOSS_SLOT
               : LOSS_NONE;
}

/* A program that only might open a web URL gives up nothing for that. */
static Choice choose_sparing_web(Survey *survey, LinkRequest link, const Options *options,
                                 const Destination *destination) {
    Choice choice = choose(survey, link, options, destination);
    Loss loss = loss_of(&choice, destination);
    if (loss == LOSS_NONE || !choice.opens_web || web_is_meant(options, link.program))
        return choice;
    Program *program = memcpy(memory_allocate(sizeof *program), link.program, sizeof *program);
    program->leaves_web_out = true;
    LinkRequest local = link;
    local.program = program;
    choice = choose(survey, local, options, destination);
    /* Only the latest link can be used. */
    if (loss_of(&choice, destination) >= loss)
        return choose(survey, link, options, destination);
    report_note(LINK_WEB_NOTE, destination->board->name);
    return choice;
}

bool packing_knows(const Destination *destination) {
    return destination->firmware.library == ARCHIVE_FOR_WHOLE_LIBRARY ||
           open_firmware_identity(destination->board).library == destination->firmware.library;
}

static _Noreturn void report_other_firmware(const char *consequence) {
    report_fatal("the board runs another version's firmware%s; bring it up to date with 'barebean flash'",
                 consequence);
}

Packed packing_pack(const Options *options, const Program *program, Text stored,
                    const Destination *destination) {
    const Board *board = destination->board;
    if (!packing_knows(destination))
        report_other_firmware("");
    ArchiveSettings settings;
    PackRequest request = common_request(options, program, board, &settings);
    settings.firmware_id = destination->firmware.library;
    settings.signature_size = options->key != NULL ? ED25519_SIGNATURE_SIZE : 0;
    request.stored = stored;
    request.capacity = destination->capacity;
    request.options = application_recorded_options(options, board->core);
    request.keeps_originals = destination->bound == BOUND_FOR_FILE;
    request.tables_travel = *board_text(board, "TABLES_TRAVEL") != '\0';
    request.usual_method_area = board_number(board, "METHOD_AREA_SIZE");
    if (!(options->launch.flags & LAUNCH_INTERPRET_ONLY))
        request.borrowed_cache = board_number(board, "BORROWED_CACHE_SIZE");
    request.largest_method_area = largest_method_area(options, board);

    Survey *survey = pack_survey(&request);
    LinkRequest link = {.program = pack_program(survey),
                        .target = target_of_core(board_text(board, "CORE")),
                        .network = board->network,
                        .roots = options->linked ? ROOTS_PROGRAM : ROOTS_NEEDS,
                        .base = base_read(boards_file(board, "open.elf")),
                        .aot = options->aot};
    if (aot_is_requested(&options->aot) && link.target->is_host)
        report_fatal("--aot compiles for a board, and %s only interprets; leave it out", board->name);
    if (aot_is_requested(&options->aot) && !link.target->has_thumb_2 && !board_compiles(board))
        report_fatal("the open firmware of %s has no room to run compiled code, as on any Cortex-M0 with no "
                     "CODE_CACHE_SIZE; leave out --linked, so that --aot makes a sealed image",
                     board->name);
    request.native_objects = linked_natives_add(&link, board->name, program, &options->natives);
    if (options->linked && options->tailor)
        report_note("a module already keeps the library's classes out of the method area, so the firmware is "
                    "not tailored");

    Choice choice = choose_sparing_web(survey, link, options, destination);
    if (choice.note != NULL)
        report_note("%s", choice.note);
    if (!fits(&choice))
        pack_report_too_large(choice.packing, choice.capacity,
                              aot_is_requested(&options->aot)
                                  ? "Compile less, with --aot-profile or --aot=PATTERN; or try --sealed."
                              : can_tailor(options, board) && destination->bound != BOUND_FOR_IMAGE
                                  ? "Try a whole image, which has more room, or --sealed."
                                  : "Try --sealed, which keeps only the methods that can run.");
    if (options->tailor && can_tailor(options, board) && choice.tailored.elf == NULL)
        report_fatal("tailored firmware leaves no room for the application on %s; leave out --tailor",
                     board->name);
    Text file = pack_write(choice.packing, choice.capacity);
    if (!identity_suits(destination->firmware, archive_reader_header(file)) && choice.tailored.elf == NULL)
        report_other_firmware(", which cannot run what this one links");
    return (Packed){options->key != NULL ? signature_sign(file, options->key) : file, choice.tailored,
                    pack_link(choice.packing)};
}
