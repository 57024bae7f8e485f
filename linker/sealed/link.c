#include "linker/sealed/link.h"

#include "linker/archive/reader.h"
#include "linker/firmware/catalog.h"
#include "linker/image/elf.h"
#include "linker/link/fusion.h"
#include "linker/sealed/breakdown.h"
#include "linker/sealed/stand_ins.h"
#include "linker/sealed/toolchain.h"
#include "linker/sealed/unread_tables.h"
#include "linker/sealed/user_natives.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"

#include <glib.h>

/* A heap with less than this cannot hold the main thread and its stack. */
enum { MIN_HEAP_SIZE = 1024, LARGEST_SHOWN = 5 };

char *link_shortfall(const SealedRequest *request, const SealedUsage *usage) {
    if (usage->flash_size != 0 && usage->flash_used > usage->flash_size) {
        return string_format("is %u bytes too large for the %u bytes of flash on %s",
                             usage->flash_used - usage->flash_size, usage->flash_size, request->board);
    }
    if (usage->ram_size != 0 && usage->ram_used + MIN_HEAP_SIZE > usage->ram_size) {
        return string_format(
            "needs %u bytes more than the %u bytes of RAM on %s, counting a heap of %d bytes",
            usage->ram_used + MIN_HEAP_SIZE - usage->ram_size, usage->ram_size, request->board,
            MIN_HEAP_SIZE);
    }
    return NULL;
}

/* Thumb-1's variants add over 1 KiB to the least program, and fused handlers up to 4. A small chip has
 * neither. */
enum { SMALL_FLASH = 256 << 10 };

static void add_fused_handlers(const SealedRequest *request, const Link *link, Strings *objects) {
    Text text = fusion_source(link);
    if (text.length == 0) {
        return;
    }
    const char *source = file_temporary("fused.S"), *object = file_temporary("fused.o");
    file_write(source, text);
    Strings command = toolchain_command(request->board);
    STRINGS_ADD(&command, "-pipe", "-I", catalog_find(request->board)->tree, "-c", source, "-o", object);
    process_check(NULL, &command);
    strings_add(objects, object);
}

/* Only compiled code gains enough to spend heap on classes that a run may not need. */
static uint32_t early_heap(const SealedRequest *request, const AotRequest *aot) {
    enum { SHARE = 64, MOST = 4096 };

    uint32_t limit = archive_reader_header(request->archive)->heap_limit;
    uint32_t heap = limit != 0 ? limit : catalog_find(request->board)->ram_size;
    return !aot_is_requested(aot) ? 0 : heap / SHARE < MOST ? heap / SHARE : MOST;
}

static Linked link_once(const SealedRequest *request, AotRequest aot) {
    Strings command = toolchain_command(request->board);
    UserNatives natives = user_natives_compile(request);
    const Board *board = catalog_find(request->board);
    bool is_small = board->flash_size <= SMALL_FLASH;
    Link *link =
        link_module(&(LinkRequest){.program = &request->program,
                                   .target = request->target,
                                   .network = board->network,
                                   .roots = ROOTS_PROGRAM,
                                   .is_closed = true,
                                   .fuses = !is_small && !request->target->is_host && !aot_is_requested(&aot),
                                   .omits_variants = is_small && !request->target->has_thumb_2,
                                   .aot = aot,
                                   .early_heap = early_heap(request, &aot),
                                   .user_functions = natives.functions});
    const char *object = file_temporary("module.o");
    link_write_object(link, unread_tables_drop(link, request->archive), object);

    SealedImage image = {
        .link = link, .elf = file_temporary("sealed.elf"), .map = file_temporary("sealed.map")};
    STRINGS_ADD(&command, "-T", toolchain_file(request->board, "sealed.ld"), object);
    strings_extend(&command, &natives.objects);
    add_fused_handlers(request, link, &command);
    STRINGS_ADD(&command, toolchain_file(request->board, "sealed.a"), "-lm", "-Wl,--gc-sections", "-Xlinker",
                string_format("-Map=%s", image.map), "-o", image.elf);
    stand_ins_choose(link, &command);
    Buffer messages = {0};
    bool linked = process_run(&command, &messages) == 0;
    LinkMap map = file_exists(image.map) ? link_map_read(image.map) : (LinkMap){0};
    image.usage = map.usage;
    if (link_shortfall(request, &image.usage) != NULL) {
        image.elf = NULL;
    } else if (!linked) {
        report_fatal("cannot link the sealed image:\n%s", string_of_text(buffer_text(&messages)));
    }
    return (Linked){image, map.parts};
}

typedef enum { LOSS_NONE, LOSS_VOLUME, LOSS_ALL } Loss;

static Loss loss_of(const SealedRequest *request, const SealedImage *image) {
    if (image->elf == NULL) {
        return LOSS_ALL;
    }
    const Board *board = catalog_find(request->board);
    if (board->emulator == BOARD_HOST || board_number(board, "VOLUME_SIZE") == 0) {
        return LOSS_NONE;
    }
    ElfFile elf = elf_read(image->elf);
    return elf_symbol(&elf, "link_volume_size") != 0 ? LOSS_NONE : LOSS_VOLUME;
}

/* The flash that the image may grow to, and still have what it has now. */
static uint32_t room_for(const SealedRequest *request, const SealedImage *image) {
    const Board *board = catalog_find(request->board);
    bool has_volume = board_number(board, "VOLUME_SIZE") != 0 && loss_of(request, image) == LOSS_NONE;
    return has_volume ? board_number(board, "VOLUME_START") - board->flash_start : image->usage.flash_size;
}

/* About what the support for compiled code takes. The fused handlers, which it replaces, take as much. */
enum { SUPPORT_SIZE = 3 << 10 };

/* The estimate may add half to the interpreted image, if there is room. What is named comes on top. */
static Linked attempt(const SealedRequest *request) {
    AotRequest aot = request->aot;
    if (aot_is_requested(&aot) && request->target->is_host) {
        report_fatal("--aot compiles for a board, and %s only interprets; leave it out", request->board);
    }
    if (!aot.estimates || aot.stacks.count != 0) {
        return link_once(request, aot);
    }
    SealedImage interpreted = link_once(request, (AotRequest){0}).image;
    SealedUsage plain = interpreted.usage;
    int64_t limit = MIN(plain.flash_used + plain.flash_used / 2, room_for(request, &interpreted));
    int64_t budget = limit - plain.flash_used - plain.flash_used / 32 -
                     (plain.flash_size <= SMALL_FLASH ? SUPPORT_SIZE : 0);
    for (int64_t step = 1;; step *= 2) {
        aot.budget = (uint32_t)MAX(budget, 1);
        Linked linked = link_once(request, aot);
        int64_t excess = linked.image.usage.flash_used - limit;
        if (excess <= 0 || aot.budget == 1 || aot.patterns.count != 0) {
            return linked;
        }
        budget -= (excess + SUPPORT_SIZE / 8) * step;
    }
}

Linked link_sealed(const SealedRequest *request) {
    Linked linked = attempt(request);
    Loss loss = request->may_leave_web_out && link_opens_web(linked.image.link)
                    ? loss_of(request, &linked.image)
                    : LOSS_NONE;
    if (loss == LOSS_NONE) {
        return linked;
    }
    SealedRequest *local = memcpy(memory_allocate(sizeof *local), request, sizeof *local);
    local->program.leaves_web_out = true;
    linked = attempt(local);
    /* Only the latest link can be used. */
    if (loss_of(request, &linked.image) >= loss) {
        return attempt(request);
    }
    report_note(LINK_WEB_NOTE, request->board);
    return linked;
}

SealedImage sealed_build(const SealedRequest *request) {
    Linked linked = link_sealed(request);
    if (linked.image.elf == NULL) {
        const SealedUsage *usage = &linked.image.usage;
        report_fatal("the sealed image %s. Largest: %s. `barebean size` shows the rest, and with --why NAME "
                     "what keeps each",
                     link_shortfall(request, usage),
                     breakdown_largest(linked.image.link, &linked.parts, LARGEST_SHOWN,
                                       usage->flash_used <= usage->flash_size));
    }
    return linked.image;
}
