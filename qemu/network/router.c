#include "qemu/network/router.h"

#include <fcntl.h>
#include <glib.h>
#include <slirp/libslirp.h>
#include <unistd.h>

enum { NAME_SERVER = ROUTER_NETWORK + 3, SHORTEST_DHCP_MESSAGE = 300 };

enum { NANOSECONDS_IN_A_MICROSECOND = 1000 };

/* libslirp makes its Ethernet address of 52:55 and its own. */
const Station router_station = {{{0x52, 0x55, 10, 0, 2, 2}}, ROUTER_ADDRESS};

static const struct {
    int slirp;
    short poll;
} event_names[] = {{SLIRP_POLL_IN, POLLIN},
                   {SLIRP_POLL_OUT, POLLOUT},
                   {SLIRP_POLL_PRI, POLLPRI},
                   {SLIRP_POLL_ERR, POLLERR},
                   {SLIRP_POLL_HUP, POLLHUP}};

bool router_can_reach(uint32_t address) {
    return address > ROUTER_NETWORK && address < ROUTER_NETWORK + ROUTER_NETWORK_SIZE - 1 &&
           address != ROUTER_ADDRESS && address != NAME_SERVER;
}

static struct in_addr in_addr_of(uint32_t address) {
    return (struct in_addr){htonl(address)};
}

/* libslirp pads DHCP's replies to 576 bytes, which is more than the smallest boards' links take. */
static Text without_padding(Text frame) {
    Text datagram = frame_payload(frame, IPPROTO_UDP);
    if (frame_number(datagram, PORT_SOURCE, 2) != DHCP_SERVER_PORT ||
        frame_number(datagram, PORT_DESTINATION, 2) != DHCP_CLIENT_PORT || datagram.length < DATAGRAM_HEADER)
        return frame;
    Text message = text_slice(datagram, DATAGRAM_HEADER, datagram.length);
    while (message.length > SHORTEST_DHCP_MESSAGE && message.bytes[message.length - 1] == 0)
        message.length--;
    Station to = {.address = frame_number(frame, IPV4_DESTINATION, 4)};
    memcpy(&to.mac, frame.bytes, MAC_LENGTH);
    return frame_of_datagram(frame_sender(frame), DHCP_SERVER_PORT, to, DHCP_CLIENT_PORT, message);
}

static ssize_t send_packet(const void *bytes, size_t length, void *context) {
    const Router *router = context;
    router->to_board(router->context, without_padding((Text){bytes, (uint32_t)length}));
    return (ssize_t)length;
}

static int64_t read_clock(void *context) {
    (void)context;
    return g_get_monotonic_time() * NANOSECONDS_IN_A_MICROSECOND;
}

static void ignore_error(const char *message, void *context) {
    (void)message, (void)context;
}

static void ignore_descriptor(int descriptor, void *context) {
    (void)descriptor, (void)context;
}

static void ignore_news(void *context) {
    (void)context;
}

void router_reset(Router *router) {
    /* Only IPv6 would need timers. */
    static const SlirpCb callbacks = {.send_packet = send_packet,
                                      .guest_error = ignore_error,
                                      .clock_get_ns = read_clock,
                                      .register_poll_fd = ignore_descriptor,
                                      .unregister_poll_fd = ignore_descriptor,
                                      .notify = ignore_news};
    /* What is left out is off: IPv6, TFTP's folder, and the rewriting of FTP and IRC. */
    SlirpConfig settings = {.version = 1,
                            .in_enabled = true,
                            .vnetwork = in_addr_of(ROUTER_NETWORK),
                            .vnetmask = in_addr_of(-(uint32_t)ROUTER_NETWORK_SIZE),
                            .vhost = in_addr_of(ROUTER_ADDRESS),
                            .vdhcp_start = in_addr_of(ROUTER_FIRST_LEASE),
                            .vnameserver = in_addr_of(NAME_SERVER)};
    if (router->slirp != NULL)
        slirp_cleanup(router->slirp);
    router->slirp = slirp_new(&settings, &callbacks, router);
}

void router_from_board(Router *router, Text frame) {
    slirp_input(router->slirp, frame.bytes, (int)frame.length);
}

static struct pollfd *watched_of(const Router *router) {
    return (struct pollfd *)router->watched->bytes;
}

static int add_watched(int descriptor, int events, void *context) {
    const Router *router = context;
    struct pollfd watched = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(event_names); i++)
        if ((events & event_names[i].slirp) != 0)
            watched.events = (short)(watched.events | event_names[i].poll);
    if (!router->reads)
        watched.events &= POLLOUT;
    watched.fd = watched.events != 0 ? descriptor : -1;
    buffer_append(router->watched, &watched, sizeof watched);
    return (int)(router->watched->length / sizeof watched) - 1;
}

int router_watch(Router *router, Buffer *watched, bool reads) {
    uint32_t milliseconds = INT32_MAX;
    router->watched = watched;
    router->reads = reads;
    slirp_pollfds_fill(router->slirp, &milliseconds, add_watched, router);
    return (int)milliseconds;
}

static int events_of(int index, void *context) {
    int events = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(event_names); i++)
        if ((watched_of(context)[index].revents & event_names[i].poll) != 0)
            events |= event_names[i].slirp;
    return events;
}

void router_serve(Router *router) {
    slirp_pollfds_poll(router->slirp, false, events_of, router);
}

/* It also waits to write on a socket that is still connecting, and so has no peer. */
bool router_has_unsent(const Router *router, size_t first_watched) {
    for (size_t i = first_watched; i < router->watched->length / sizeof(struct pollfd); i++) {
        struct pollfd watched = watched_of(router)[i];
        struct sockaddr peer;
        if ((watched.events & POLLOUT) != 0 && getpeername(watched.fd, &peer, &(socklen_t){sizeof peer}) == 0)
            return true;
    }
    return false;
}

/*
 * libslirp cannot be given a socket, nor change where a forward leads; and closing its own would turn away
 * the clients that wait. So it makes one on any port, which gets the lowest free descriptor, and ours
 * replaces that.
 */
int router_add_forward(Router *router, int socket, bool is_udp, uint32_t address, uint16_t port) {
    int lowest = dup(socket);
    close(lowest);
    if (slirp_add_hostfwd(router->slirp, is_udp, in_addr_of(INADDR_LOOPBACK), 0, in_addr_of(address), port) !=
        0)
        return -1;
    return dup2(socket, lowest);
}

void router_remove_forward(Router *router, bool is_udp, uint16_t host_port) {
    slirp_remove_hostfwd(router->slirp, is_udp, in_addr_of(INADDR_LOOPBACK), host_port);
}
