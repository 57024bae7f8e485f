#include "cli/serial.h"

#include "linker/support/buffer.h"
#include "linker/support/report.h"
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <libserialport.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

enum { DEFAULT_BAUD = 115200 };

static speed_t speed_of(uint32_t baud) {
    static const struct {
        uint32_t baud;
        speed_t speed;
    } rates[] = {{1200, B1200},     {2400, B2400},     {4800, B4800},     {9600, B9600},
                 {19200, B19200},   {38400, B38400},   {57600, B57600},   {115200, B115200},
                 {230400, B230400}, {460800, B460800}, {921600, B921600}, {1000000, B1000000}};

    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++)
        if (rates[i].baud == baud)
            return rates[i].speed;
    report_usage("%u is not a standard rate from 1200 to 1000000 baud, such as 9600 or 115200", baud);
}

/* The ports that the user could have meant, as lines to end a message with. */
static const char *list_ports(void) {
    struct sp_port **ports = NULL;
    if (sp_list_ports(&ports) != SP_OK || *ports == NULL)
        return "\nNo serial port was found on this machine.";
    Strings lines = {0};
    for (; *ports != NULL; ports++)
        strings_add(&lines,
                    string_format("\n  %-14s %s", sp_get_port_name(*ports), sp_get_port_description(*ports)));
    strings_sort(&lines);
    return string_format("\nThis machine's serial ports are:%s", g_strjoinv("", (char **)lines.items));
}

/* libserialport cannot open a pseudo-terminal, which is what QEMU and socat offer as a port. */
int serial_open(const Options *options) {
    if (options->port == NULL)
        report_usage("the serial port is missing, as in --port /dev/ttyACM0%s", list_ports());
    speed_t speed = speed_of(options->baud != 0 ? options->baud : DEFAULT_BAUD);

    /* Without O_NONBLOCK, opening would wait for a modem's carrier. */
    int port = open(options->port, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    int cause = errno;
    if (port < 0 && cause == EACCES)
        report_fatal("cannot open %s: %s; join the group dialout", options->port, strerror(cause));
    if (port < 0)
        report_fatal("cannot open %s: %s%s%s", options->port, strerror(cause),
                     cause == ENOENT ? "; is the board plugged in?" : "", list_ports());
    struct termios settings;
    if (tcgetattr(port, &settings) != 0)
        report_fatal("%s is not a serial port%s", options->port, list_ports());
    if (flock(port, LOCK_EX | LOCK_NB) != 0)
        report_fatal("another program is using %s; close it first", options->port);
    cfmakeraw(&settings);
    settings.c_cflag = (settings.c_cflag | CLOCAL | CREAD) & ~(tcflag_t)(CSTOPB | CRTSCTS);
    settings.c_iflag &= ~(tcflag_t)IXOFF;
    if (cfsetspeed(&settings, speed) != 0 || tcsetattr(port, TCSANOW, &settings) != 0)
        report_fatal("cannot set up %s: %s", options->port, strerror(errno));
    return port;
}
