/* The host's side of the link that hal/link.h defines. Nothing here reads or writes a descriptor. */
#pragma once

#include "linker/support/buffer.h"
#include "qemu/emulator.h"

typedef enum { LINK_IN_DATA, LINK_AFTER_ESCAPE, LINK_BEFORE_STATUS, LINK_EXITED } LinkPhase;

/* Zero, with an output, is a new link. */
typedef struct {
    EmulatorOutput *output;
    void *context;
    void (*overhear)(Text errors);
    LinkPhase phase;
    Buffer *profile; /* Receives the profiler's samples, unless it is NULL. */
    uint8_t stream;
    int exit_status;
    unsigned input_requests; /* The board asks again after each reset. */
    bool input_ended;
    bool upload_requested;
    bool in_upload;       /* From the restart that follows the request, up to the next. */
    Buffer upload_output; /* What the board sends meanwhile. */
    Buffer queue;         /* Encoded input that is still to be sent. */
} Link;

/* Takes the board's bytes, however they are split up, and passes the program's output on. */
void link_receive(Link *link, const uint8_t *bytes, size_t length);

void link_queue(Link *link, const uint8_t *bytes, size_t length);
void link_queue_end(Link *link);

/* Drops the start of the queue, once it has been sent. */
void link_dequeue(Link *link, size_t length);
