/* How the interpreter runs on the core that this is compiled for. */
#pragma once

/*
 * On a chip it is threaded: its state stays in r4 to r8, each handler jumps to the next, instructions have
 * variants, and compiled code can take over. On the host, handlers return to a loop.
 */
#if defined(__thumb__)
#define IS_THREADED 1
#else
#define IS_THREADED 0
#endif

/* GCC makes no tail calls in Thumb-1, so there every handler is in assembly. */
#if defined(__thumb__) && !defined(__thumb2__)
#define HAS_HANDLERS_IN_C 0
#else
#define HAS_HANDLERS_IN_C 1
#endif
