/* The process that carries frames between the board's wire and either the router or the user's socket. */
#pragma once

#include "qemu/network/capture.h"
#include "qemu/network/forwards.h"
#include "qemu/network/wire.h"

/* Each is one byte on the socket of orders, and is answered with one when it is done. */
typedef enum {
    ORDER_CONNECT, /* Comes with the descriptor of a new emulator's wire. */
    ORDER_RESTART, /* Another program runs on the same wire. */
    ORDER_UNPLUG,
    ORDER_PLUG,
    ORDER_FINISH, /* The program has ended, and its last bytes are to be delivered. */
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
