#include "linker/support/files.h"

#include "linker/support/report.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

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

static bool write_whole(const char *path, Text contents) {
    FILE *file = fopen(path, "wbe");
    if (file == NULL)
        return false;
    bool written = contents.length == 0 || fwrite(contents.bytes, contents.length, 1, file) == 1;
    return fclose(file) == 0 && written;
}

void file_write(const char *path, Text contents) {
    /* A device or a link is written through: a rename would replace it. */
    struct stat status;
    bool in_place = lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
    char *draft = string_format("%s.%d.part", path, (int)getpid());
    if (in_place ? !write_whole(path, contents) : !write_whole(draft, contents) || rename(draft, path) != 0) {
        int cause = errno;
        unlink(draft);
        report_fatal("cannot write %s: %s", path, strerror(cause));
    }
    free(draft);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void file_make_folders(const char *path) {
    for (size_t end = 1; end <= strlen(path); end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        char *folder = string_format("%.*s", (int)end, path);
        if (mkdir(folder, 0777) != 0 && !file_is_folder(folder))
            report_fatal("cannot make the folder %s: %s", folder, strerror(errno));
        free(folder);
    }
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

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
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
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    _exit(0);
}

static char *private_folder;
static pid_t private_folder_owner;

static void remove_private_folder(void) {
    if (getpid() == private_folder_owner)
        nftw(private_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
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
    }
    return string_format("%s/%s", private_folder, name);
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
