#include "qemu/network/forwards.h"

#include "linker/support/descriptor.h"
#include "linker/support/process.h"
#include "linker/support/report.h"
#include <arpa/inet.h>
#include <errno.h>
#include <glib.h>
#include <math.h>
#include <netinet/in.h>
#include <sys/socket.h>

#define TRIAL_SECONDS 0.1
#define LEASE_SECONDS 2.0
#define PATIENCE_SECONDS 10.0

/* No client has this port, so the router resets a trial that the board accepts. */
enum { TRIAL_PORT = 1 };

enum { ADDRESSES_IN_A_TRIAL = 16 };

static bool parse_port(const char *text, uint16_t *port) {
    guint64 number = 0;
    bool is_port = text != NULL && g_ascii_string_to_unsigned(text, 10, 1, UINT16_MAX, &number, NULL);
    *port = (uint16_t)number;
    return is_port;
}

static Forward parse(const char *description) {
    char *protocol = string_format("%s", description);
    char *board_port = strsep(&protocol, "/");
    const char *host_port = strsep(&board_port, ":");
    Forward forward = {.is_udp = g_strcmp0(protocol, "udp") == 0, .served = -1};
    if (!parse_port(host_port, &forward.host_port) || !parse_port(board_port, &forward.board_port) ||
        (protocol != NULL && !forward.is_udp && strcmp(protocol, "tcp") != 0))
        report_usage(
            "--forward needs HOSTPORT:BOARDPORT, each from 1 to 65535, as in 8080:80 or 5353:53/udp, "
            "not '%s'",
            description);
    return forward;
}

static void start_listening(Forward *forward) {
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(forward->host_port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int kind = forward->is_udp ? SOCK_DGRAM : SOCK_STREAM;
    forward->socket = descriptor_raise(socket(AF_INET, kind | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    /* With UDP this would let two runs share the port. */
    setsockopt(forward->socket, SOL_SOCKET, SO_REUSEADDR, &(int){!forward->is_udp}, sizeof(int));
    if (bind(forward->socket, (struct sockaddr *)&address, sizeof address) != 0 ||
        (!forward->is_udp && listen(forward->socket, SOMAXCONN) != 0))
        report_fatal("--forward cannot listen on %s port %u of 127.0.0.1: %s; choose another%s",
                     forward->is_udp ? "UDP" : "TCP", forward->host_port, strerror(errno),
                     errno == EACCES ? " above 1023" : "");
}

Forwards forwards_open(const Strings *descriptions) {
    Forwards forwards = {.items = g_new(Forward, descriptions->count)};
    for (; forwards.count < descriptions->count; forwards.count++) {
        Forward forward = parse(descriptions->items[forwards.count]);
        for (const Forward *other = forwards.items; other < forwards.items + forwards.count; other++) {
            if (other->is_udp == forward.is_udp && other->host_port == forward.host_port)
                report_usage("--forward has the host's port %u twice", forward.host_port);
            /* The router would send the answers of both from one of them. */
            if (other->is_udp && forward.is_udp && other->board_port == forward.board_port)
                report_usage("--forward has the board's UDP port %u twice", forward.board_port);
        }
        forwards.items[forwards.count] = forward;
    }
    for (size_t i = 0; i < forwards.count; i++)
        start_listening(&forwards.items[i]);
    return forwards;
}

static void serve(const Forwards *forwards, Forward *forward) {
    forward->served = router_add_forward(forwards->router, forward->socket, forward->is_udp,
                                         forwards->board.address, forward->board_port);
}

void forwards_forget_board(Forwards *forwards) {
    for (Forward *forward = forwards->items; forward < forwards->items + forwards->count; forward++) {
        if (forward->served >= 0)
            router_remove_forward(forwards->router, forward->is_udp, forward->host_port);
        forward->served = -1;
        forward->is_admitting = false;
        forward->first_refusal = 0;
    }
    forwards->board.address = 0;
}

static void see_answer(const Forwards *forwards, Forward *forward, uint32_t flags) {
    if ((flags & SEGMENT_SYN) != 0) {
        serve(forwards, forward);
    } else if ((flags & SEGMENT_RST) != 0 && forward->first_refusal == 0) {
        forward->first_refusal = process_seconds();
    } else if ((flags & SEGMENT_RST) != 0 && process_seconds() > forward->first_refusal + PATIENCE_SECONDS) {
        report_note("a client of port %u has waited %g s, but nothing listens on the board's port %u",
                    forward->host_port, PATIENCE_SECONDS, forward->board_port);
        serve(forwards, forward);
    }
}

static void warn_of(Forwards *forwards, uint32_t address) {
    if (address == 0 || forwards->count == 0 || forwards->has_warned)
        return;
    forwards->has_warned = true;
    report_note("--forward cannot reach the board at %s; use DHCP, or an address from 10.0.2.4 to 10.0.2.254",
                inet_ntoa((struct in_addr){htonl(address)}));
}

void forwards_see(Forwards *forwards, Text frame) {
    if (!frame_is_arp(frame) && !frame_is_ipv4(frame))
        return;
    /* A board that has just started either asks for an address or announces its own. */
    Station sender = frame_sender(frame);
    if (sender.address != forwards->board.address ||
        (frame_is_arp(frame) && frame_number(frame, ARP_TARGET, 4) == sender.address))
        forwards_forget_board(forwards);
    forwards->last_heard = process_seconds();
    if (!router_can_reach(sender.address)) {
        warn_of(forwards, sender.address);
        return;
    }
    forwards->board = sender;
    Text segment = frame_payload(frame, IPPROTO_TCP);
    for (Forward *forward = forwards->items; forward < forwards->items + forwards->count; forward++) {
        if (forward->served < 0 && forward->is_udp)
            serve(forwards, forward);
        else if (forward->served < 0 && frame_number(segment, PORT_DESTINATION, 2) == TRIAL_PORT &&
                 frame_number(segment, PORT_SOURCE, 2) == forward->board_port)
            see_answer(forwards, forward, frame_number(segment, SEGMENT_FLAGS, 1));
        if (forward->served >= 0 && (forward->has_client || forward->is_udp)) {
            forward->is_admitting = true;
            forward->has_client = false;
        }
    }
}

static bool has_client(const Forwards *forwards) {
    for (size_t i = 0; i < forwards->count; i++)
        if (forwards->items[i].has_client)
            return true;
    return false;
}

static void hide_from_router(const Forward *forward, const Buffer *watched) {
    struct pollfd *items = (struct pollfd *)watched->bytes;
    for (size_t i = 0; i < watched->length / sizeof *items; i++)
        if (items[i].fd == forward->served)
            items[i].fd = -1;
}

int forwards_watch(Forwards *forwards, Buffer *watched) {
    forwards->first_watched = watched->length / sizeof(struct pollfd);
    for (const Forward *forward = forwards->items; forward < forwards->items + forwards->count; forward++) {
        if (!forward->is_admitting)
            hide_from_router(forward, watched);
        struct pollfd listener = {forward->is_admitting || forward->has_client ? -1 : forward->socket, POLLIN,
                                  0};
        buffer_append(watched, &listener, sizeof listener);
    }
    return has_client(forwards) ? (int)ceil(fmax(forwards->next_trial - process_seconds(), 0) * 1e3)
                                : INT32_MAX;
}

static void send_to_board(const Forwards *forwards, Text frame) {
    forwards->router->to_board(forwards->router->context, frame);
}

/* ARP would not do: the bridge answers that for a board on SLIP. */
static void ask_for(const Forwards *forwards, uint32_t address) {
    if (router_can_reach(address))
        send_to_board(forwards, frame_of_echo(router_station, (Station){forwards->board.mac, address}));
}

/* A board that was heard lately is taking a lease, and its slow line is left to that. */
static void search(Forwards *forwards) {
    if (forwards->board.address == 0)
        ask_for(forwards, ROUTER_FIRST_LEASE);
    if (process_seconds() <
        fmax(forwards->last_heard + LEASE_SECONDS, forwards->waiting_since + TRIAL_SECONDS))
        return;
    for (int i = 0; i < ADDRESSES_IN_A_TRIAL; i++)
        ask_for(forwards, ROUTER_NETWORK + forwards->searched++ % ROUTER_NETWORK_SIZE);
}

static void try_board(const Forwards *forwards, const Forward *forward) {
    if (forward->served >= 0)
        ask_for(forwards, forwards->board.address);
    else if (forwards->board.address != 0 && !forward->is_udp)
        send_to_board(forwards,
                      frame_of_syn(router_station, TRIAL_PORT, forwards->board, forward->board_port));
}

void forwards_serve(Forwards *forwards, const struct pollfd *watched) {
    for (size_t i = 0; i < forwards->count; i++) {
        Forward *forward = &forwards->items[i];
        if (forward->is_admitting) {
            forward->is_admitting =
                forward->is_udp || poll(&(struct pollfd){forward->socket, POLLIN, 0}, 1, 0) > 0;
        } else if (watched[forwards->first_watched + i].revents != 0) {
            if (!has_client(forwards))
                forwards->next_trial = forwards->waiting_since = process_seconds();
            forward->has_client = true;
        }
    }
    if (!has_client(forwards) || process_seconds() < forwards->next_trial)
        return;
    forwards->next_trial = process_seconds() + TRIAL_SECONDS;
    for (size_t i = 0; i < forwards->count; i++)
        if (forwards->items[i].has_client)
            try_board(forwards, &forwards->items[i]);
    if (forwards->searches)
        search(forwards);
}
