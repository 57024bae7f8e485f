#include "linker/firmware/own.h"

#include "linker/board/keys.h"
#include "linker/firmware/catalog.h"
#include "linker/firmware/compiler.h"
#include "linker/firmware/inspect.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"
#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <unistd.h>

static Build start(const Board *board, const char *output) {
    compiler_require(board->target);
    Build build = {.board = board,
                   .libc = catalog_libc(board->target),
                   .objects = file_temporary("firmware"),
                   .work = "boards/own",
                   .output = output};
    build_headers(&build);
    return build;
}

typedef struct {
    const Part *part;
    Strings command;
    Buffer output;
    int status;
} Job;

/* Firmware is the same wherever it is built. gcc hands only the second flag to the assembler. */
static void hide_folder(Strings *command, const char *folder) {
    STRINGS_ADD(command, string_format("-ffile-prefix-map=%s=.", folder),
                string_format("-fdebug-prefix-map=%s=.", folder));
}

/* The user's folders are searched last, so that nothing in them stands in for a header of ours by chance. */
static Job *job_for(const Build *build, const Part *part) {
    const Board *board = build->board;
    Job *job = memory_allocate(sizeof *job);
    *job = (Job){.part = part, .command = compiler_command(board->target, build->libc)};
    Strings flags = compiler_flags(), tuning = compiler_tuning(board->target, part->source);
    strings_extend(&job->command, &flags);
    strings_extend(&job->command, &tuning);
    STRINGS_ADD(&job->command, "-std=gnu11", "-Wall", "-I.", "-I", build_file(build, ""), part->source);
    hide_folder(&job->command, board->tree);
    for (size_t i = 0; i < board->folders.count; i++) {
        STRINGS_ADD(&job->command, "-idirafter", board->folders.items[i], "-Xassembler",
                    string_format("-I%s", board->folders.items[i]));
        hide_folder(&job->command, board->folders.items[i]);
    }
    hide_folder(&job->command, build->objects);
    return job;
}

static void run_job(void *item, void *folder) {
    Job *job = item;
    job->status = process_run_in(folder, &job->command, &job->output);
}

static void run_jobs(const Board *board, const List *jobs) {
    GThreadPool *pool =
        g_thread_pool_new(run_job, (void *)board->tree, (int)g_get_num_processors(), TRUE, NULL);
    LIST_EACH(Job, job, jobs) {
        g_thread_pool_push(pool, job, NULL);
    }
    g_thread_pool_free(pool, FALSE, TRUE);
}

static void check_job(const Board *board, const Job *job) {
    if (job->status == 0)
        return;
    const char *cause = string_format("%s does not compile:\n%s", job->part->source,
                                      string_trimmed((char *)job->output.bytes));
    if (job->part->source[0] == '/' && job->part->line != NULL)
        board_refuse_line(job->part->line, "%s", cause);
    board_refuse(board, "CHIP", "%s", cause);
}

static void compile(const Build *build, FirmwareKind kind) {
    List parts = parts_of_board(build->board, kind == FIRMWARE_OPEN ? PARTS_ALL : PARTS_ALL & ~PARTS_OPEN);
    List jobs = {0};
    LIST_EACH(const Part, part, &parts) {
        Job *job = job_for(build, part);
        const char *object = build_file(build, part->object);
        file_make_folders(g_path_get_dirname(object));
        STRINGS_ADD(&job->command, "-c", "-o", object);
        list_add(&jobs, job);
    }
    run_jobs(build->board, &jobs);
    LIST_EACH(const Job, job, &jobs) {
        check_job(build->board, job);
        fputs((const char *)job->output.bytes, stderr);
    }
}

void own_build(const Board *board, FirmwareKind kind, const char *output) {
    Build build = start(board, output);
    const char *cores = string_format("%s/cores", build.objects);
    if (symlink(file_installed("cores"), cores) != 0)
        report_fatal("cannot make %s: %s", cores, strerror(errno));
    /* The compiler runs in the tree, and would call that by any other name for it that PWD has. */
    unsetenv("PWD");
    compile(&build, kind);
    build_scripts(&build);
    build_boot(&build);
    inspect_firmware(&build, kind);
    if (kind == FIRMWARE_SEALED) {
        build_sealed_archive(&build);
    } else {
        build_library(&build);
        build_open_firmware(&build);
    }
}

static void add_text(GChecksum *sum, Text text) {
    g_checksum_update(sum, (const uint8_t *)&text.length, sizeof text.length);
    g_checksum_update(sum, text.bytes, text.length);
}

static void add_file(GChecksum *sum, const char *path) {
    Text contents = file_read(path, UINT32_MAX - 1);
    add_text(sum, contents);
    free((void *)contents.bytes);
}

/* The time of the build is left out, or no entry would ever be current. */
static const char *compile_timeless(const Build *build, const Part *part, bool preprocesses) {
    Job *job = job_for(build, part);
    const char *path = build_file(build, "summed");
    STRINGS_ADD(&job->command, "-w", "-D__DATE__=\"Jan  1 1970\"", "-D__TIME__=\"00:00:00\"", "-o", path);
    if (preprocesses)
        STRINGS_ADD(&job->command, "-E", "-P", "-dD");
    else
        STRINGS_ADD(&job->command, "-c", "-g0");
    run_job(job, (void *)build->board->tree);
    check_job(build->board, job);
    return path;
}

/* The compiler knows best which headers a source reads, wherever they lie. It names its own version too. */
static void add_preprocessed(GChecksum *sum, const Build *build, const Part *part) {
    Text text = file_read(compile_timeless(build, part, true), UINT32_MAX - 1);
    add_text(sum, text);
    /* The assembler can read files too, and then only its output shows them. */
    if (g_regex_match_simple("\\.inc(bin|lude)\\b", (const char *)text.bytes, G_REGEX_RAW | G_REGEX_CASELESS,
                             0))
        add_file(sum, compile_timeless(build, part, false));
    free((void *)text.bytes);
}

/* What Barebean's own sources read of the chip, the compiler and the C library. */
static const char probe[] = "#include \"board.h\"\n"
                            "#include <stdlib.h>\n"
                            "#ifdef CHIP_UART_HEADER\n"
                            "#include CHIP_UART_HEADER\n"
                            "#endif\n";

const char *own_digest(const Board *board) {
    Build build = start(board, NULL);
    GChecksum *sum = g_checksum_new(G_CHECKSUM_SHA256);
    add_file(sum, "/proc/self/exe");
    add_file(sum, file_installed("classes.jar"));
    add_file(sum, file_installed("source/digest"));
    add_file(sum, file_installed(string_format("cores/%s/digest", board->core)));
    for (const Key *key = board_keys; key->name != NULL; key++)
        if ((key->kind == KEY_CHOICE && !string_starts_with(key->name, "EMULATOR")) ||
            strcmp(key->name, "CORE") == 0)
            add_text(sum, text_of_string(board_text(board, key->name)));

    Strings version = {0};
    STRINGS_ADD(&version, compiler_tool(board->target, "gcc"), "--version");
    add_text(sum, text_of_string(process_check(NULL, &version)));
    file_write(build_file(&build, "probe.c"), TEXT(probe));
    add_preprocessed(sum, &build, &(Part){.source = build_file(&build, "probe.c")});

    List parts = parts_of_board(board, PARTS_ALL);
    LIST_EACH(const Part, part, &parts) {
        add_text(sum, text_of_string(part->object));
        if (part->source[0] == '/') {
            add_file(sum, part->source);
            add_preprocessed(sum, &build, part);
        }
    }
    return g_checksum_get_string(sum);
}
