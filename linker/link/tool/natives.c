/* A build step: writes the prototypes and the thunks of the class library's native methods, and a
 * ROM that holds nothing but refers to all the C code that a real one could. */
#include "linker/link/natives.h"

#include "linker/support/files.h"
#include "linker/support/report.h"

/* Leaves an equal file alone, so that make compiles nothing again. */
static void update(const char *path, const Buffer *contents) {
    if (!file_exists(path) || !text_equal(file_read(path, UINT32_MAX - 1), buffer_text(contents))) {
        file_write(path, buffer_text(contents));
    }
}

int main(int count, char **arguments) {
    if (count != 5) {
        report_fatal("usage: %s CLASSES HEADER.h THUNKS.c EMPTY_ROM.s", arguments[0]);
    }
    ClassPath *library = classpath_new();
    classpath_add(library, arguments[1]);
    List natives = natives_find(library);

    Buffer header = {0};
    buffer_printf(&header, "/* Generated from the class library's native methods. */\n#pragma once\n\n"
                           "#include \"vm/model/class.h\"\n\n");
    natives_write_header(&header, &natives);
    update(arguments[2], &header);

    Buffer thunks = {0};
    /* The second header checks the linker's idea of the VM's structs. */
    buffer_printf(&thunks,
                  "/* Generated from the class library's native methods. */\n#include \"natives.h\"\n\n"
                  "#include \"linker/link/layouts.h\"\n");
    natives_write_thunks(&thunks, &natives);
    update(arguments[3], &thunks);

    Buffer rom = {0};
    buffer_printf(&rom, ".section .rodata\n.globl module_built_in, known_classes, known_methods\n.balign 4\n"
                        "module_built_in:\nknown_classes:\nknown_methods:\n");
    LIST_EACH(const Native, native, &natives) {
        buffer_printf(&rom, ".4byte thunk_%s\n", native->name);
    }
    update(arguments[4], &rom);
    return 0;
}
