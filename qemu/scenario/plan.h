/*
 * A scenario fitted to a board: its devices, and every name in it checked. A mistake is fatal, with the
 * file and the line.
 */
#pragma once

#include "qemu/scenario/channel.h"
#include "qemu/scenario/wiring.h"

typedef enum { BUS_I2C, BUS_SD, BUS_UART } Bus;

/* What a sensor measures. QEMU wants it in other units, as a whole number. */
typedef struct {
    const char *name;
    const char *qemu_name;
    double scale;
    double lowest, highest;
} Property;

enum { PLAN_MOST_PROPERTIES = 4, PLAN_SMALLEST_CARD = 1 << 18 };

#define PLAN_LARGEST_CARD (UINT64_C(1) << 40)

typedef struct {
    const char *name;
    const char *qemu_name;
    Bus bus;
    uint32_t address;
    uint32_t size; /* Of a memory. */
    bool is_display;
    bool is_on_pico;            /* qemu/rp2040js/i2c.js has a model of it. */
    const Property *properties; /* NULL, or ending with no name. */
} DeviceKind;

typedef struct {
    const DeviceKind *kind;
    const char *name;
    const char *id; /* In QEMU. */
    const Step *step;
    uint32_t address; /* On I2C, or a UART's number. */
    uint64_t size;
    const char *file;  /* Of a memory. Once it is connected, what memories_prepare gave. */
    bool is_formatted; /* A card that has to be made gets a file system. */
    bool is_ejected;
    const char *select;                         /* The name of a card's pin. */
    Channel channel;                            /* Of a UART. */
    const Step *readings[PLAN_MOST_PROPERTIES]; /* The step that last set each property, or NULL. */
} Device;

typedef struct {
    const Board *board;
    const Wiring *wiring;
    const char *path;
    Scenario scenario;
    Device *devices;
    size_t device_count;
} Plan;

/* A NULL path gives a plan with no steps. */
Plan plan_read(const Board *board, const char *path);

_Noreturn void plan_refuse(const Plan *plan, const Step *step, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* What a step names. */
Pin plan_pin(const Plan *plan, const Step *step);
Device *plan_device(const Plan *plan, const Step *step);
const Property *plan_property(const Plan *plan, const Step *step);

/* The number of a pin that a card is wired to. */
unsigned plan_card_pin(const Plan *plan, const Device *card, const char *name);

/* The ADC's channel for a step's pin. */
unsigned plan_analog_channel(const Plan *plan, const Step *step);
