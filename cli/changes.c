#include "cli/changes.h"

#include "cli/source_path.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <libgen.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <unistd.h>

/* An editor saves in several steps, and a build writes many files. */
enum { QUIET_MILLISECONDS = 40, LONGEST_SETTLING = 50 };

/* A source may lie at the top of somebody's home. */
enum { MOST_FOLDERS = 2000 };

static const uint32_t events = IN_CLOSE_WRITE | IN_MOVED_TO | IN_CREATE | IN_DELETE;

static Strings folders, trees;

/* Each build writes class files into a temporary folder, which may lie in a watched one. */
static bool is_private(const char *folder) {
    return folder[0] == '.' || fnmatch("barebean-??????", folder, 0) == 0;
}

static void watch_tree(int descriptor, const char *top) {
    FTS *walk = fts_open((char *[]){(char *)top, NULL},
                         FTS_COMFOLLOW | FTS_PHYSICAL | FTS_NOCHDIR | FTS_NOSTAT, NULL);
    size_t count = 0;
    for (FTSENT *entry; walk != NULL && count < MOST_FOLDERS && (entry = fts_read(walk)) != NULL;) {
        if (entry->fts_info == FTS_D && entry->fts_level > 0 && is_private(entry->fts_name))
            fts_set(walk, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_D)
            count += inotify_add_watch(descriptor, entry->fts_path, events) >= 0;
    }
    if (walk != NULL)
        fts_close(walk);
}

/* Watching a folder again does no harm, and finds those that are new. */
static void watch_all(int descriptor) {
    for (size_t i = 0; i < folders.count; i++)
        if (inotify_add_watch(descriptor, folders.items[i], events) < 0 && errno != ENOENT)
            report_fatal("cannot watch %s: %s", folders.items[i], strerror(errno));
    for (size_t i = 0; i < trees.count; i++)
        watch_tree(descriptor, trees.items[i]);
}

/* A file is watched through its folder, because an editor may save it by renaming another over it. */
static void add_path(const char *path) {
    const char *real = realpath(path, NULL);
    strings_add(&folders, dirname(string_format("%s", real != NULL ? real : path)));
    if (file_is_folder(path))
        strings_add(&trees, path);
}

int changes_open(const Options *options) {
    int descriptor = inotify_init1(IN_CLOEXEC);
    if (descriptor < 0)
        report_fatal("cannot watch files: %s", strerror(errno));
    for (size_t i = 0; i < options->sources.count; i++) {
        add_path(options->sources.items[i]);
        strings_add(&trees, source_path_root(options->sources.items[i]));
    }
    for (size_t i = 0; i < options->natives.count; i++)
        add_path(options->natives.items[i]);
    if (options->jar != NULL)
        add_path(options->jar);
    const char *class_path = options->class_path != NULL ? options->class_path : getenv("CLASSPATH");
    if (class_path == NULL && options->main_class != NULL)
        strings_add(&trees, ".");
    char *rest = class_path != NULL ? string_format("%s", class_path) : NULL;
    for (const char *element; (element = strsep(&rest, ":")) != NULL;)
        add_path(*element != '\0' ? element : ".");
    watch_all(descriptor);
    return descriptor;
}

static bool matters(const struct inotify_event *event) {
    static const char *const extensions[] = {".java", ".class", ".jar", ".c"};
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++)
        if (event->len != 0 && event->name[0] != '.' && string_ends_with(event->name, extensions[i]))
            return true;
    return (event->mask & IN_Q_OVERFLOW) != 0;
}

bool changes_take(int descriptor) {
    bool changed = false, has_new_folder = false;
    struct pollfd watched = {.fd = descriptor, .events = POLLIN};
    for (int i = 0; i < LONGEST_SETTLING && poll(&watched, 1, changed ? QUIET_MILLISECONDS : 0) > 0; i++) {
        _Alignas(struct inotify_event) char bytes[1 << 16];
        ssize_t length = read(descriptor, bytes, sizeof bytes);
        for (const char *at = bytes; at < bytes + length;) {
            const struct inotify_event *event = (const struct inotify_event *)at;
            changed = changed || matters(event);
            has_new_folder = has_new_folder || (event->mask & IN_ISDIR) != 0;
            at += sizeof *event + event->len;
        }
    }
    if (has_new_folder)
        watch_all(descriptor);
    return changed;
}
