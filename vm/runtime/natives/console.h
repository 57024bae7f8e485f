/* How the natives of System.out and System.err reach the console. */
#pragma once

#include "vm/model/object.h"

/* What is left of one call's output. */
typedef struct ConsoleWrite {
    Object *source;
    /* Sends a few characters, and says whether there are more. */
    bool (*send_some)(struct ConsoleWrite *write);
    int32_t next;
    int32_t end;
    bool is_error;
} ConsoleWrite;

/* NULL until a second thread starts, so that an image with one thread leaves console_share out. */
extern void (*console_sharer)(const ConsoleWrite *write);

/* Sends it all, but lets other threads run meanwhile, by leaving the native pending. */
void console_share(const ConsoleWrite *write);
