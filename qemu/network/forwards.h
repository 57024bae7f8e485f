/*
 * Ports of 127.0.0.1 that lead to the board. They listen from the start, but the router serves one only when
 * the board has an address and, for TCP, has accepted a trial SYN. Until then its clients wait in the
 * backlog.
 */
#pragma once

#include "qemu/network/router.h"

typedef struct {
    uint16_t host_port;
    uint16_t board_port;
    bool is_udp;
    int socket;
    bool is_served;
    bool has_client;      /* One waits, while it is not served. */
    double first_refusal; /* When the board first refused a trial, or 0. */
} Forward;

typedef struct {
    Forward *items;
    size_t count;
    Router *router;
    Station board;     /* Its address is 0 until a frame shows it. */
    double last_heard; /* When it last sent one, if only to ask for an address. */
    bool searches;     /* The board's link does not announce its address. */
    uint32_t searched; /* How many addresses were asked for. */
    double next_trial; /* By process_seconds. */
    size_t first_watched;
} Forwards;

/* Binds each HOSTPORT:BOARDPORT[/udp]. A failure is fatal. */
Forwards forwards_open(const Strings *descriptions);

/* Serves none, until the board has shown itself again. */
void forwards_forget_board(Forwards *forwards);

/* Shown each frame from the board, before the router. */
void forwards_see(Forwards *forwards, Text frame);

/* As router_watch and router_serve. */
int forwards_watch(Forwards *forwards, Buffer *watched);
void forwards_serve(Forwards *forwards, const struct pollfd *watched);
