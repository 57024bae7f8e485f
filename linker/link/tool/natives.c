/* A build step: writes the prototypes and the thunks of the class library's native methods, and a
 * module that holds nothing but refers to all the C code that a real one could. */
#include "linker/link/natives.h"

#include "linker/support/files.h"
#include "linker/support/report.h"

int main(int count, char **arguments) {
    if (count != 5) {
        report_fatal("usage: %s CLASSES HEADER.h THUNKS.c EMPTY_MODULE.s", arguments[0]);
    }
    ClassPath *library = classpath_new();
    classpath_add(library, arguments[1]);
    List natives = natives_find(library);

    Buffer header = {0};
    buffer_printf(&header, "/* Generated from the class library's native methods. */\n#pragma once\n\n"
                           "#include \"vm/model/class.h\"\n\n");
    natives_write_header(&header, &natives);
    file_update(arguments[2], buffer_text(&header));

    Buffer thunks = {0};
    /* The second header checks the linker's idea of the VM's structs. */
    buffer_printf(&thunks,
                  "/* Generated from the class library's native methods. */\n#include \"natives.h\"\n\n"
                  "#include \"linker/link/layouts.h\"\n");
    natives_write_thunks(&thunks, &natives);
    natives_write_leaves(&thunks, &natives);
    file_update(arguments[3], buffer_text(&thunks));

    Buffer module = {0};
    buffer_printf(&module,
                  ".section .rodata\n.globl module_built_in, known_classes, known_methods\n.balign 4\n"
                  "module_built_in:\nknown_classes:\nknown_methods:\n");
    LIST_EACH(const Native, native, &natives) {
        buffer_printf(&module, ".4byte thunk_%s\n", native->name);
    }
    buffer_printf(&module, ".globl empty_module_end\nempty_module_end:\n");
    file_update(arguments[4], buffer_text(&module));
    return 0;
}
