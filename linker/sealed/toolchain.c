#include "linker/sealed/toolchain.h"

#include "linker/firmware/catalog.h"
#include "linker/firmware/compiler.h"
#include "linker/support/process.h"

const char *toolchain_file(const char *board, const char *name) {
    return catalog_file(catalog_find(board), name);
}

static Strings lines_of(Text text) {
    Strings lines = {0};
    char *rest = string_of_text(text);
    for (char *line; (line = strsep(&rest, "\n")) != NULL;) {
        if (*line != '\0') {
            strings_add(&lines, line);
        }
    }
    return lines;
}

Strings toolchain_command(const char *board) {
    const Target *target = catalog_find(board)->target;
    compiler_require(target);
    return compiler_link_command(target, catalog_libc(target));
}

Strings toolchain_functions(const char *board, const char *object) {
    Strings command = {0};
    STRINGS_ADD(&command, compiler_tool(catalog_find(board)->target, "nm"), "--defined-only", "--extern-only",
                "--format=just-symbols", object);
    return lines_of(text_of_string(process_check(NULL, &command)));
}
