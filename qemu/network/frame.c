#include "qemu/network/frame.h"

#include <netinet/in.h>

enum { IPV4_HEADER = IPV4_END - FRAME_HEADER, IPV4_CHECKSUM = 24, FRAGMENT_OFFSET_MASK = 0x1FFF };

enum { VERSION_AND_LENGTH = 0x45, TIME_TO_LIVE = 64, ARP_ETHERNET = 1, ICMP_ECHO = 8, ICMP_HEADER = 8 };

enum { ICMP_CHECKSUM = 2, SEGMENT_CHECKSUM = 16, SYN_WINDOW = 1024 };

const Mac frame_broadcast = {{0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF}};

static Buffer made;

uint32_t frame_number(Text bytes, uint32_t offset, uint32_t size) {
    uint32_t number = 0;
    for (uint32_t i = 0; i < size && offset + size <= bytes.length; i++)
        number = number << 8 | bytes.bytes[offset + i];
    return number;
}

void frame_append_number(Buffer *bytes, uint32_t number, uint32_t size) {
    while (size-- > 0)
        buffer_fill(bytes, (uint8_t)(number >> 8 * size), 1);
}

bool frame_is_arp(Text frame) {
    return frame_number(frame, FRAME_TYPE, 2) == TYPE_ARP && frame.length >= ARP_END;
}

bool frame_is_ipv4(Text frame) {
    return frame_number(frame, FRAME_TYPE, 2) == TYPE_IPV4 && frame.length >= IPV4_END;
}

Station frame_sender(Text frame) {
    Station sender = {0};
    if (frame_is_arp(frame) || frame_is_ipv4(frame)) {
        memcpy(&sender.mac, frame.bytes + FRAME_SOURCE, MAC_LENGTH);
        sender.address = frame_number(frame, frame_is_arp(frame) ? ARP_SENDER : IPV4_SOURCE, 4);
    }
    return sender;
}

Text frame_payload(Text frame, uint8_t protocol) {
    uint32_t start = FRAME_HEADER + 4 * (frame_number(frame, FRAME_HEADER, 1) & 0xF);
    if (!frame_is_ipv4(frame) || frame.bytes[IPV4_PROTOCOL] != protocol || start > frame.length ||
        (frame_number(frame, IPV4_FRAGMENT, 2) & FRAGMENT_OFFSET_MASK) != 0)
        return (Text){0};
    return text_slice(frame, start, frame.length);
}

static void add(uint32_t number, uint32_t size) {
    frame_append_number(&made, number, size);
}

static void begin(Mac from, Mac to, uint16_t type) {
    made.length = 0;
    buffer_append(&made, &to, MAC_LENGTH);
    buffer_append(&made, &from, MAC_LENGTH);
    add(type, 2);
}

/* Writes the Internet checksum of `sum` and of all from `start` on. */
static void seal(uint32_t field, uint32_t start, uint32_t sum) {
    for (uint32_t offset = start; offset < made.length; offset += 2)
        sum += frame_number(buffer_text(&made), offset, 2);
    while (sum > UINT16_MAX)
        sum = (sum & UINT16_MAX) + (sum >> 16);
    made.bytes[field] = (uint8_t)(~sum >> 8);
    made.bytes[field + 1] = (uint8_t)~sum;
}

static void begin_packet(Station from, Station to, uint8_t protocol, uint32_t payload_length) {
    begin(from.mac, to.mac, TYPE_IPV4);
    add(VERSION_AND_LENGTH << 24 | (IPV4_HEADER + payload_length), 4);
    add(0, 4);
    add(TIME_TO_LIVE << 24 | (uint32_t)protocol << 16, 4);
    add(from.address, 4);
    add(to.address, 4);
    seal(IPV4_CHECKSUM, FRAME_HEADER, 0);
}

Text frame_of_packet(Mac from, Mac to, Text packet) {
    begin(from, to, TYPE_IPV4);
    buffer_append(&made, packet.bytes, packet.length);
    return buffer_text(&made);
}

Text frame_of_arp(uint16_t operation, Station from, Station to) {
    begin(from.mac, to.mac, TYPE_ARP);
    add(ARP_ETHERNET << 16 | TYPE_IPV4, 4);
    add(MAC_LENGTH << 24 | sizeof from.address << 16 | operation, 4);
    buffer_append(&made, &from.mac, MAC_LENGTH);
    add(from.address, 4);
    buffer_append(&made, operation == ARP_REPLY ? &to.mac : &(Mac){0}, MAC_LENGTH);
    add(to.address, 4);
    return buffer_text(&made);
}

Text frame_of_echo(Station from, Station to) {
    begin_packet(from, to, IPPROTO_ICMP, ICMP_HEADER);
    add(ICMP_ECHO << 24, 4);
    add(0, 4);
    seal(IPV4_END + ICMP_CHECKSUM, IPV4_END, 0);
    return buffer_text(&made);
}

/* It has no checksum, as UDP allows. */
Text frame_of_datagram(Station from, uint16_t from_port, Station to, uint16_t to_port, Text data) {
    begin_packet(from, to, IPPROTO_UDP, DATAGRAM_HEADER + data.length);
    add((uint32_t)from_port << 16 | to_port, 4);
    add((DATAGRAM_HEADER + data.length) << 16, 4);
    buffer_append(&made, data.bytes, data.length);
    return buffer_text(&made);
}

Text frame_of_syn(Station from, uint16_t from_port, Station to, uint16_t to_port) {
    begin_packet(from, to, IPPROTO_TCP, SEGMENT_HEADER);
    add((uint32_t)from_port << 16 | to_port, 4);
    add(0, 4);
    add(0, 4);
    add(SEGMENT_HEADER / 4 << 28 | SEGMENT_SYN << 16 | SYN_WINDOW, 4);
    add(0, 4);
    /* The sum starts at the two addresses, which belong to the pseudo-header. */
    seal(IPV4_END + SEGMENT_CHECKSUM, IPV4_SOURCE, IPPROTO_TCP + SEGMENT_HEADER);
    return buffer_text(&made);
}
