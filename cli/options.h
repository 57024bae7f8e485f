/* The command line. A mistake in it is fatal, with EXIT_USAGE. */
#pragma once

#include "linker/archive/writer.h"
#include "linker/link/aot_request.h"
#include "qemu/network/lan.h"

/* Each option belongs to a group, and each command says which groups it takes. */
typedef enum {
    TAKES_BOARD = 1 << 0,
    TAKES_PROGRAM = 1 << 1, /* A program with its arguments, and the options of `java`. */
    TAKES_EMULATION = 1 << 2,
    TAKES_OUTPUT = 1 << 3,
    TAKES_WHY = 1 << 4,
    TAKES_DRY_RUN = 1 << 5,
    TAKES_PORT = 1 << 6,
    TAKES_TIMEOUT = 1 << 7,
    TAKES_NAME = 1 << 8, /* One operand. */
    TAKES_KEY = 1 << 9,
    TAKES_FIRMWARE = 1 << 10,
    TAKES_MONITOR = 1 << 11,
    TAKES_METHOD = 1 << 12,
    TAKES_FILES = 1 << 13,
    TAKES_ERASE = 1 << 14,
    TAKES_PATHS = 1 << 15, /* Any number of operands. */
} OptionGroup;

/* A string that was not given is NULL. */
typedef struct {
    bool help;
    bool emulates; /* The command is `run`. */
    const char *board;

    /* The program is one of these: sources, a JAR, a main class or a built image. */
    Strings sources;
    const char *jar;
    const char *main_class;
    const char *image;

    bool shapes_program; /* One of the next options was given, which a built image could not obey. */
    const char *class_path;
    ArchiveSettings launch; /* All but the main class. */
    bool sealed;
    bool linked;            /* The application goes into the archive's module, in place of its class files. */
    Strings keep;           /* Patterns of classes. */
    Strings keep_resources; /* Those that have a slash. */
    Strings locales;
    Strings zones;
    Strings authorities; /* The files of --ca. */
    Strings natives;
    AotRequest aot;
    Strings aot_profiles; /* The files whose lines are in `aot`. */

    const char *key;
    const char *trust;

    const char *files; /* The folder that the volume starts with. */
    const char *volume;
    bool erase_volume;

    bool tailor;
    bool watch;
    bool count;
    double timeout_seconds;
    const char *scenario;
    const char *trace_pins;
    const char *profile; /* The file of folded stacks. */
    LanOptions network;

    const char *output;
    const char *why;
    Strings methods; /* Patterns. */
    bool dry_run;
    const char *port;
    uint32_t baud;
    bool monitor;
    const char *name;
    Strings operands;
    bool recursive;
} Options;

/* `arguments` follow the command's name, and end in NULL. */
Options options_parse(const char *command, unsigned groups, char *const *arguments);

/* Whether the path has the extension of something that `build` writes. */
bool options_is_image(const char *path);

/* Each option that was given a file for the command itself to read or write, and then that file. */
Strings options_files(const Options *options);

/* Prints a line for each option of the groups. */
void options_describe(unsigned groups);
