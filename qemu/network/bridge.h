/* Makes a station on Ethernet of a board that sends bare IPv4 packets. It has one peer, which is its router.
 */
#pragma once

#include "qemu/network/frame.h"

/* With only its sinks and their context, it knows nothing yet. */
typedef struct {
    FrameSink *to_board; /* Gets frames of IPv4 only, and is to strip their headers. */
    FrameSink *to_peer;
    void *context;
    uint32_t address; /* The board's, or 0. */
    bool knows_peer;
    Mac peer;
} Bridge;

extern const Mac bridge_mac;

void bridge_from_board(Bridge *bridge, Text packet);
void bridge_from_peer(Bridge *bridge, Text frame);
