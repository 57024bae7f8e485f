/* The step of a firmware's build that links its class library. */
#include "cli/commands.h"
#include "linker/link/library.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include <stdlib.h>

int command_link_library(char **operands, int count) {
    if (count != 3 && count != 4)
        report_usage("link-library takes CORE OBJECT RESIDENT.txt [BUDGET]");
    Program program = {.library = classpath_new()};
    classpath_add(program.library, file_installed("classes.jar"));
    Link *link =
        link_module(&(LinkRequest){.program = &program,
                                   .target = target_of_core(operands[0]),
                                   .roots = ROOTS_LIBRARY,
                                   .budget = count == 4 ? (uint32_t)strtoul(operands[3], NULL, 10) : 0});
    file_write(operands[2], library_list(link));
    link_write_object(link, TEXT(""), operands[1]);
    return 0;
}
