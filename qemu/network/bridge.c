#include "qemu/network/bridge.h"

/* What QEMU gives its first controller. */
const Mac bridge_mac = {{0x52, 0x54, 0x00, 0x12, 0x34, 0x56}};

static void announce(Bridge *bridge, uint32_t target) {
    bridge->to_peer(bridge->context, frame_of_arp(ARP_REQUEST, (Station){bridge_mac, bridge->address},
                                                  (Station){frame_broadcast, target}));
}

void bridge_from_board(Bridge *bridge, Text packet) {
    if (packet.length < IPV4_END - FRAME_HEADER || packet.bytes[0] >> 4 != 4)
        return;
    uint32_t source = frame_number(packet, IPV4_SOURCE - FRAME_HEADER, 4);
    uint32_t destination = frame_number(packet, IPV4_DESTINATION - FRAME_HEADER, 4);
    bool is_new = source != 0 && source != bridge->address;
    bridge->address = source;
    if (is_new)
        announce(bridge, source);
    bool is_broadcast = destination == UINT32_MAX;
    if (!bridge->knows_peer && !is_broadcast)
        announce(bridge, destination);
    Mac to = bridge->knows_peer && !is_broadcast ? bridge->peer : frame_broadcast;
    bridge->to_peer(bridge->context, frame_of_packet(bridge_mac, to, packet));
}

void bridge_from_peer(Bridge *bridge, Text frame) {
    if (!frame_is_arp(frame) && !frame_is_ipv4(frame))
        return;
    Station sender = frame_sender(frame);
    bridge->peer = sender.mac;
    bridge->knows_peer = true;
    if (frame_is_ipv4(frame)) {
        bridge->to_board(bridge->context, frame);
    } else if (frame_number(frame, ARP_OPERATION, 2) == ARP_REQUEST) {
        /* A board with a fixed address may never have spoken. It answers an echo, and so tells that. */
        Station target = {bridge_mac, frame_number(frame, ARP_TARGET, 4)};
        if (target.address == bridge->address)
            bridge->to_peer(bridge->context, frame_of_arp(ARP_REPLY, target, sender));
        else
            bridge->to_board(bridge->context, frame_of_echo(sender, target));
    }
}
