/*
 * Stand-ins: smaller functions that take the place of the VM's own in a sealed image whose program cannot
 * tell the difference. linker/sealed/stand_ins.c says when each does. Only calls from other source files are
 * turned, and they cost nothing more.
 */
#pragma once

#pragma GCC diagnostic ignored "-Wunused-parameter"

/* Heads the definition. Its type is checked against the original's, and its symbol is what `ld --wrap` seeks.
 */
#define STAND_IN(Result, name, parameters) \
    __typeof__(name) instead_of_##name __asm__("__wrap_" #name); \
    Result instead_of_##name parameters
