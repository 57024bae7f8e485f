/*
 * What a chip has and how it is joined up: its pins, its controllers, their clock gates, and which pin can
 * reach which controller. Each chip has them in its wiring.c. Controllers that the console or the clock
 * use are left out. The chip's header gives CHIP_PIN_COUNT, CHIP_UART_COUNT and, as bits of HalKind,
 * CHIP_KINDS.
 */
#pragma once

#include "hal/peripherals.h"

/* Pins named prefix0, prefix1 and so on. A count of 0 ends the table. */
typedef struct {
    char prefix[8];
    uint8_t first;
    uint8_t count;
} HalPinGroup;

typedef struct {
    uint8_t first;
    uint8_t count;
    uint8_t kind;
} HalReservedPins;

extern const HalPinGroup hal_pin_groups[];
extern const HalReservedPins hal_reserved_pins[];

/* One controller, for drivers that serve more than one chip. */
typedef struct {
    uint32_t base;
    uint32_t hertz;
    uint8_t gate;
    uint8_t irq;
} HalUnit;

extern const HalUnit hal_uart_units[];
extern const HalUnit hal_i2c_units[];
extern const HalUnit hal_spi_units[];
extern const HalUnit hal_pwm_units[];

/* The ADC input or PWM output that the pin is on the unit, 0 for the other kinds, or -1 for no connection. */
int32_t hal_wiring_channel(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit);

/* For chips that list their connections. A kind of HAL_FREE ends the table. */
typedef struct {
    uint8_t pin;
    uint8_t kind : 4;
    uint8_t unit : 4;
    uint8_t line : 3;
    uint8_t channel : 5;
} HalRoute;

static inline int32_t hal_routes_search(const HalRoute *route, uint32_t pin, HalKind kind, uint32_t line,
                                        uint32_t unit) {
    for (; route->kind != HAL_FREE; route++) {
        if (route->pin == pin && route->kind == kind && route->line == line && route->unit == unit) {
            return route->channel;
        }
    }
    return -1;
}

/* A gate is one bit of one of the chip's banks of clock and reset registers. */
#define HAL_GATE(bank, bit) ((bank) << 5 | (bit))
#define HAL_GATE_BIT(gate) (1U << (gate) % 32)

/* Gives a peripheral its clock; its registers are usable on return. */
void hal_gate_open(uint32_t gate);

/* Puts a peripheral's registers back to their values at reset, and takes its clock away. */
void hal_gate_close(uint32_t gate);

static inline void hal_gate_restart(uint32_t gate) {
    hal_gate_close(gate);
    hal_gate_open(gate);
}
