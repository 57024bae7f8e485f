/* The console and the end of the run, over any chip's UART: plain bytes, or the link of hal/link.h. */
#include "board.h"
#include "hal/cortex/registers.h"
#include "hal/cortex/semihosting.h"
#include "hal/hal.h"
#include "hal/interrupt.h"
#include "hal/link.h"
#include "hal/port.h"
#include "hal/supervisor.h"
#include <stddef.h>

_Static_assert((BOARD_CONSOLE_BUFFER_SIZE & (BOARD_CONSOLE_BUFFER_SIZE - 1)) == 0,
               "CONSOLE_BUFFER_SIZE must be a power of two");

/* Many times what one character takes on the fastest core. */
enum { SEND_TRIES = 1 << 17 };

static struct {
    bool has_host;
    bool linked;
    uint8_t stream;
    bool input_wanted;
    bool escaped;
    volatile bool stalled; /* The buffer filled, and the next byte waits in the UART. */
    volatile bool overrun;
    volatile bool ended;
    volatile uint16_t received;
    volatile uint16_t taken;
    volatile uint8_t buffer[BOARD_CONSOLE_BUFFER_SIZE];
} console;

static void look_for_host(void) {
#if __ARM_ARCH >= 7
    /* A debug probe would halt the core at the breakpoint. ARMv6-M cannot ask whether there is one. */
    if (DEBUG_DHCSR & DHCSR_C_DEBUGEN) {
        return;
    }
#endif
    char line[sizeof LINK_NAME];
    uint32_t arguments[] = {(uint32_t)line, sizeof line};
    int32_t result = semihosting_call(SYS_GET_CMDLINE, arguments);
    console.has_host = result != SEMIHOSTING_ABSENT;
    if (result != 0) {
        return;
    }
    for (uint32_t i = 0; i < sizeof line; i++) {
        if (line[i] != LINK_NAME[i]) {
            return;
        }
    }
    console.linked = true;
}

bool semihosting_is_served(void) {
    return console.has_host;
}

void console_start(void) {
    look_for_host();
    console_uart_start();
    nvic_write(NVIC_ISER, CHIP_CONSOLE_IRQ);
}

static void send(uint8_t byte) {
    console_uart_send(byte);
    /* An emulated UART stays busy for as long as the host's reader does, and loses nothing by it. */
    for (uint32_t tries = SEND_TRIES; !console_uart_ready() && (console.has_host || tries > 0); tries--) {
    }
}

static void send_message(uint8_t message) {
    if (console.linked) {
        send(LINK_ESCAPE);
        send(message);
    }
}

void hal_console_write(HalStream stream, const uint8_t *bytes, uint32_t length) {
    _Static_assert((int)HAL_STDOUT == LINK_STDOUT && (int)HAL_STDERR == LINK_STDERR &&
                       (int)HAL_PROFILE == LINK_PROFILE,
                   "a stream is its message");
    if (stream != console.stream) {
        console.stream = stream;
        send_message(stream);
    }
    for (uint32_t i = 0; i < length; i++) {
        if (bytes[i] == LINK_ESCAPE && console.linked) {
            send(LINK_ESCAPE);
        }
        send(bytes[i]);
    }
}

static uint32_t buffered(void) {
    return (uint16_t)(console.received - console.taken);
}

void console_handle_interrupt(void) {
    hal_signals_raise(HAL_SIGNAL_CONSOLE);
    for (bool has_room; (has_room = buffered() < BOARD_CONSOLE_BUFFER_SIZE) || console.overrun;) {
        int byte = console_uart_receive();
        if (byte < 0) {
            return;
        }
        if (supervisor_see_input != NULL && !console.linked) {
            supervisor_see_input((uint8_t)byte);
        }
        bool escaped = console.escaped;
        console.escaped = byte == LINK_ESCAPE && console.linked && !escaped;
        if (escaped && byte == LINK_END_OF_INPUT) {
            console.ended = true;
        } else if (escaped && byte == LINK_UPLOAD && supervisor_see_request != NULL) {
            supervisor_see_request();
        } else if (!console.escaped && has_room) {
            console.buffer[console.received % BOARD_CONSOLE_BUFFER_SIZE] = (uint8_t)byte;
            console.received++;
        }
    }
    console.stalled = true;
    nvic_write(NVIC_ICER, CHIP_CONSOLE_IRQ);
}

uint32_t hal_console_available(void) {
    if (!console.input_wanted) {
        console.input_wanted = true;
        send_message(LINK_WANT_INPUT);
    }
    return buffered();
}

static void resume_input(bool overrun) {
    console.overrun = overrun;
    if (console.stalled) {
        console.stalled = false;
        nvic_write(NVIC_ISER, CHIP_CONSOLE_IRQ);
        nvic_write(NVIC_ISPR, CHIP_CONSOLE_IRQ);
    }
}

int hal_console_read(void) {
    /* Read first: the last bytes and the end may arrive together just after the buffer was seen empty. */
    bool ended = console.ended;
    if (hal_console_available() == 0) {
        return ended ? HAL_CONSOLE_END : HAL_CONSOLE_EMPTY;
    }
    int byte = console.buffer[console.taken % BOARD_CONSOLE_BUFFER_SIZE];
    console.taken++;
    resume_input(false);
    return byte;
}

/* The input of a linked host is never dropped. */
bool hal_console_is_stalled(uint32_t *reads) {
    *reads = console.taken;
    return console.stalled && !console.linked;
}

void hal_console_overrun(void) {
    resume_input(true);
}

void hal_console_announce_restart(void) {
    send_message(LINK_RESTART);
}

/* After a fault no interrupt comes, so the UART is polled. */
bool hal_console_await_input(void) {
    resume_input(true);
    if (cortex_exception_number() == 0) {
        hal_idle();
        hal_signals_take();
    } else {
        console_handle_interrupt();
    }
    return true;
}

_Noreturn void hal_exit(int status) {
    if (supervisor_see_exit != NULL) {
        supervisor_see_exit(status);
    }
    if (console.linked) {
        /* The board stays up, so that the host can still look at its devices and its flash. */
        send_message(LINK_EXIT);
        send((uint8_t)status);
    } else if (console.has_host) {
        uint32_t arguments[] = {ADP_STOPPED_APPLICATION_EXIT, (uint32_t)status};
        semihosting_call(SYS_EXIT_EXTENDED, arguments);
    }
    if (supervisor_stand_by != NULL) {
        supervisor_stand_by();
    }
    for (;;) {
        __asm__ volatile("wfi");
    }
}
