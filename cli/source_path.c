#include "cli/source_path.h"

#include "linker/classpath/classpath.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <libgen.h>
#include <regex.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define UTF8_MARK "\xEF\xBB\xBF"

static bool strip_mark(Text *contents) {
    bool has_mark = text_starts_with(*contents, TEXT(UTF8_MARK));
    *contents = text_slice(*contents, has_mark ? strlen(UTF8_MARK) : 0, contents->length);
    return has_mark;
}

const char *source_path_root(const char *source) {
    Text contents = file_read(source, CLASSPATH_MAX_FILE_SIZE);
    strip_mark(&contents);
    Buffer root = {0};
    buffer_printf(&root, "%s", dirname(string_format("%s", source)));
    regex_t declaration;
    regmatch_t match[2];
    regcomp(&declaration, "^[ \t]*package[ \t]+([^; \t]+)[ \t]*;", REG_EXTENDED | REG_NEWLINE);
    if (regexec(&declaration, (const char *)contents.bytes, 2, match, 0) == 0)
        for (regoff_t i = match[1].rm_so; i <= match[1].rm_eo; i++)
            if (i == match[1].rm_eo || contents.bytes[i] == '.')
                buffer_printf(&root, "/..");
    regfree(&declaration);
    return (const char *)root.bytes;
}

static const char *add_stand_in(SourcePath *path, const char *folder) {
    const char *stand_in = file_temporary(string_format("sources-%zu", path->stand_ins.count));
    STRINGS_ADD(&path->stand_ins, string_format("%s/", stand_in), string_format("%s/", folder));
    return stand_in;
}

/* The copy keeps the source's time, by which javac chooses between it and a class file. */
static void copy_unmarked(const char *source, Text contents, const char *copy) {
    file_make_folders(dirname(string_format("%s", copy)));
    file_write(copy, contents);
    struct stat status;
    if (stat(source, &status) == 0)
        utimensat(AT_FDCWD, copy, (struct timespec[]){status.st_atim, status.st_mtim}, 0);
}

const char *source_path_add(SourcePath *path, const char *source) {
    Text contents = file_read(source, CLASSPATH_MAX_FILE_SIZE);
    if (text_starts_with(contents, TEXT("\xFF\xFE")) || text_starts_with(contents, TEXT("\xFE\xFF")))
        report_fatal("%s is saved as UTF-16; save it as UTF-8", source);

    /* A module declaration would put the barebean.* API out of reach. */
    const char *root = source_path_root(source);
    if (!strings_contain(&path->roots, root) && !file_exists(string_format("%s/module-info.java", root)))
        strings_add(&path->roots, root);

    if (!strip_mark(&contents))
        return strchr("@-", source[0]) != NULL ? string_format("./%s", source) : source;
    const char *copy = string_format("%s/%s", add_stand_in(path, dirname(string_format("%s", source))),
                                     basename(string_format("%s", source)));
    copy_unmarked(source, contents, copy);
    return copy;
}

/* A folder with a dot or a dash in its name is no package. */
static void copy_marked_sources(const char *root, const char *copies) {
    FTS *walk = fts_open((char *[]){string_format("%s/.", root), NULL}, FTS_LOGICAL, NULL);
    for (FTSENT *entry; walk != NULL && (entry = fts_read(walk)) != NULL;) {
        if (entry->fts_info == FTS_D && entry->fts_level > 0 && strpbrk(entry->fts_name, ".-") != NULL)
            fts_set(walk, entry, FTS_SKIP);
        if (entry->fts_info != FTS_F || !string_ends_with(entry->fts_name, ".java") ||
            entry->fts_statp->st_size > CLASSPATH_MAX_FILE_SIZE || access(entry->fts_path, R_OK) != 0)
            continue;
        Text file = file_read(entry->fts_path, CLASSPATH_MAX_FILE_SIZE), contents = file;
        if (strip_mark(&contents))
            copy_unmarked(entry->fts_path, contents,
                          string_format("%s%s", copies, entry->fts_path + strlen(root)));
        free((void *)file.bytes);
    }
    if (walk != NULL)
        fts_close(walk);
}

const char *source_path_join(SourcePath *path, bool unmarked) {
    /* With an empty source path, javac would take sources from the working folder. */
    Buffer joined = {0};
    buffer_printf(&joined, "%s", file_temporary("no-sources"));
    for (size_t i = 0; i < path->roots.count; i++) {
        const char *root = path->roots.items[i];
        if (unmarked) {
            const char *copies = add_stand_in(path, root);
            copy_marked_sources(root, copies);
            buffer_printf(&joined, ":%s", copies);
        }
        const char *real = strchr(root, ':') != NULL ? realpath(root, NULL) : NULL;
        const char *element = real != NULL ? add_stand_in(path, root) : root;
        if (real != NULL && symlink(real, element) != 0)
            report_fatal("cannot make a link to %s: %s", root, strerror(errno));
        buffer_printf(&joined, ":%s", element);
    }
    return (const char *)joined.bytes;
}

char *source_path_restore(const SourcePath *path, const char *messages) {
    Buffer restored = {0};
    buffer_append(&restored, "", 0);
    while (*messages != '\0') {
        size_t i = 0;
        while (i < path->stand_ins.count && !string_starts_with(messages, path->stand_ins.items[i]))
            i += 2;
        bool found = i < path->stand_ins.count;
        buffer_append(&restored, found ? path->stand_ins.items[i + 1] : messages,
                      found ? strlen(path->stand_ins.items[i + 1]) : 1);
        messages += found ? strlen(path->stand_ins.items[i]) : 1;
    }
    return (char *)restored.bytes;
}
