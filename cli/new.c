/* barebean new: a project from the installation's template. */
#include "cli/commands.h"

#include "cli/boards.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include <ctype.h>
#include <glib.h>
#include <libgen.h>
#include <stdio.h>

enum { LARGEST_TEMPLATE_FILE = 16 << 20 };

typedef struct {
    const char *placeholder;
    const char *value;
} Substitution;

/* The folder's name, reduced to what Maven takes for an artifact and a shell for one word. */
static const char *artifact_name(const char *path) {
    Buffer name = {0};
    for (const char *at = basename(string_format("%s", path)); *at != '\0'; at++) {
        if (isalnum((unsigned char)*at))
            buffer_printf(&name, "%c", tolower((unsigned char)*at));
        else if (name.length != 0 && name.bytes[name.length - 1] != '-' && isalnum((unsigned char)at[1]))
            buffer_printf(&name, "-");
    }
    return name.length != 0 ? (const char *)name.bytes : "application";
}

static Text substitute(Text contents, const Substitution *substitutions) {
    Buffer out = {0};
    while (contents.length != 0) {
        const Substitution *found = substitutions;
        while (found->placeholder != NULL && !text_starts_with(contents, text_of_string(found->placeholder)))
            found++;
        Text replacement =
            found->placeholder != NULL ? text_of_string(found->value) : text_slice(contents, 0, 1);
        buffer_append(&out, replacement.bytes, replacement.length);
        uint32_t taken = found->placeholder != NULL ? (uint32_t)strlen(found->placeholder) : 1;
        contents = text_slice(contents, taken, contents.length);
    }
    return buffer_text(&out);
}

/* The template spells a leading dot as an underscore, so that its files mean nothing where they lie. */
static void copy_tree(const char *from, const char *to, const Substitution *substitutions) {
    if (!file_is_folder(from)) {
        Text contents = file_read(from, LARGEST_TEMPLATE_FILE);
        file_write(to, string_ends_with(from, ".jar") ? contents : substitute(contents, substitutions));
        return;
    }
    file_make_folders(to);
    Strings names = file_list(from);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        copy_tree(string_format("%s/%s", from, name),
                  string_format("%s/%s%s", to, name[0] == '_' ? "." : "", name + (name[0] == '_')),
                  substitutions);
    }
}

/* Both are absolute, with no links in them. */
static const char *path_from(const char *folder, const char *target) {
    Buffer path = {0};
    char *common = string_format("%s", folder);
    for (; !string_starts_with(string_format("%s/", target), string_format("%s/", common));
         *strrchr(common, '/') = '\0')
        buffer_printf(&path, "../");
    target += strlen(common);
    buffer_printf(&path, "%s", target + (*target == '/'));
    return (const char *)path.bytes;
}

/* The project gets a board that extends the user's, so that its Makefile needs no path that make would split.
 */
static void refer_to_board(const char *project, const Board *board) {
    const char *folder = string_format("%s/board", project);
    file_make_folders(folder);
    const char *base = g_shell_quote(path_from(realpath(folder, NULL), board->folders.items[0]));
    file_write(string_format("%s/board.mk", folder),
               text_of_string(string_format("VERSION = 1\nEXTENDS = %s\nNAME = %s\n", base, board->name)));
}

int command_new(const Options *options) {
    const char *folder = options->name;
    if (folder == NULL || *folder == '\0')
        report_usage("'new' needs the name of a folder to make");
    const Board *board = boards_find(options->board);
    if (file_exists(folder) && (!file_is_folder(folder) || file_list(folder).count != 0))
        report_fatal("%s already exists, and is not an empty folder", folder);

    const Substitution substitutions[] = {{"@NAME@", artifact_name(folder)},
                                          {"@BOARD@", board->is_own ? "./board" : board->name},
                                          {"@BOARD_NAME@", board->name},
                                          {"@VERSION@", command_version},
                                          {0}};
    copy_tree(file_installed("template"), folder, substitutions);
    copy_tree(file_installed("maven"), string_format("%s/lib", folder), substitutions);
    if (board->is_own)
        refer_to_board(folder, board);
    printf("Made %s for %s. In that folder, 'make test' runs it on the emulator.\n", folder, board->name);
    return 0;
}
