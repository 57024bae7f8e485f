#include "linker/support/files.h"

#include "linker/support/report.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

static const char *folder_of(const char *path) {
    return dirname(string_format("%s", path));
}

Text file_read(const char *path, size_t limit) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    Buffer contents = {0};
    uint8_t chunk[1 << 16];
    ssize_t length = -1;
    while (file >= 0 && (length = read(file, chunk, sizeof chunk)) >= 0) {
        buffer_append(&contents, chunk, (size_t)length);
        if (contents.length > limit)
            report_fatal("%s is larger than the limit of %zu bytes", path, limit);
        if (length == 0)
            break;
    }
    if (length < 0)
        report_fatal("cannot read %s: %s", path, strerror(errno));
    close(file);
    return buffer_text(&contents);
}

/* Each of these returns false with errno set. This one closes the descriptor, which may be -1. */
static bool write_whole(int descriptor, Text contents, bool syncs) {
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    if (file == NULL)
        return false;
    bool written = (contents.length == 0 || fwrite(contents.bytes, contents.length, 1, file) == 1) &&
                   fflush(file) == 0 && (!syncs || fsync(descriptor) == 0);
    return fclose(file) == 0 && written;
}

/* `old` is NULL if there is no file yet. The draft is hidden, so that it is never taken for a resource. */
static bool replace(const char *path, const struct stat *old, Text contents) {
    if (old != NULL && access(path, W_OK) != 0)
        return false;
    const char *draft = string_format("%s/.barebean-%d.part", folder_of(path), (int)getpid());
    unlink(draft);
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old != NULL ? 0600 : 0666);
    /* Only root can give a file away, and FAT has no modes, so these may fail. */
    if (old != NULL && descriptor >= 0) {
        (void)!fchown(descriptor, geteuid() == 0 ? old->st_uid : (uid_t)-1, old->st_gid);
        fchmod(descriptor, old->st_mode & ACCESSPERMS);
    }
    if (write_whole(descriptor, contents, old != NULL) && rename(draft, path) == 0)
        return true;
    int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

static bool write_through_links(const char *path, Text contents) {
    for (int links = 0; links < MOST_LINKS; links++) {
        struct stat status;
        if (lstat(path, &status) != 0)
            return errno == ENOENT && replace(path, NULL, contents);
        if (S_ISREG(status.st_mode))
            return replace(path, &status, contents);
        if (!S_ISLNK(status.st_mode))
            return write_whole(open(path, O_WRONLY | O_CLOEXEC), contents, false);
        /* Whoever opened the descriptor goes on writing to that file, from where this leaves off. */
        if (file_is_same(folder_of(path), "/proc/self/fd"))
            return fflush(NULL) == 0 &&
                   write_whole(dup((int)strtol(strrchr(path, '/') + 1, NULL, 10)), contents, false);
        char target[PATH_MAX] = "";
        if (readlink(path, target, sizeof target - 1) < 0)
            return false;
        path =
            target[0] == '/' ? string_format("%s", target) : string_format("%s/%s", folder_of(path), target);
    }
    errno = ELOOP;
    return false;
}

void file_write(const char *path, Text contents) {
    /* A limit on the size of files is then an error like a full disk, which leaves no draft behind. */
    sighandler_t usual = signal(SIGXFSZ, SIG_IGN);
    if (!write_through_links(path[0] == '/' ? path : string_format("./%s", path), contents))
        report_fatal("cannot write %s: %s", path, strerror(errno));
    signal(SIGXFSZ, usual);
}

void file_update(const char *path, Text contents) {
    if (!file_exists(path) || !text_equal(file_read(path, UINT32_MAX - 1), contents))
        file_write(path, contents);
}

bool file_is_same(const char *first, const char *second) {
    struct stat one, other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_folder(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

void file_make_folders(const char *path) {
    if (g_mkdir_with_parents(path, 0777) != 0)
        report_fatal("cannot make the folder %s: %s", path, strerror(errno));
}

Strings file_list(const char *folder) {
    DIR *listing = opendir(folder);
    if (listing == NULL)
        report_fatal("cannot list %s: %s", folder, strerror(errno));
    Strings names = {0};
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            strings_add(&names, string_format("%s", entry->d_name));
    closedir(listing);
    strings_sort(&names);
    return names;
}

Strings file_find(const char *folder) {
    Strings waiting = {0}, files = {0};
    strings_add(&waiting, "");
    for (size_t i = 0; i < waiting.count; i++) {
        Strings names = file_list(string_format("%s/%s", folder, waiting.items[i]));
        for (size_t j = 0; j < names.count; j++) {
            const char *path = string_format("%s%s", waiting.items[i], names.items[j]);
            if (names.items[j][0] == '.')
                continue;
            if (file_is_folder(string_format("%s/%s", folder, path)))
                strings_add(&waiting, string_format("%s/", path));
            else
                strings_add(&files, path);
        }
    }
    strings_sort(&files);
    return files;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

void file_remove(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

/*
 * Starts a process that removes the folder once this one has gone, however it ends: a handler could not
 * do so safely, and could not see SIGKILL. The janitor learns of the end when its pipe closes.
 */
static void start_janitor(const char *folder) {
    int lifeline[2];
    pid_t janitor = pipe2(lifeline, O_CLOEXEC) == 0 ? fork() : -1;
    if (janitor < 0)
        report_fatal("cannot start a process: %s", strerror(errno));
    if (janitor > 0) {
        close(lifeline[0]);
        return;
    }
    setsid();
    dup2(lifeline[0], STDIN_FILENO);
    closefrom(STDOUT_FILENO);
    char unused;
    while (read(STDIN_FILENO, &unused, 1) < 0 && errno == EINTR) {
    }
    file_remove(folder);
    _exit(0);
}

static char *private_folder;
static const char *private_folder_alias;
static pid_t private_folder_owner;

static void remove_private_folder(void) {
    if (getpid() == private_folder_owner)
        file_remove(private_folder);
}

/*
 * The linker and QEMU expand a % in a path, javac splits one at colons and cannot decode every name, and so
 * on. Other programs therefore reach an awkward folder through a descriptor that this process keeps open.
 */
static const char *plain_alias(const char *folder) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    if (folder[0] == '/' && folder[strspn(folder, plain)] == '\0')
        return folder;
    const char *process = realpath("/proc/self", NULL);
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (process == NULL || descriptor < 0)
        report_fatal("cannot open the temporary folder %s: %s", folder, strerror(errno));
    return string_format("%s/fd/%d", process, descriptor);
}

char *file_temporary(const char *name) {
    if (private_folder_owner != getpid()) {
        const char *parent = getenv("TMPDIR");
        if (parent == NULL || *parent == '\0')
            parent = "/tmp";
        private_folder = string_format("%s/barebean-XXXXXX", parent);
        if (mkdtemp(private_folder) == NULL)
            report_fatal("cannot make a temporary folder in %s: %s", parent, strerror(errno));
        private_folder_owner = getpid();
        atexit(remove_private_folder);
        start_janitor(private_folder);
        private_folder_alias = plain_alias(private_folder);
        /* The compiler makes temporary files of its own. */
        if (private_folder_alias != private_folder)
            setenv("TMPDIR", private_folder_alias, 1);
    }
    return string_format("%s/%s", private_folder_alias, name);
}

bool file_is_temporary_folder(const char *path) {
    return private_folder != NULL && file_is_same(path, private_folder);
}

char *file_installed(const char *relative) {
    static const char *prefix;
    if (prefix == NULL) {
        char *program = realpath("/proc/self/exe", NULL);
        if (program == NULL)
            report_fatal("cannot tell where the program is installed: %s", strerror(errno));
        prefix = dirname(dirname(program));
    }
    return string_format("%s/lib/barebean/%s", prefix, relative);
}
