/* Frames on a stream socket that is never waited for. */
#pragma once

#include "qemu/network/frame.h"
#include <poll.h>

typedef enum {
    FRAMING_LENGTH, /* QEMU's: each frame follows its length, in 4 big-endian bytes. */
    FRAMING_SLIP,   /* RFC 1055. */
} Framing;

typedef struct {
    int descriptor; /* -1 once the other end has gone. Frames are then dropped. */
    Framing framing;
    Buffer received; /* The start of a frame. */
    bool is_escaped;
    Buffer unsent;
} Wire;

/* Takes over the descriptor, or -1, and closes the one before. */
void wire_connect(Wire *wire, int descriptor, Framing framing);

/* Whether so much waits to be sent that its source should be left unread. */
bool wire_is_crowded(const Wire *wire);

/* Queues a frame. It is dropped only if far more waits than makes the wire crowded. */
void wire_send(Wire *wire, Text frame);
void wire_flush(Wire *wire);

struct pollfd wire_watched(const Wire *wire, bool reads);

/* Reads once, and passes on each frame that is whole. Returns whether there was anything. */
bool wire_receive(Wire *wire, FrameSink *sink, void *context);
