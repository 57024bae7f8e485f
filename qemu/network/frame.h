/* Reading and making the few kinds of Ethernet frame that the command itself looks at. */
#pragma once

#include "linker/support/buffer.h"

/* Offsets are from the start of the frame. Those of IPv4's payload are from the start of that. */
enum { MAC_LENGTH = 6, FRAME_SOURCE = 6, FRAME_TYPE = 12, FRAME_HEADER = 14 };

enum { TYPE_IPV4 = 0x0800, TYPE_ARP = 0x0806 };

enum { ARP_OPERATION = 20, ARP_SENDER = 28, ARP_TARGET = 38, ARP_END = 42 };

enum { ARP_REQUEST = 1, ARP_REPLY = 2 };

enum { IPV4_FRAGMENT = 20, IPV4_PROTOCOL = 23, IPV4_SOURCE = 26, IPV4_DESTINATION = 30, IPV4_END = 34 };

enum { PORT_SOURCE = 0, PORT_DESTINATION = 2, SEGMENT_FLAGS = 13, SEGMENT_HEADER = 20 };

enum { DATAGRAM_HEADER = 8, DHCP_SERVER_PORT = 67, DHCP_CLIENT_PORT = 68 };

enum { SEGMENT_SYN = 0x02, SEGMENT_RST = 0x04 };

typedef struct {
    uint8_t bytes[MAC_LENGTH];
} Mac;

/* Addresses of IPv4 are numbers: 10.0.2.2 is 0x0A000202. */
typedef struct {
    Mac mac;
    uint32_t address;
} Station;

/* Where frames go next. The frame is borrowed for the call. */
typedef void FrameSink(void *context, Text frame);

extern const Mac frame_broadcast;

/* A big-endian number of `size` bytes, or 0 if the bytes end before it does. */
uint32_t frame_number(Text bytes, uint32_t offset, uint32_t size);
void frame_append_number(Buffer *bytes, uint32_t number, uint32_t size);

bool frame_is_arp(Text frame);
bool frame_is_ipv4(Text frame);

/* The station that sent a frame of ARP or IPv4. Of any other, the address is 0. */
Station frame_sender(Text frame);

/* What follows IPv4's header; or nothing, for another protocol or a later fragment. */
Text frame_payload(Text frame, uint8_t protocol);

/* Each of these makes a frame that lasts until the next is made. */
Text frame_of_packet(Mac from, Mac to, Text packet);
Text frame_of_arp(uint16_t operation, Station from, Station to);
Text frame_of_echo(Station from, Station to);
Text frame_of_datagram(Station from, uint16_t from_port, Station to, uint16_t to_port, Text data);
Text frame_of_syn(Station from, uint16_t from_port, Station to, uint16_t to_port);
