/* The process that carries frames between the board's wire and either the router or the user's socket. */
#pragma once

#include "qemu/network/capture.h"
#include "qemu/network/forwards.h"
#include "qemu/network/wire.h"

typedef enum {
    ORDER_CONNECT, /* Comes with the descriptor of a new emulator's wire. */
    ORDER_FORGET,  /* The program has been stopped. */
    ORDER_FINISH,  /* It has ended, and its last bytes are to be delivered first. */
    ORDER_UNPLUG,
    ORDER_PLUG,
} RelayOrderKind;

/* An order is sent back when it is done. Its tag tells it from one whose sender did not wait. */
typedef struct {
    RelayOrderKind kind;
    uint32_t tag;
} RelayOrder;

typedef struct {
    int orders;
    Framing framing; /* Of the board's wires. */
    int peer;        /* The user's socket, or -1 for the router. */
    Forwards forwards;
    Capture capture;
} RelaySettings;

/* Returns once the orders have ended. */
void relay_run(const RelaySettings *settings);
