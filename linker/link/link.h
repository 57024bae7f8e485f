/*
 * The linker: the VM's own loader, verifier and translator, run on the build machine, and then what lays
 * their results out as a module (vm/model/module.h).
 *
 *   image                              roots           base             world
 *   open firmware's library            ROOTS_LIBRARY   none             open
 *   tailored firmware's library        ROOTS_NEEDS     none             open
 *   what class files need in addition  ROOTS_NEEDS     the firmware's   open
 *   a --linked application             ROOTS_PROGRAM   the firmware's   open
 *   a sealed image                     ROOTS_PROGRAM   none             closed
 *
 * The VM has one set of loaders, so a Link can be asked about until the next one starts. A main class that
 * cannot be loaded, and a passed limit, are fatal (linker/support/report.h).
 */
#pragma once

#include "linker/link/aot_request.h"
#include "linker/link/base.h"
#include "linker/link/network.h"
#include "linker/link/program.h"
#include "linker/link/target.h"

typedef struct Link Link;

/* More bytes of class files than this are a program's libraries, and too many to keep whole on suspicion. */
enum { LARGEST_WHOLE_APPLICATION = 256 << 10 };

typedef enum {
    ROOTS_LIBRARY, /* As much of the library as the budget allows. The program has no application. */
    ROOTS_NEEDS,   /* What the program needs of the library. Its own classes stay class files. */
    ROOTS_PROGRAM, /* The main method, and what --keep names. */
} Roots;

typedef struct {
    const Program *program;
    const Target *target;
    Network network;
    Roots roots;
    const Base *base;
    bool is_closed;      /* No class will ever be added. */
    bool fuses;          /* For a sealed image: its interpreter gets fused handlers (fusion.h). */
    bool omits_variants; /* For a sealed image: flash counts for more than the interpreter's speed. */
    /* For ROOTS_LIBRARY: the most bytes of flash, or 0 for no limit. Too few for its core is fatal. */
    uint32_t budget;
    bool serves_files; /* With a budget: the file server comes first, since no module can add to it. */
    /* For tailored firmware: the board's usual one, whose library stays, whole or as far as it is reached. */
    const Base *usual;
    bool prunes_usual;
    AotRequest aot;
    uint32_t early_heap;    /* For a sealed image: the bytes that the classes of early_classes.h may take. */
    Strings user_functions; /* The C functions that --native defines for the application's methods. */
    Strings user_link;      /* With a base: the start of a command that links them (user_code.h). */
} LinkRequest;

Link *link_module(const LinkRequest *request);

/* Only finds what the program reaches. A main class that does not verify is then one more thing to report. */
Link *link_check(const LinkRequest *request);

/* A module without a base, as an ELF object for the firmware's link. A sealed image holds an archive too. */
void link_write_object(Link *link, Text archive, const char *path);

/* A module with a base, as if it lay at address 0. */
typedef struct {
    Text bytes;               /* Empty if the base has all that is needed. */
    const uint32_t *pointers; /* Ascending: the offsets of the words that its real address is added to. */
    size_t pointer_count;
    uint32_t ram_size; /* What it takes from the start of the method area. */
} PlacedModule;

PlacedModule link_place(Link *link);

/* Whether Class.forName or ClassLoader.loadClass can run. */
bool link_finds_classes(Link *link);

/* Whether a loader of the program's own can define a class. */
bool link_defines_classes(Link *link);

/* Whether HTTP was kept for the sake of the program's URLs. */
bool link_opens_web(const Link *link);

#define LINK_WEB_NOTE \
    "%s is short of flash and the program names no web address, so its URLs cannot open HTTP; --keep " \
    "java.net.URL keeps that"

/* Whether the chip may define classes for any reason, and so needs a method area. */
bool link_loads_classes(const Link *link);

/* Whether nothing is left for the compiler on the chip. */
bool link_is_all_compiled(const Link *link);

/* For an open world: about how many bytes of method area the application would take as class files. */
uint32_t link_appetite(const Link *link);

/* Whether a method that can run, or its verification, needs the application class with this internal name. */
bool link_reaches_class(const Link *link, Text name);
