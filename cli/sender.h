/* The sending side of an upload (boot/update/protocol.h), over any line to a board. */
#pragma once

#include "boot/update/identity.h"
#include "linker/support/buffer.h"

typedef struct Line {
    int (*read)(struct Line *line, double seconds); /* A byte, or -1 if none comes in time. */
    void (*write)(struct Line *line, Text bytes);
    void (*progress)(uint32_t done, uint32_t total); /* May be NULL. */
} Line;

/* What a board says of itself when it is ready. */
typedef struct {
    uint32_t version;
    char board[64];
    FirmwareIdentity firmware; /* Firmware that takes no modules gives no exact number, which is then 0. */
    uint32_t room;
    bool needs_signature;
} Greeting;

/* Passes over whatever the application still printed. */
bool sender_await_greeting(Line *line, double seconds, Greeting *greeting);

typedef enum { SENDER_ACCEPTED, SENDER_REFUSED, SENDER_NO_ANSWER } SenderOutcome;

/* After a greeting, sends the archive and reads up to the end of the verdict. A refusal sets `reason`. */
SenderOutcome sender_send(Line *line, Text archive, const char **reason);

/* After a greeting, has the board go back to its application. */
void sender_cancel(Line *line);
