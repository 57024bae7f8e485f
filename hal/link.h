/*
 * The link: three standard streams and an exit status over one UART, for a board that the command runs.
 *
 * Bytes stand for themselves, except that LINK_ESCAPE and the byte after it make a message. UTF-8 never
 * contains the escape, so text passes unchanged. docs/boards.md has the table.
 */
#pragma once

/* A host asks for the link by giving this as the semihosting command line. It ends in the version. */
#define LINK_NAME "barebean-link-1"

enum {
    LINK_ESCAPE = 0xFF, /* After an escape, in either direction: a data byte of this value. */

    /* From the board. */
    LINK_STDOUT = 1,     /* What follows belongs to stdout. */
    LINK_STDERR = 2,     /* What follows belongs to stderr. */
    LINK_WANT_INPUT = 3, /* The program has begun to read. The host sends nothing before this. */
    LINK_EXIT = 4,       /* The next byte, as it is, is the exit status. */
    LINK_RESTART = 7,    /* The firmware starts again, and has forgotten all input. */
    LINK_PROFILE = 8,    /* What follows is the profiler's samples. */

    /* From the host. */
    LINK_END_OF_INPUT = 5,
    LINK_UPLOAD = 6, /* Stop the application, and receive another. This may be sent at any time. */
};
