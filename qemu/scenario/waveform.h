/* The history of the pins' levels, for expectations and for VCD files. */
#pragma once

#include "qemu/scenario/wiring.h"

enum { WAVEFORM_MAX_CHANGES = 10000000 };

typedef struct {
    uint64_t microseconds;
    uint8_t pin;
    uint8_t level;
} PinChange;

/* Zero has every pin low. */
typedef struct {
    Buffer changes;
    bool overflowed;
    uint8_t levels[WIRING_MAX_PINS];
    /* For each pin, where expectations go on looking, and its level there. */
    size_t cursors[WIRING_MAX_PINS];
    uint8_t cursor_levels[WIRING_MAX_PINS];
} Waveform;

void waveform_record(Waveform *waveform, uint64_t microseconds, unsigned pin, Level level);

/* Has expectations start from the present. `forget` frees the past, which only a VCD file needs. */
void waveform_catch_up(Waveform *waveform, bool forget);

/* Whether the pin has had the level since its cursor, which moves on to that moment. */
bool waveform_reach(Waveform *waveform, unsigned pin, Level level);

void waveform_write_vcd(const Waveform *waveform, const Board *board, uint64_t end, const char *path);
