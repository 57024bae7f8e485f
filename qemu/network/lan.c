#include "qemu/network/lan.h"

#include "linker/support/descriptor.h"
#include "linker/support/report.h"
#include "qemu/network/relay.h"
#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

struct Lan {
    LanPort port;
    int orders;
};

static pid_t owner, relay;

static int connect_to(const char *path) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (g_strlcpy(address.sun_path, path, sizeof address.sun_path) >= sizeof address.sun_path)
        report_fatal("cannot connect to %s: a socket's path has at most %zu bytes", path,
                     sizeof address.sun_path - 1);
    int peer = descriptor_raise(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    if (connect(peer, (struct sockaddr *)&address, sizeof address) != 0)
        report_fatal("cannot connect to %s: %s; --net-socket needs a Unix stream socket that is listening",
                     path, strerror(errno));
    return peer;
}

static void open_pair(int kind, int ends[2]) {
    if (socketpair(AF_UNIX, kind | SOCK_CLOEXEC, 0, ends) != 0)
        report_fatal("cannot connect to the network: %s", strerror(errno));
    for (int i = 0; i < 2; i++)
        ends[i] = descriptor_raise(ends[i]);
}

/* The next command may want the same ports at once. */
static void stop_relay(void) {
    if (getpid() == owner && kill(relay, SIGKILL) == 0)
        TEMP_FAILURE_RETRY(waitpid(relay, NULL, 0));
}

/* No signal but SIGKILL reaches it: Ctrl-C is for the command, which still has orders to give. */
static void start_relay(const RelaySettings *settings, int own_end) {
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    fflush(NULL);
    owner = getpid();
    relay = fork();
    if (relay == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        close(own_end);
        relay_run(settings);
        _exit(0);
    }
    if (relay < 0)
        report_fatal("cannot start a process: %s", strerror(errno));
    atexit(stop_relay);
    sigprocmask(SIG_SETMASK, &usual, NULL);
}

Lan *lan_open(const LanOptions *options, LanPort port) {
    Lan *lan = memory_allocate(sizeof *lan);
    lan->port = port;
    RelaySettings settings = {.framing = port.kind == LAN_UART ? FRAMING_SLIP : FRAMING_LENGTH,
                              .forwards = forwards_open(&options->forwards)};
    settings.peer = options->socket != NULL ? connect_to(options->socket) : -1;
    settings.capture = capture_open(options->capture);
    int orders[2];
    open_pair(SOCK_SEQPACKET, orders);
    lan->orders = orders[0];
    settings.orders = orders[1];
    start_relay(&settings, lan->orders);

    close(settings.orders);
    close(settings.peer);
    close(settings.capture.descriptor);
    for (size_t i = 0; i < settings.forwards.count; i++)
        close(settings.forwards.items[i].socket);
    return lan;
}

const LanPort *lan_port(const Lan *lan) {
    return &lan->port;
}

static void give_order(const Lan *lan, RelayOrderKind kind, int descriptor) {
    RelayOrder order = {kind, (uint32_t)g_get_monotonic_time()};
    _Alignas(struct cmsghdr) char attached[CMSG_SPACE(sizeof descriptor)] = {0};
    struct msghdr message = {.msg_iov = &(struct iovec){&order, sizeof order}, .msg_iovlen = 1};
    if (descriptor >= 0) {
        message.msg_control = attached;
        message.msg_controllen = sizeof attached;
        struct cmsghdr *header = CMSG_FIRSTHDR(&message);
        *header = (struct cmsghdr){
            .cmsg_len = CMSG_LEN(sizeof descriptor), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
        memcpy(CMSG_DATA(header), &descriptor, sizeof descriptor);
    }
    ssize_t length = sendmsg(lan->orders, &message, MSG_NOSIGNAL);
    RelayOrder done;
    while (length > 0 && (length = recv(lan->orders, &done, sizeof done, 0)) > 0 && done.tag != order.tag) {
    }
    /* A signal cuts the wait short, since it ends the run. */
    if (length == 0 || (length < 0 && errno != EINTR))
        report_fatal("the network's process has stopped");
}

int lan_connect(Lan *lan) {
    int ends[2];
    open_pair(SOCK_STREAM, ends);
    give_order(lan, ORDER_CONNECT, ends[0]);
    close(ends[0]);
    return ends[1];
}

void lan_end_program(Lan *lan, bool lingers) {
    give_order(lan, lingers ? ORDER_FINISH : ORDER_FORGET, -1);
}

void lan_plug(Lan *lan, bool is_plugged) {
    give_order(lan, is_plugged ? ORDER_PLUG : ORDER_UNPLUG, -1);
}
