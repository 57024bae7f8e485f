/* What hal/common/shared/uart_buffers.c needs from one kind of UART. */
#pragma once

#include "hal/mmio.h"
#include "hal/uart.h"
#include "hal/wiring.h"

/* Whether sending has an IRQ of its own, the one after the unit's. */
extern const bool uart_has_send_irq;

/* False, with nothing changed, if the controller lacks the format. */
bool uart_configure(const HalUnit *unit, HalUartFormat format);
void uart_disable(const HalUnit *unit);

/* The next byte with the flags of hal/ring.h, or a negative number. */
int32_t uart_take(const HalUnit *unit);

/* False if there is no room. */
bool uart_put(const HalUnit *unit, uint8_t byte);

bool uart_is_sending(const HalUnit *unit);

/* Clears requests that do not end with their cause. */
void uart_acknowledge(const HalUnit *unit);

/* Says whether a received byte, and room to send, are worth an interrupt. */
void uart_request(const HalUnit *unit, bool receive, bool send);

/* The nearest divisor, or 0 if it is outside the limits or misses the rate by more than 3%. */
static inline uint32_t uart_divisor(uint32_t hertz, uint32_t baud, uint32_t least, uint32_t most) {
    uint32_t divisor = divide_nearest(hertz, baud);
    if (divisor < least || divisor > most) {
        return 0;
    }
    uint32_t needed = divisor * baud;
    return (needed > hertz ? needed - hertz : hertz - needed) <= hertz / 100 * 3 ? divisor : 0;
}
