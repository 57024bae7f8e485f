/* libslirp: a router with DHCP and DNS, which turns the board's connections into this machine's. */
#pragma once

#include "qemu/network/frame.h"
#include <poll.h>

enum { ROUTER_NETWORK = 0x0A000200, ROUTER_NETWORK_SIZE = 256, ROUTER_ADDRESS = ROUTER_NETWORK + 2 };

enum { ROUTER_FIRST_LEASE = ROUTER_NETWORK + 15 };

typedef struct {
    FrameSink *to_board;
    void *context;
    struct Slirp *slirp;
    Buffer *watched;
    bool reads;
} Router;

extern const Station router_station;

/* Whether a board on the router's network may have this address. */
bool router_can_reach(uint32_t address);

/* Starts it, or starts it afresh: without its connections, leases and forwards. */
void router_reset(Router *router);

void router_from_board(Router *router, Text frame);

/* Adds its `struct pollfd`s to those in `watched`, and returns how many milliseconds it can wait. Without
 * `reads`, it takes nothing from this machine's sockets. */
int router_watch(Router *router, Buffer *watched, bool reads);

/* Does what the poll allows. */
void router_serve(Router *router);

/* Whether it holds bytes of the board's that this machine's sockets have not taken, as of router_watch. */
bool router_has_unsent(const Router *router, size_t first_watched);

/* Has it serve a socket that is bound to a port of 127.0.0.1. That stays open when the forward is removed.
 * Returns the descriptor that it will watch, or -1. */
int router_add_forward(Router *router, int socket, bool is_udp, uint32_t address, uint16_t port);
void router_remove_forward(Router *router, bool is_udp, uint16_t host_port);
