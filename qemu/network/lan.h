/*
 * The network of the command's emulators. A process of its own serves it, which ends with the one that opened
 * it. It outlasts each emulator, so forwarded ports and the capture go on when --watch starts another.
 */
#pragma once

#include "linker/support/buffer.h"

typedef struct Lan Lan;

/* Where the wire meets the board. */
typedef struct {
    enum {
        LAN_CONTROLLER, /* The Ethernet controller of QEMU's machine. */
        LAN_W5500,      /* On an RP2040's SPI. */
        LAN_UART,       /* With SLIP. */
        LAN_CHANNEL,    /* The host channel. */
    } kind;

    unsigned uart;    /* The console's is 0. */
    const char *pins; /* The W5500's, as qemu/rp2040js/ethernet.js takes them. */
} LanPort;

typedef struct {
    bool is_wanted;
    Strings forwards;    /* Each is HOSTPORT:BOARDPORT[/udp]. */
    const char *capture; /* A pcap file to write, or NULL. */
    const char *socket;  /* What takes the router's place, or NULL. */
} LanOptions;

/* At most once. A failure is fatal. */
Lan *lan_open(const LanOptions *options, LanPort port);

const LanPort *lan_port(const Lan *lan);

/* A new wire, in place of the last. Returns the emulator's end: a stream socket that is the caller's to
 * close. */
int lan_connect(Lan *lan);

/* Closes the connections of a program that has stopped, and has new clients wait for the next. With
 * `lingers`, it first waits until what the program sent has been delivered, or nobody takes it. */
void lan_end_program(Lan *lan, bool lingers);

/* Without its plug, the wire loses every frame. */
void lan_plug(Lan *lan, bool is_plugged);
