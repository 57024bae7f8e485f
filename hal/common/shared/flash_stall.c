#include "hal/common/shared/flash_stall.h"

#include "hal/common/cortex/console.h"
#include "hal/port.h"
#include "hal/uart.h"
#include "hal/wiring.h"
#include <stddef.h>

#include CHIP_UART_HEADER

/* Above the four seconds that the slowest erase may take, on the fastest core. */
enum { MOST_ROUNDS = 1 << 26 };

typedef struct {
    HalRing *ring;
    uint32_t base;
    bool holds_back; /* What finds the ring full stays in the UART. */
} Receiver;

/* The tables that name the UARTs are in flash, so this is what is needed of them. The console is first. */
static struct {
    Receiver receivers[1 + CHIP_UART_COUNT];
    Receiver *end;
    uint32_t console_received;
} stall;

uint32_t stall_begin(void) {
    uint32_t state = hal_critical_enter();
    stall.end = stall.receivers;
    *stall.end++ = (Receiver){console_ring(), CONSOLE_BASE, console_holds_back()};
    stall.console_received = console_ring()->received;
    for (uint32_t unit = 0; unit < CHIP_UART_COUNT; unit++) {
        if (hal_uart_open_rings[unit] != NULL) {
            *stall.end++ = (Receiver){hal_uart_open_rings[unit], hal_uart_units[unit].base, true};
        }
    }
    return state;
}

/* The console's new bytes are raw: they may hold messages of the link, or a request for an upload. Each goes
   through the console now, and what is left of them closes up in place. That can take longer than a byte
   does, so the serving goes on, and adds to the raw ones. */
static void pass_to_console(HalRing *ring) {
    uint32_t accepted = stall.console_received;
    for (uint32_t next = accepted; next != ring->received; next++) {
        uint32_t raw_end = ring->received;
        ring->received = accepted;
        console_accept(*ring_at(ring, next));
        accepted = ring->received;
        ring->received = raw_end;
        stall_serve();
    }
    ring->received = accepted;
}

void stall_end(uint32_t state) {
    pass_to_console(console_ring());
    if (stall.end > stall.receivers + 1) {
        hal_signals_raise(HAL_SIGNAL_UART);
    }
    hal_critical_leave(state);
}

HAL_IN_RAM(stall_serve) HAL_FAR void stall_serve(void) {
    for (const Receiver *receiver = stall.receivers; receiver < stall.end; receiver++) {
        HalRing *ring = receiver->ring;
        while (!(receiver->holds_back && ring_is_full(ring))) {
            int32_t byte = uart_take_from(receiver->base);
            if (byte < 0) {
                break;
            }
            if (ring_admits(ring, byte)) {
                ring_put(ring, (uint8_t)byte);
            }
        }
    }
#ifdef CHIP_ERASE_OUTLASTS_TIMEBASE
    timebase_count_wrap();
#endif
}

HAL_IN_RAM(stall_perform) HAL_FAR void stall_perform(const StallOperation *operation) {
    if (operation->is_half_word) {
        mmio_write_half(operation->address, (uint16_t)operation->value);
    } else {
        mmio_write(operation->address, operation->value);
    }
    /* The flag rises a cycle after the write has arrived, and so before the first round is over. */
    cortex_barrier();
    uint32_t rounds = 0;
    do {
        stall_serve();
    } while ((mmio_read(operation->status) & operation->busy_mask) != 0 && ++rounds < MOST_ROUNDS);
}
