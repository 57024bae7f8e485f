#include "qemu/scenario/waveform.h"

#include "linker/support/files.h"
#include "linker/support/report.h"
#include <inttypes.h>

static size_t change_count(const Waveform *waveform) {
    return waveform->changes.length / sizeof(PinChange);
}

static const PinChange *change_at(const Waveform *waveform, size_t index) {
    return (const PinChange *)waveform->changes.bytes + index;
}

void waveform_record(Waveform *waveform, uint64_t microseconds, unsigned pin, Level level) {
    if (pin >= WIRING_MAX_PINS || waveform->levels[pin] == level)
        return;
    waveform->levels[pin] = (uint8_t)level;
    if (change_count(waveform) == WAVEFORM_MAX_CHANGES)
        waveform->overflowed = true;
    else
        buffer_append(&waveform->changes, &(PinChange){microseconds, (uint8_t)pin, (uint8_t)level},
                      sizeof(PinChange));
}

void waveform_catch_up(Waveform *waveform, bool forget) {
    if (forget)
        waveform->changes.length = 0;
    memcpy(waveform->cursor_levels, waveform->levels, sizeof waveform->levels);
    for (unsigned pin = 0; pin < WIRING_MAX_PINS; pin++)
        waveform->cursors[pin] = change_count(waveform);
}

bool waveform_reach(Waveform *waveform, unsigned pin, Level level) {
    uint8_t *current = &waveform->cursor_levels[pin];
    /* A pin that floats counts as low. */
    while ((*current == LEVEL_HIGH) != (level == LEVEL_HIGH)) {
        if (waveform->cursors[pin] < change_count(waveform)) {
            const PinChange *change = change_at(waveform, waveform->cursors[pin]++);
            *current = change->pin == pin ? change->level : *current;
        } else if (*current != waveform->levels[pin]) {
            *current = waveform->levels[pin];
        } else {
            return false;
        }
    }
    return true;
}

/* The chip's name, after the board's if the pin has one. */
static const char *signal_name(const Board *board, unsigned number) {
    const char *name = string_replacing(wiring_pin_name(wiring_of(board), number), '.', '_');
    Strings aliases = wiring_aliases(board);
    Pin pin;
    for (size_t i = 0; i < aliases.count; i++)
        if (wiring_find_pin(board, aliases.items[i], &pin) && pin.number == number)
            return string_format("%s_%s", aliases.items[i], name);
    return name;
}

void waveform_write_vcd(const Waveform *waveform, const Board *board, uint64_t end, const char *path) {
    bool changed[WIRING_MAX_PINS] = {false};
    for (size_t i = 0; i < change_count(waveform); i++)
        changed[change_at(waveform, i)->pin] = true;

    Buffer out = {0};
    buffer_printf(&out, "$version barebean $end\n$timescale 1 us $end\n$scope module %s $end\n", board->name);
    for (unsigned pin = 0; pin < WIRING_MAX_PINS; pin++)
        if (changed[pin])
            buffer_printf(&out, "$var wire 1 p%u %s $end\n", pin, signal_name(board, pin));
    buffer_printf(&out, "$upscope $end\n$enddefinitions $end\n#0\n");
    for (unsigned pin = 0; pin < WIRING_MAX_PINS; pin++)
        if (changed[pin])
            buffer_printf(&out, "0p%u\n", pin);

    /* Every change gets a moment of its own, so that no pulse has no width. */
    uint64_t time = 0;
    for (size_t i = 0; i < change_count(waveform); i++) {
        const PinChange *change = change_at(waveform, i);
        time = change->microseconds > time ? change->microseconds : time + 1;
        buffer_printf(&out, "#%" PRIu64 "\n%cp%u\n", time, "01z"[change->level], change -> pin);
    }
    buffer_printf(&out, "#%" PRIu64 "\n", end > time ? end : time + 1);
    file_write(path, buffer_text(&out));
    if (waveform->overflowed)
        report_note("%s holds only the first %d changes", path, WAVEFORM_MAX_CHANGES);
}
