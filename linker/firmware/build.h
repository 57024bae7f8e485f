/*
 * The steps from a board's description to its firmware. For a built-in board make chooses which to take
 * (tool/main.c), and for a user's own the command takes them all (own.h). They leave these files:
 *
 *   open.elf       open firmware with no application
 *   resident.txt   the library classes that open.elf holds
 *   open.a         with FIT_LIBRARY, open firmware without its library, to link tailored firmware from
 *   tailored.ld    its linker script
 *   sealed.a       boot code, HAL and VM, to link sealed images from
 *   sealed.ld      their linker script
 *
 * A failure is fatal, and blames the nearest line of the description.
 */
#pragma once

#include "linker/firmware/parts.h"

typedef struct {
    const Board *board;
    const char *libc;
    const char *objects; /* The folder that has cores/CORE, and the next. Its path has no odd characters. */
    const char *work; /* Below that: boards/NAME, for the board's objects and whatever is made on the way. */
    const char *output; /* For the files above. */
} Build;

/* A file in the folder of the board's work. */
char *build_file(const Build *build, const char *name);

/* The objects of a firmware, without its library, as paths from Build.objects. */
Strings build_objects(const Build *build, FirmwareKind kind);

/* The first of them, which need no VM: the boot code and the port. */
Strings build_port_objects(const Build *build);

/* Writes board.h, which the board's parts are compiled with. Whoever takes the steps compiles them. */
void build_headers(const Build *build);

/* Each of these needs the headers, the compiled parts, and the steps before it. */
void build_scripts(const Build *build);
void build_boot(const Build *build);
void build_sealed_archive(const Build *build);
void build_library(const Build *build);
void build_open_firmware(const Build *build);

/*
 * Links a firmware's objects and whatever `more` adds into NAME.elf and NAME.map in the board's work, and
 * returns the first. It is for measuring: it has far more memory than the board, and no debugging data.
 */
const char *build_trial(const Build *build, FirmwareKind kind, const char *name, const Strings *more);
