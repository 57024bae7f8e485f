#include "linker/sealed/toolchain.h"

#include "linker/firmware/catalog.h"
#include "linker/firmware/compiler.h"
#include "linker/support/process.h"
#include <glib.h>

const char *toolchain_file(const char *board, const char *name) {
    return catalog_file(catalog_find(board), name);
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
    Strings names = {0};
    strings_add_each(
        &names, (const char *const *)g_strsplit(g_strchomp((char *)process_check(NULL, &command)), "\n", 0));
    return names;
}
