/* What each chip's emulator lets a scenario do with pins, and the names of those pins. */
#pragma once

#include "linker/board/board.h"
#include "linker/support/buffer.h"
#include "qemu/scenario/scenario.h"

enum { WIRING_MAX_PINS = 256 };

/* Consecutive pins, named by a prefix and a number from 0. */
typedef struct {
    const char *prefix;
    unsigned count;
    bool drivable;
    bool watchable;
} PinGroup;

typedef enum {
    INPUT_NONE,
    INPUT_PORTS,  /* Each group is a PL061 of its own, whose place in QEMU's tree is looked up. */
    INPUT_DEVICE, /* One device has a line for every pin. */
    INPUT_EXTI,   /* Edges go to an STM32's detectors, and levels where hal/chips/stm32/stand_in.h says. */
} InputKind;

/* Receives a change of an output. */
typedef void PinListener(void *context, unsigned pin, Level level);

/* A pin on which a UART sends. The console's number is 0. */
typedef struct {
    const char *pin;
    unsigned uart;
} UartPin;

typedef struct Wiring Wiring;

/* What has been learnt of a running emulator. */
typedef struct {
    const Wiring *wiring;
    const char *port_paths[WIRING_MAX_PINS / 8]; /* For INPUT_PORTS. */
    PinListener *listener;
    void *context;
} Probe;

struct Wiring {
    const char *chip;
    const PinGroup *groups; /* Pins are numbered through the groups. The last has no prefix. */
    InputKind inputs;
    const char *input_device;
    const uint32_t *port_addresses; /* For INPUT_PORTS. */
    bool inputs_float;              /* Otherwise an input that is left to float reads low. */
    bool inputs_ignore_pulls;       /* A button reads as pressed until the command releases it. */
    const char *log_option, *log_value;
    const char *log_event; /* Looked for anywhere in a line, whatever QEMU puts in front. */
    void (*read_log)(const Probe *probe, const char *rest_of_line);
    bool has_i2c, has_sd_card, has_display, has_analog_inputs;
    unsigned uart_count;
    unsigned default_uart;
    const UartPin *other_uarts; /* NULL, or ending with no pin. */
};

typedef struct {
    unsigned number;
    const PinGroup *group;
    unsigned index; /* In the group. */
    bool active_low;
    bool pulled_up;
} Pin;

/* For a chip that is not known here, a wiring with no pins. */
const Wiring *wiring_of(const Board *board);

/* Takes a name of the chip's, or one from PINS in the board's description. */
bool wiring_find_pin(const Board *board, const char *name, Pin *pin);

/* The number of the UART on the pins TX and RX. */
unsigned wiring_default_uart(const Board *board);

/* The names in PINS. */
Strings wiring_aliases(const Board *board);

/* The chip's name for a pin. */
char *wiring_pin_name(const Wiring *wiring, unsigned number);

/* All names in short, for a message. */
char *wiring_describe_pins(const Board *board);
