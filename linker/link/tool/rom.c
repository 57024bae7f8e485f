/* A build step: prelinks the class library for open firmware. */
#include "linker/link/library.h"
#include "linker/link/unresolved.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include <stdlib.h>

static void write_unresolved(const char *path, const List *all) {
    Buffer lines = {0};
    LIST_EACH(const Unresolved, unresolved, all) {
        buffer_printf(&lines, "%s, used by %s\n", unresolved->subject,
                      item_name(unresolved->callers.items[0]));
    }
    file_write(path, buffer_text(&lines));
    if (all->count > 0) {
        report_note("warning: the class library has %zu unresolved references; see %s", all->count, path);
    }
}

int main(int count, char **arguments) {
    if (count != 4 && count != 5) {
        report_fatal("usage: %s CLASSES ROM.s RESIDENT.txt [BUDGET]", arguments[0]);
    }
    ClassPath *library = classpath_new();
    classpath_add(library, arguments[1]);
    uint32_t budget = count == 5 ? (uint32_t)strtoul(arguments[4], NULL, 10) : 0;
    LibraryRom result = library_prelink(library, budget);
    if (budget == 0) {
        write_unresolved(string_format("%s.unresolved", arguments[2]), &result.unresolved);
    }
    Buffer list = {0};
    buffer_printf(&list, RESIDENT_LIST_HEADER);
    for (size_t i = 0; i < result.resident.count; i++) {
        buffer_printf(&list, "%s\n", result.resident.items[i]);
    }
    file_write(arguments[3], buffer_text(&list));
    file_write(arguments[2], result.rom.assembly);
    return 0;
}
