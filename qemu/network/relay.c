#include "qemu/network/relay.h"

#include "linker/support/process.h"
#include "linker/support/report.h"
#include "qemu/network/bridge.h"
#include <glib.h>
#include <netinet/in.h>
#include <sys/socket.h>

/* How long a reader that takes nothing is waited for, once the program has ended. */
#define LINGER_SECONDS 10.0

enum { WATCH_ORDERS, WATCH_BOARD, WATCH_PEER, WATCH_MORE };

enum { LINGER_POLL_MILLISECONDS = 100, DHCP_CLIENT_MAC = 36 };

typedef struct {
    RelaySettings settings;
    bool has_router;
    bool is_unplugged;
    Wire board, peer;
    Bridge bridge;
    Router router;
    Mac leaseholder;
    GQueue bridged; /* GBytes that the bridge has for the peer. */
    Buffer watched;
} Relay;

static void reset_router(Relay *relay) {
    forwards_forget_board(&relay->settings.forwards);
    router_reset(&relay->router);
}

/* A board may make up a new Ethernet address at each reset, and would so use up the router's 16 leases. */
static void notice_reset(Relay *relay, Text frame) {
    Text datagram = frame_payload(frame, IPPROTO_UDP);
    if (frame_number(datagram, PORT_DESTINATION, 2) == DHCP_SERVER_PORT && frame_sender(frame).address == 0 &&
        datagram.length >= DHCP_CLIENT_MAC + MAC_LENGTH &&
        memcmp(&relay->leaseholder, datagram.bytes + DHCP_CLIENT_MAC, MAC_LENGTH) != 0) {
        memcpy(&relay->leaseholder, datagram.bytes + DHCP_CLIENT_MAC, MAC_LENGTH);
        reset_router(relay);
    }
}

static void to_peer(void *context, Text frame) {
    Relay *relay = context;
    /* A board that announces its address while it is unplugged may never do so again. */
    if (relay->has_router) {
        notice_reset(relay, frame);
        forwards_see(&relay->settings.forwards, frame);
    }
    if (relay->is_unplugged)
        return;
    capture_add(&relay->settings.capture, frame);
    if (relay->has_router)
        router_from_board(&relay->router, frame);
    else
        wire_send(&relay->peer, frame);
}

static void from_board(void *context, Text frame) {
    Relay *relay = context;
    if (relay->settings.framing == FRAMING_SLIP)
        bridge_from_board(&relay->bridge, frame);
    else
        to_peer(relay, frame);
}

static void to_bridged_board(void *context, Text frame) {
    Relay *relay = context;
    wire_send(&relay->board, text_slice(frame, FRAME_HEADER, frame.length));
}

static void from_peer(void *context, Text frame) {
    Relay *relay = context;
    if (relay->is_unplugged || relay->board.descriptor < 0)
        return;
    capture_add(&relay->settings.capture, frame);
    if (relay->settings.framing == FRAMING_SLIP)
        bridge_from_peer(&relay->bridge, frame);
    else
        wire_send(&relay->board, frame);
}

/* The bridge answers ARP at once, but the router must not be entered from its own callback. */
static void from_bridge(void *context, Text frame) {
    g_queue_push_tail(&((Relay *)context)->bridged, g_bytes_new(frame.bytes, frame.length));
}

static void pass_bridged(Relay *relay) {
    for (GBytes *frame; (frame = g_queue_pop_head(&relay->bridged)) != NULL; g_bytes_unref(frame))
        to_peer(relay, (Text){g_bytes_get_data(frame, NULL), (uint32_t)g_bytes_get_size(frame)});
}

static void restart(Relay *relay) {
    relay->bridge = (Bridge){.to_board = to_bridged_board, .to_peer = from_bridge, .context = relay};
    relay->is_unplugged = false;
    if (relay->has_router)
        reset_router(relay);
}

/* Neither side is read while the other is crowded, so that frames wait where they are, and none is lost. */
static int watch(Relay *relay) {
    wire_flush(&relay->board);
    wire_flush(&relay->peer);
    bool board_has_room = !wire_is_crowded(&relay->board);
    struct pollfd own[WATCH_MORE] = {
        [WATCH_ORDERS] = {.fd = relay->settings.orders, .events = POLLIN},
        [WATCH_BOARD] = wire_watched(&relay->board, !wire_is_crowded(&relay->peer)),
        [WATCH_PEER] = wire_watched(&relay->peer, board_has_room),
    };
    relay->watched.length = 0;
    buffer_append(&relay->watched, own, sizeof own);
    if (!relay->has_router)
        return -1;
    int for_router = router_watch(&relay->router, &relay->watched, board_has_room);
    int for_forwards = forwards_watch(&relay->settings.forwards, &relay->watched);
    return relay->bridged.length != 0 ? 0 : MIN(for_forwards, for_router);
}

static bool is_readable(struct pollfd watched) {
    return (watched.events & POLLIN) != 0 && (watched.revents & ~POLLOUT) != 0;
}

/* Waits for what `watch` chose, and serves it. Returns whether anything was ready. */
static bool turn(Relay *relay, int milliseconds) {
    struct pollfd *watched = (struct pollfd *)relay->watched.bytes;
    bool is_ready = poll(watched, relay->watched.length / sizeof *watched, milliseconds) > 0;
    if (is_readable(watched[WATCH_BOARD]))
        wire_receive(&relay->board, from_board, relay);
    if (is_readable(watched[WATCH_PEER])) {
        wire_receive(&relay->peer, from_peer, relay);
        if (relay->peer.descriptor < 0)
            report_note("the socket of --net-socket has closed, so the board has no network");
    }
    pass_bridged(relay);
    if (relay->has_router) {
        router_serve(&relay->router);
        forwards_serve(&relay->settings.forwards, watched);
    }
    return is_ready;
}

static bool has_order(const Relay *relay) {
    return ((const struct pollfd *)relay->watched.bytes)[WATCH_ORDERS].revents != 0;
}

static bool has_unsent(const Relay *relay) {
    return relay->has_router ? router_has_unsent(&relay->router, WATCH_MORE) : relay->peer.unsent.length != 0;
}

/* The router has acknowledged bytes that it may not have passed on. Another order cuts the wait short. */
static void linger(Relay *relay) {
    double deadline = process_seconds() + LINGER_SECONDS;
    for (watch(relay); has_unsent(relay); watch(relay)) {
        struct pollfd *watched = (struct pollfd *)relay->watched.bytes;
        for (size_t i = WATCH_BOARD; i < relay->watched.length / sizeof *watched; i++)
            if ((watched[i].events &= POLLOUT) == 0)
                watched[i].fd = -1;
        if (turn(relay, LINGER_POLL_MILLISECONDS))
            deadline = process_seconds() + LINGER_SECONDS;
        if (has_order(relay))
            return;
        if (process_seconds() > deadline) {
            report_note(
                "the program has ended, and its last bytes were dropped: their reader took none for %g s",
                LINGER_SECONDS);
            return;
        }
    }
}

static void end_program(Relay *relay, bool lingers) {
    while (wire_receive(&relay->board, from_board, relay))
        pass_bridged(relay);
    if (lingers)
        linger(relay);
    restart(relay);
}

static bool obey(Relay *relay) {
    RelayOrder order;
    _Alignas(struct cmsghdr) char attached[CMSG_SPACE(sizeof(int))];
    struct msghdr message = {.msg_iov = &(struct iovec){&order, sizeof order},
                             .msg_iovlen = 1,
                             .msg_control = attached,
                             .msg_controllen = sizeof attached};
    if (recvmsg(relay->settings.orders, &message, 0) != sizeof order)
        return false;
    if (order.kind == ORDER_CONNECT && CMSG_FIRSTHDR(&message) != NULL) {
        int descriptor = -1;
        memcpy(&descriptor, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof descriptor);
        wire_connect(&relay->board, descriptor, relay->settings.framing);
        restart(relay);
    } else if (order.kind == ORDER_FORGET || order.kind == ORDER_FINISH) {
        end_program(relay, order.kind == ORDER_FINISH);
    } else {
        relay->is_unplugged = order.kind == ORDER_UNPLUG;
    }
    send(relay->settings.orders, &order, sizeof order, MSG_NOSIGNAL);
    return true;
}

void relay_run(const RelaySettings *settings) {
    Relay relay = {.settings = *settings,
                   .has_router = settings->peer < 0,
                   .board.descriptor = -1,
                   .peer.descriptor = settings->peer};
    relay.router = (Router){.to_board = from_peer, .context = &relay};
    relay.settings.forwards.router = &relay.router;
    relay.settings.forwards.searches = settings->framing == FRAMING_SLIP;
    restart(&relay);
    do
        turn(&relay, watch(&relay));
    while (!has_order(&relay) || obey(&relay));
}
