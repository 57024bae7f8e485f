/*
 * Ports of 127.0.0.1 that lead to the board. They listen from the start, but the router serves one only when
 * the board has an address and, for TCP, has accepted a trial SYN. Even then a TCP client is admitted only
 * once the board has been heard again, since it may have been reset. Meanwhile clients wait in the backlog.
 */
#pragma once

#include "qemu/network/router.h"

typedef struct {
    uint16_t host_port;
    uint16_t board_port;
    bool is_udp;
    int socket;
    int served;           /* The router's descriptor for the socket, or -1. */
    bool is_admitting;    /* The router may take what waits. */
    bool has_client;      /* One waits, and is not being admitted. */
    double first_refusal; /* When the board first refused a trial, or 0. */
} Forward;

typedef struct {
    Forward *items;
    size_t count;
    Router *router;
    Station board;        /* Its address is 0 until a frame shows it. */
    double last_heard;    /* When it last sent one, if only to ask for an address. */
    double waiting_since; /* When the first of the waiting clients came. */
    bool searches;        /* The board's link does not announce its address. */
    uint32_t searched;    /* How many addresses were asked for. */
    double next_trial;    /* By process_seconds. */
    bool has_warned;      /* Of an address that the router cannot reach. */
    size_t first_watched;
} Forwards;

/* Binds each HOSTPORT:BOARDPORT[/udp]. A failure is fatal. */
Forwards forwards_open(const Strings *descriptions);

/* Serves none, until the board has shown itself again. */
void forwards_forget_board(Forwards *forwards);

/* Shown each frame from the board, before the router. */
void forwards_see(Forwards *forwards, Text frame);

/* As router_watch and router_serve, and after each of them. */
int forwards_watch(Forwards *forwards, Buffer *watched);
void forwards_serve(Forwards *forwards, const struct pollfd *watched);
