/* What `barebean disassemble` prints: the code that a finished link has put in its module. */
#pragma once

#include "linker/link/aot.h"
#include "linker/link/items.h"

/*
 * Prints the methods that match any of the patterns (patterns.h), or with none the application's. A pattern
 * that matches no method with code in the module is fatal.
 */
void listing_print(Link *link, const Strings *patterns);

/* item_name, but with a string as a Java literal, which keeps it on one line. */
char *listing_name(const Item *item);

/* machine.c. The method must be compiled. This runs arm-none-eabi-objdump. */
void listing_print_machine_code(Link *link, const AotUnit *unit);
