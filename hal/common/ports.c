#include "hal/ports.h"

#include "board.h"
#include "hal/gpio.h"
#include "hal/pins.h"
#include "hal/wiring.h"

enum { OWNER_UNIT = HAL_MOST_UNITS - 1, OWNER_KIND_SHIFT = 3, OWNER_STARTED = 0x80 };

static uint8_t owners[CHIP_PIN_COUNT];

/* Filled at run time, so that an image links only the drivers that it opens. */
static void (*stoppers[HAL_PWM - HAL_UART + 1])(HalPort port);

static uint32_t owner_code(HalKind kind, uint32_t unit) {
    return (uint32_t)kind << OWNER_KIND_SHIFT | unit;
}

static uint32_t line_count(HalKind kind) {
    return kind == HAL_UART || kind == HAL_I2C || kind == HAL_SPI ? HAL_PORT_PINS : 1;
}

HalKind hal_pin_owner(uint32_t pin) {
    for (const HalReservedPins *reserved = hal_reserved_pins; reserved->count != 0; reserved++) {
        if (pin - reserved->first < reserved->count) {
            return (HalKind)reserved->kind;
        }
    }
    return pin < CHIP_PIN_COUNT ? (HalKind)((owners[pin] & ~OWNER_STARTED) >> OWNER_KIND_SHIFT) : HAL_FREE;
}

bool hal_pin_serves(uint32_t pin, HalKind kind, uint32_t line) {
    char name[HAL_PIN_NAME_SIZE];
    for (uint32_t unit = 0; unit < HAL_MOST_UNITS; unit++) {
        if (hal_wiring_channel(pin, kind, line, unit) >= 0) {
            return hal_pin_name(pin, name);
        }
    }
    return false;
}

bool hal_kind_exists(HalKind kind) {
    return (CHIP_KINDS >> kind & 1) != 0;
}

/* The channel that the pins have on the unit, or -1 if it does not reach them all. */
static int32_t reach(const HalPort *port, HalKind kind, uint32_t unit) {
    int32_t channel = -1;
    for (uint32_t line = 0; line < line_count(kind); line++) {
        if (port->pins[line] != HAL_NO_PIN) {
            channel = hal_wiring_channel(port->pins[line], kind, line, unit);
            if (channel < 0) {
                break;
            }
        }
    }
    return channel;
}

static bool is_taken(HalKind kind, uint32_t unit, int32_t channel) {
    for (uint32_t pin = 0; kind != HAL_GPIO && pin < CHIP_PIN_COUNT; pin++) {
        if ((owners[pin] & (OWNER_STARTED - 1U)) == owner_code(kind, unit) &&
            (line_count(kind) > 1 || hal_wiring_channel(pin, kind, 0, unit) == channel)) {
            return true;
        }
    }
    return false;
}

static HalStatus choose_unit(HalPort *port, HalKind kind) {
    HalStatus status = HAL_UNSUPPORTED;
    for (uint32_t unit = 0; unit < HAL_MOST_UNITS; unit++) {
        int32_t channel = reach(port, kind, unit);
        if (channel >= 0 && !is_taken(kind, unit, channel)) {
            port->unit = (uint8_t)unit;
            return HAL_OK;
        }
        status = channel >= 0 ? HAL_IN_USE : status;
    }
    return status;
}

HalStatus hal_port_claim(HalPort *port, HalKind kind) {
    for (uint32_t line = 0; line < HAL_PORT_PINS; line++) {
        uint32_t pin = port->pins[line];
        if (hal_pin_owner(pin) != HAL_FREE) {
            return HAL_IN_USE;
        }
        if (pin != HAL_NO_PIN && pin == port->pins[line == 0 ? HAL_PORT_PINS - 1 : line - 1]) {
            return HAL_UNSUPPORTED;
        }
    }
    HalStatus status = choose_unit(port, kind);
    for (uint32_t line = 0; status == HAL_OK && line < HAL_PORT_PINS; line++) {
        uint32_t pin = port->pins[line];
        if (pin < CHIP_PIN_COUNT && line < line_count(kind)) {
            owners[pin] = (uint8_t)owner_code(kind, port->unit);
        } else if (pin < CHIP_PIN_COUNT) {
            owners[pin] = (uint8_t)owner_code(HAL_GPIO, 0);
            hal_gpio_configure(pin, HAL_GPIO_PUSH_PULL, false);
        }
    }
    return status;
}

void hal_port_connect(HalPort port, HalKind kind, void (*stop)(HalPort port)) {
    stoppers[kind - HAL_UART] = stop;
    for (uint32_t line = 0; line < line_count(kind); line++) {
        uint32_t pin = port.pins[line];
        if (pin < CHIP_PIN_COUNT && (owners[pin] & OWNER_STARTED) == 0) {
            owners[pin] |= OWNER_STARTED;
            hal_gpio_connect(pin, kind, line, port.unit);
        }
    }
}

bool hal_port_is_shared(HalPort port) {
    for (uint32_t pin = 0; pin < CHIP_PIN_COUNT; pin++) {
        if (pin != port.pins[0] && owners[pin] == (owners[port.pins[0]] | OWNER_STARTED)) {
            return true;
        }
    }
    return false;
}

static void release_pin(uint32_t pin) {
    uint32_t owner = owners[pin];
    if (owner == 0) {
        return;
    }
    if (BOARD_HIGH_PIN != 0 && pin == BOARD_HIGH_PIN) {
        hal_gpio_configure(pin, HAL_GPIO_PUSH_PULL, true);
    } else {
        hal_gpio_release(pin);
    }
    if ((owner & OWNER_STARTED) != 0) {
        /* A bus is stopped once for each of its pins, which does no harm. */
        HalPort port = {{(uint8_t)pin, HAL_NO_PIN, HAL_NO_PIN}, owner & OWNER_UNIT};
        stoppers[hal_pin_owner(pin) - HAL_UART](port);
    }
    owners[pin] = 0;
}

void hal_port_release(HalPort port) {
    for (uint32_t line = 0; line < HAL_PORT_PINS; line++) {
        if (port.pins[line] < CHIP_PIN_COUNT) {
            release_pin(port.pins[line]);
        }
    }
}

void hal_ports_release_all(void) {
    for (uint32_t pin = 0; pin < CHIP_PIN_COUNT; pin++) {
        release_pin(pin);
    }
}
