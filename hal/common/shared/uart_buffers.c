#include <stddef.h>

#include "board.h"
#include "hal/common/shared/uart_controller.h"
#include "hal/interrupt.h"
#include "hal/ports.h"

/* Powers of two. The second divides 256, so that its counts of bytes may wrap. */
enum { RECEIVE_SIZE = 128, SEND_SIZE = 32 };

typedef struct {
    HalInterrupt interrupts[2];
    HalRing input;
    uint8_t attached;
    uint8_t written, sent;
    uint8_t receive_buffer[RECEIVE_SIZE];
    uint8_t send_buffer[SEND_SIZE];
} Channel;

static Channel channels[CHIP_UART_COUNT];

HalRing *hal_uart_open_rings[CHIP_UART_COUNT];

static uint32_t unsent(const Channel *channel) {
    return (uint8_t)(channel->written - channel->sent);
}

/* Runs in the handler, or with interrupts off. */
static void serve(uint32_t index) {
    Channel *channel = &channels[index];
    const HalUnit *unit = &hal_uart_units[index];
    uart_acknowledge(unit);
    for (uint32_t room = channel->input.size - ring_count(&channel->input); room > 0; room--) {
        int32_t byte = uart_take(unit);
        if (byte < 0) {
            break;
        }
        if (ring_admits(&channel->input, byte)) {
            ring_put(&channel->input, (uint8_t)byte);
        }
    }
    while (unsent(channel) > 0 && uart_put(unit, channel->send_buffer[channel->sent % SEND_SIZE])) {
        channel->sent++;
    }
    uart_request(unit, !ring_is_full(&channel->input), unsent(channel) > 0);
}

static void handle(HalInterrupt *interrupt) {
    serve((uint32_t)((size_t)((char *)interrupt - (char *)channels) / sizeof(Channel)));
    hal_signals_raise(HAL_SIGNAL_UART);
}

static void detach(Channel *channel) {
    while (channel->attached > 0) {
        hal_interrupt_detach(&channel->interrupts[--channel->attached]);
    }
}

static void stop(HalPort port) {
    if (channels[port.unit].attached > 0) {
        hal_uart_open_rings[port.unit] = NULL;
        detach(&channels[port.unit]);
        uart_disable(&hal_uart_units[port.unit]);
        hal_gate_close(hal_uart_units[port.unit].gate);
    }
}

static HalStatus start(HalPort port, HalUartFormat format) {
    Channel *channel = &channels[port.unit];
    const HalUnit *unit = &hal_uart_units[port.unit];
    if (channel->input.bytes == NULL) {
        channel->input = (HalRing){.bytes = channel->receive_buffer, .size = RECEIVE_SIZE};
    }
    channel->input.losses = 0;
    channel->input.taken = channel->input.received;
    channel->sent = channel->written;
    for (; channel->attached < (uart_has_send_irq ? 2 : 1); channel->attached++) {
        if (!hal_interrupt_attach(&channel->interrupts[channel->attached], unit->irq + channel->attached,
                                  handle)) {
            return HAL_IN_USE;
        }
    }
    if (!uart_configure(unit, format)) {
        return HAL_OUT_OF_RANGE;
    }
    hal_port_connect(port, HAL_UART, stop);
    hal_uart_open_rings[port.unit] = &channel->input;
    serve(port.unit);
    return HAL_OK;
}

HalStatus hal_uart_start(HalPort port, HalUartFormat format) {
    uint32_t state = hal_critical_enter();
    HalStatus status = start(port, format);
    if (status != HAL_OK) {
        detach(&channels[port.unit]);
    }
    hal_critical_leave(state);
    return status;
}

/* A full ring turns the receiver's interrupt off, so whatever makes room must turn it on again. */
static void resume_input(HalPort port) {
    uint32_t state = hal_critical_enter();
    serve(port.unit);
    hal_signals_raise(HAL_SIGNAL_UART);
    hal_critical_leave(state);
}

/* Interrupts are off for one byte at a time, since copying a large buffer takes longer than a byte does. */
uint32_t hal_uart_read(HalPort port, uint8_t *bytes, uint32_t length) {
    HalRing *input = &channels[port.unit].input;
    uint32_t count = 0;
    for (uint32_t waiting = ring_count(input); count < length && count < waiting; count++) {
        uint32_t state = hal_critical_enter();
        bool was_full = ring_is_full(input);
        bytes[count] = ring_take(input);
        hal_critical_leave(state);
        if (was_full) {
            resume_input(port);
        }
    }
    return count;
}

uint32_t hal_uart_write(HalPort port, const uint8_t *bytes, uint32_t length) {
    Channel *channel = &channels[port.unit];
    uint32_t state = hal_critical_enter();
    uint32_t count = 0;
    while (count < length && unsent(channel) < SEND_SIZE) {
        channel->send_buffer[channel->written++ % SEND_SIZE] = bytes[count++];
    }
    if (count > 0) {
        /* This may also collect a byte that a reader waits for. */
        serve(port.unit);
        hal_signals_raise(HAL_SIGNAL_UART);
    }
    hal_critical_leave(state);
    return count;
}

uint32_t hal_uart_available(HalPort port) {
    return ring_count(&channels[port.unit].input);
}

bool hal_uart_is_sending(HalPort port) {
    return unsent(&channels[port.unit]) > 0 || uart_is_sending(&hal_uart_units[port.unit]);
}

uint32_t hal_uart_errors(HalPort port) {
    return channels[port.unit].input.losses;
}

uint32_t hal_uart_buffer_size(HalPort port) {
    return channels[port.unit].input.size;
}

void hal_uart_use_buffer(HalPort port, uint8_t *bytes, uint32_t size) {
    ring_move(&channels[port.unit].input, bytes, size);
    resume_input(port);
}
