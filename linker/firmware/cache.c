#include "linker/firmware/cache.h"

#include "linker/firmware/own.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DIGEST_DIGITS = 32, KEPT_SECONDS = 30 * 24 * 60 * 60 };

static const char *entry_in(const char *cache, const Board *board, FirmwareKind kind) {
    return string_format("%s/%s-%s-%.*s", cache, board->name, firmware_kind_name(kind), DIGEST_DIGITS,
                         own_digest(board));
}

/* An entry's time is that of its last use. It goes by way of the draft, so that none is ever left in part. */
static void remove_unused(const char *cache, const char *draft) {
    file_remove(draft);
    Strings names = file_list(cache);
    for (size_t i = 0; i < names.count; i++) {
        const char *entry = string_format("%s/%s", cache, names.items[i]);
        struct stat status;
        if (stat(entry, &status) == 0 && S_ISDIR(status.st_mode) &&
            time(NULL) - status.st_mtime > KEPT_SECONDS && rename(entry, draft) == 0)
            file_remove(draft);
    }
}

/* In a process of its own, since the linker has one set of loaders and the caller may be using it. */
static void build_apart(const Board *board, FirmwareKind kind, const char *draft) {
    fflush(NULL);
    pid_t builder = fork();
    if (builder < 0)
        report_fatal("cannot start a process: %s", strerror(errno));
    if (builder == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        own_build(board, kind, draft);
        file_remove(file_temporary("firmware"));
        _exit(0);
    }
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(builder, &status, 0));
    if (WIFSIGNALED(status))
        report_fatal("building the firmware ended with: %s", strsignal(WTERMSIG(status)));
    if (status != 0)
        exit(EXIT_REFUSED);
}

/* The files reach the disk before their folder has its name, so that a power cut leaves no empty ones. */
static void publish(const char *draft, const char *entry) {
    Strings names = file_list(draft);
    for (size_t i = 0; i < names.count; i++) {
        int file = open(string_format("%s/%s", draft, names.items[i]), O_RDONLY | O_CLOEXEC);
        if (file < 0 || fsync(file) != 0 || close(file) != 0)
            report_fatal("cannot write %s: %s", draft, strerror(errno));
    }
    if (rename(draft, entry) != 0)
        report_fatal("cannot write %s: %s", entry, strerror(errno));
}

/* One command builds at a time. Another waits here, and then most often finds what it wanted. */
static const char *build_entry(const char *cache, const Board *board, FirmwareKind kind, const char *entry) {
    int lock = g_mkdir_with_parents(cache, 0777) == 0
                   ? open(string_format("%s/lock", cache), O_WRONLY | O_CREAT | O_CLOEXEC, 0666)
                   : -1;
    if (lock < 0 || TEMP_FAILURE_RETRY(flock(lock, LOCK_EX)) != 0)
        report_fatal("cannot write in %s: %s; set XDG_CACHE_HOME to another folder", cache, strerror(errno));
    const char *draft = string_format("%s/draft", cache);
    while (!file_exists(entry)) {
        report_note("building the %s firmware of %s, for the first use", firmware_kind_name(kind),
                    board->name);
        remove_unused(cache, draft);
        build_apart(board, kind, draft);
        /* A source that was saved meanwhile may or may not be in it. */
        const char *current = entry_in(cache, board, kind);
        if (strcmp(current, entry) == 0)
            publish(draft, entry);
        entry = current;
    }
    close(lock);
    return entry;
}

const char *cache_firmware(const Board *board, FirmwareKind kind) {
    const char *cache =
        g_canonicalize_filename("barebean/firmware", g_canonicalize_filename(g_get_user_cache_dir(), NULL));
    const char *entry = entry_in(cache, board, kind);
    if (!file_exists(entry))
        return build_entry(cache, board, kind, entry);
    utimensat(AT_FDCWD, entry, NULL, 0);
    return entry;
}
