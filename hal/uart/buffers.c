#include <stddef.h>

#include "board.h"
#include "hal/interrupt.h"
#include "hal/pins/ports.h"
#include "hal/uart/controller.h"

/* Powers of two that divide 256, so that the counters of bytes may wrap. */
enum { RECEIVE_SIZE = 128, SEND_SIZE = 32 };

typedef struct {
    HalInterrupt interrupts[2];
    uint32_t errors;
    uint8_t attached;
    uint8_t received, read;
    uint8_t written, sent;
    uint8_t receive_buffer[RECEIVE_SIZE];
    uint8_t send_buffer[SEND_SIZE];
} Channel;

static Channel channels[CHIP_UART_COUNT];

static uint32_t unread(const Channel *channel) {
    return (uint8_t)(channel->received - channel->read);
}

static uint32_t unsent(const Channel *channel) {
    return (uint8_t)(channel->written - channel->sent);
}

/* Runs in the handler, or with interrupts off. */
static void serve(uint32_t index) {
    Channel *channel = &channels[index];
    const HalUnit *unit = &hal_uart_units[index];
    uart_acknowledge(unit);
    for (uint32_t room = RECEIVE_SIZE - unread(channel); room > 0; room--) {
        int32_t byte = uart_take(unit);
        if (byte < 0) {
            break;
        }
        if (byte > UINT8_MAX && channel->errors < INT32_MAX) {
            channel->errors++;
        }
        if ((byte & UART_DAMAGED) == 0) {
            channel->receive_buffer[channel->received++ % RECEIVE_SIZE] = (uint8_t)byte;
        }
    }
    while (unsent(channel) > 0 && uart_put(unit, channel->send_buffer[channel->sent % SEND_SIZE])) {
        channel->sent++;
    }
    uart_request(unit, unread(channel) < RECEIVE_SIZE, unsent(channel) > 0);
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
        detach(&channels[port.unit]);
        uart_disable(&hal_uart_units[port.unit]);
        hal_gate_close(hal_uart_units[port.unit].gate);
    }
}

static HalStatus start(HalPort port, HalUartFormat format) {
    Channel *channel = &channels[port.unit];
    const HalUnit *unit = &hal_uart_units[port.unit];
    channel->errors = 0;
    channel->read = channel->received;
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

uint32_t hal_uart_read(HalPort port, uint8_t *bytes, uint32_t length) {
    Channel *channel = &channels[port.unit];
    uint32_t state = hal_critical_enter();
    uint32_t count = 0;
    bool was_full = unread(channel) == RECEIVE_SIZE;
    while (count < length && unread(channel) > 0) {
        bytes[count++] = channel->receive_buffer[channel->read++ % RECEIVE_SIZE];
    }
    if (was_full) {
        serve(port.unit);
        hal_signals_raise(HAL_SIGNAL_UART);
    }
    hal_critical_leave(state);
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
    return unread(&channels[port.unit]);
}

bool hal_uart_is_sending(HalPort port) {
    return unsent(&channels[port.unit]) > 0 || uart_is_sending(&hal_uart_units[port.unit]);
}

uint32_t hal_uart_errors(HalPort port) {
    return channels[port.unit].errors;
}
